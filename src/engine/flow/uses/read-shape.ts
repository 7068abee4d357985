// The shape that a value must have, for all that is done with it to make sense.
import { ENVELOPE_FIELDS, LANGUAGE_MEMBERS } from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import { LIMITS } from '../../values/limits.ts';
import { Shape } from '../shape.ts';
import { ELEMENT, Flow, UseGraph, Vertex } from './graph.ts';
import { step } from './steps.ts';

export interface Followed {
  readonly shape: Shape;
  /** Whether a limit ended the work. */
  readonly isCut: boolean;
}

const MOST_STRAYS = 4;

const isField = (name: string): boolean =>
  /^[\w$@-]+$/.test(name) && !LANGUAGE_MEMBERS.has(name) && !/^__|^\$/.test(name);

/** A read on the way to a field. Code that comes round to it again is recursive. */
interface Passed {
  readonly name: string;
  readonly sites: ReadonlySet<Node>;
}

class Follower {
  isCut = false;
  private stepsLeft: number = LIMITS.useSteps;

  constructor(
    private readonly graph: UseGraph,
    private readonly isOwnWork: (site: Node) => boolean,
  ) {}

  /** Breadth first, so that a limit costs the deepest fields. */
  shapeFrom(start: Vertex, site: Node): Shape {
    const root = new Shape(site);
    const queue = [{ shape: root, from: [start], above: [] as Passed[], depth: 0, list: '' }];
    for (const { shape, from, above, depth, list } of queue) {
      const vertices = this.closure(from);
      for (const { hints } of vertices) shape.add(hints);
      const added = new Set(
        vertices.flatMap(({ writes = [] }) =>
          writes.filter(this.isOwnWork).map((write) => this.graph.ev.tree.text(write)),
        ),
      );
      const all = vertices.flatMap(({ reads = [] }) =>
        reads.filter((read) => !above.some(({ name, sites }) => name === read.name && sites.has(read.site))),
      );
      const byName = groupBy(
        all.sort((a, b) => a.site - b.site),
        (read) => read.name,
      );
      shape.holdsJson &&= depth > 0;
      if (shape.holdsJson) {
        shape.types.clear();
        shape.types.add('string');
      }
      if (depth >= LIMITS.shapeDepth || shape.holdsJson) continue;
      // A tree: the items of `children` have `children` of their own.
      const again = vertices.flatMap(({ reads = [] }) => reads).find(({ name }) => name === list && !byName.has(name));
      if (again && !shape.types.has('array') && !ENVELOPE_FIELDS.has(list))
        shape.field(list, again.site).types.add('array');
      const isList = shape.types.has('array');
      const isScalar = shape.types.has('string') || shape.types.has('number') || shape.types.has('date');
      // A list or a text has no fields: those were read from a value that it met in shared code.
      const isFieldless = shape.isSearched && byName.size <= MOST_STRAYS;
      for (const [name, reads] of byName) {
        if (name === ELEMENT ? isScalar && !isList : isFieldless || !isField(name) || added.has(name)) continue;
        const first = reads[0]!.site;
        const below =
          name !== ELEMENT
            ? shape.field(name, first)
            : isList
              ? shape.item(first)
              : (shape.entries ??= new Shape(first));
        below.sites = reads.map((read) => read.site);
        below.optional ||= shape.isOverlaid && depth === 0;
        queue.push({
          shape: below,
          from: reads.map((read) => read.to),
          above: [...above, { name, sites: new Set(below.sites) }],
          depth: depth + 1,
          list: name === ELEMENT ? list : name,
        });
      }
    }
    return root;
  }

  /** Of all that some vertices lead to, those at which something is done with the value. */
  private closure(from: readonly Vertex[]): Vertex[] {
    const search = ++this.graph.searches;
    const queue: Vertex[] = [];
    const meet = (vertex: Vertex): void => {
      if (vertex.met !== search) queue.push(vertex);
      vertex.met = search;
    };
    from.forEach(meet);
    // Past the limit, each field that was found still has its nearest uses read.
    let ownSteps: number = LIMITS.lateFieldSteps;
    for (const vertex of queue) {
      if (--this.stepsLeft < 0 && (--ownSteps < 0 || this.stepsLeft < -LIMITS.useSteps)) {
        this.isCut = true;
        break;
      }
      const { waiting } = vertex;
      vertex.waiting = undefined;
      if (waiting) step(waiting.flow, waiting.node);
      vertex.next.forEach(meet);
    }
    return queue.filter(({ reads, hints, writes }) => reads ?? hints ?? writes);
  }
}

/** `isOwnWork` tells the places where the app adds a field of its own to what it received. */
export function shapeFromUses(start: Flow, site: Node, isOwnWork: (site: Node) => boolean): Followed {
  const follower = new Follower(start.graph, isOwnWork);
  return { shape: follower.shapeFrom(start.vertex, site), isCut: follower.isCut };
}
