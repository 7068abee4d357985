// Where a value goes, and what is done with it there. A vertex is an expression that holds the value in some wrapping.
import { Evaluator } from '../../evaluate/evaluator.ts';
import type { Node } from '../../syntax/kinds.ts';
import { LIMITS } from '../../values/limits.ts';
import type { Frame } from '../../values/value.ts';
import { Shape } from '../shape.ts';

/** Any element of a list, or any entry of a map. */
export const ELEMENT = '[]';
/** What a function gives. */
export const RESULT = '()';
/** A ref, a signal or a getter, which code may or may not unwrap. */
export const REF = '~ref';
/** A client's result that may hold the reply under `data` or `body`, or be it. */
export const ENVELOPE = '~envelope';
/** A copy in which the keys that follow this mark were given other values. */
export const COPY = '~copy ';

/** What `JSON.stringify` made of it. */
export const JSON_TEXT = '~json';
const REF_MEMBERS = new Set(['value', 'current', '_value']);
const ENVELOPE_MEMBERS = new Set(['ok', 'statusText', 'headers', 'config', 'request']);

/** The calls that the value went into, or that it is known to come out of, innermost first. */
export interface Stack {
  readonly id: number;
  readonly fn: Node;
  readonly site: Node;
  readonly frames: readonly Frame[];
  readonly below: Stack | undefined;
  readonly height: number;
}

export interface Read {
  /** A field's name, or ELEMENT. */
  readonly name: string;
  readonly site: Node;
  readonly to: Vertex;
}

export class Vertex {
  readonly next: Vertex[] = [];
  reads: Read[] | undefined;
  /** What its uses show of its type and values. */
  hints: Shape | undefined;
  /** Where the app gives it a field. */
  writes: Node[] | undefined;
  /** The number of the last search that met it. */
  met = 0;
  /** Present until it is followed. */
  waiting: { readonly flow: Flow; readonly node: Node } | undefined;

  constructor(readonly id: number) {}
}

export class UseGraph {
  /** By the wrapping, and then by the stack and the node as one number. */
  private readonly vertices = new Map<string, Map<number, Vertex>>();
  private readonly byWraps = new WeakMap<readonly string[], Map<number, Vertex>>();
  searches = 0;
  private readonly stacks = new Map<string, Stack>();
  private count = 0;

  constructor(
    readonly ev: Evaluator,
    /** The calls at which it matters that a value is handed over whole. */
    readonly senders: ReadonlySet<Node> = new Set(),
  ) {}

  /** A value that is nowhere yet. */
  start(): Flow {
    return new Flow(this, this.blank(), [], undefined);
  }

  blank(): Vertex {
    return new Vertex(this.count++);
  }

  at(node: Node, wraps: readonly string[], stack: Stack | undefined, place = ''): Vertex {
    let alike = place ? undefined : this.byWraps.get(wraps);
    if (!alike) {
      const wrapping = place + wraps.join('\n');
      alike = this.vertices.get(wrapping) ?? new Map<number, Vertex>();
      this.vertices.set(wrapping, alike);
      if (!place) this.byWraps.set(wraps, alike);
    }
    const key = (stack ? stack.id + 1 : 0) * this.ev.tree.count + node;
    let vertex = alike.get(key);
    if (!vertex) {
      alike.set(key, (vertex = this.blank()));
      vertex.waiting = { flow: new Flow(this, vertex, wraps, stack), node };
    }
    return vertex;
  }

  pushed(below: Stack | undefined, fn: Node, site: Node, frames: readonly Frame[]): Stack {
    const key = `${below?.id} ${fn} ${site}`;
    let stack = this.stacks.get(key);
    if (!stack)
      this.stacks.set(
        key,
        (stack = { id: this.stacks.size, fn, site, frames, below, height: (below?.height ?? 0) + 1 }),
      );
    return stack;
  }
}

/** The value on its way: under `wraps`, outermost first, in whatever the next step is given. */
export class Flow {
  constructor(
    readonly graph: UseGraph,
    readonly vertex: Vertex,
    readonly wraps: readonly string[],
    readonly stack: Stack | undefined,
  ) {}

  get ev(): Evaluator {
    return this.graph.ev;
  }

  /** Whether it is the value itself, as far as code can tell. */
  get isBare(): boolean {
    return this.wraps.every((wrap) => wrap.startsWith('~'));
  }

  /** The outermost wrapping that code has to name. */
  get outer(): string | undefined {
    return this.wraps.find((wrap) => !wrap.startsWith('~'));
  }

  to(node: Node): void {
    if (node && this.wraps.length <= LIMITS.wraps) this.vertex.next.push(this.graph.at(node, this.wraps, this.stack));
  }

  /** Does some work once for all the values that come to a place that many share, such as a store's field. */
  share(place: string, work: (flow: Flow) => void): void {
    if (this.wraps.length > LIMITS.wraps) return;
    const shared = this.graph.at(0, this.wraps, undefined, `${place}\n`);
    this.vertex.next.push(shared);
    const { waiting } = shared;
    shared.waiting = undefined;
    if (waiting) work(waiting.flow);
  }

  wrap(...names: readonly string[]): Flow {
    const isRepeated = names.length === 1 && names[0] === this.wraps[0] && names[0]!.startsWith('~');
    return isRepeated ? this : this.under([...names, ...this.wraps]);
  }

  within(stack: Stack | undefined): Flow {
    return new Flow(this.graph, this.vertex, this.wraps, stack);
  }

  unwrapped(): Flow {
    return this.wraps[0] === REF ? this.under(this.wraps.slice(1)).unwrapped() : this;
  }

  /** After `JSON.parse`. A value that the app did not write as JSON itself came that way. */
  parsed(site: Node): Flow {
    if (this.wraps[0] === JSON_TEXT) return this.under(this.wraps.slice(1));
    this.hint(site, (shape) => (shape.holdsJson = true));
    return this;
  }

  /** In a copy that sets some keys afresh. Undefined when the value is under one of them. */
  copied(keys: readonly string[]): Flow | undefined {
    const flow = this.unwrapped();
    if (!flow.isBare || !keys.length) return keys.includes(flow.outer!) ? undefined : flow;
    const [head = '', ...rest] = flow.wraps;
    const masked = head.startsWith(COPY) ? head.split(' ').slice(1) : undefined;
    return flow.under([
      COPY + [...new Set([...keys, ...(masked ?? [])])].sort().join(' '),
      ...(masked ? rest : flow.wraps),
    ]);
  }

  /** What `x.name` holds. Undefined when the value is not in it. */
  read(name: string, site: Node): Flow | undefined {
    const [head] = this.wraps;
    if (head === undefined) {
      if (name === RESULT) return undefined;
      const to = this.graph.blank();
      (this.vertex.reads ??= []).push({ name, site, to });
      return new Flow(this.graph, to, this.wraps, this.stack);
    }
    const inner = this.under(this.wraps.slice(1));
    if (head === REF) {
      const isContent = name === RESULT ? inner.outer !== RESULT : REF_MEMBERS.has(name);
      return isContent ? inner : inner.read(name, site);
    }
    if (head === JSON_TEXT) return undefined;
    if (head === ENVELOPE) {
      if (name === 'data' || name === 'body') return inner;
      return ENVELOPE_MEMBERS.has(name) ? undefined : inner.read(name, site);
    }
    if (head.startsWith(COPY)) return head.split(' ').includes(name) ? undefined : inner.read(name, site);
    const isIndex = (step: string): boolean => /^\d+$/.test(step);
    return head === name || (head === ELEMENT && isIndex(name)) ? inner : undefined;
  }

  /** Notes what a use shows of the value, if it is the value that is used. */
  hint(site: Node, note: (shape: Shape) => unknown): void {
    if (this.isBare) note((this.vertex.hints ??= new Shape(site)));
  }

  private under(wraps: readonly string[]): Flow {
    return new Flow(this.graph, this.vertex, wraps, this.stack);
  }
}
