import { grown, StringTable } from './columns.ts';
import type { FlatScript, ModuleSyntax } from './flat-script.ts';
import { type BindingKind, Kind } from './kinds.ts';

export interface Scope {
  readonly parent: Scope | undefined;
  /** The function or program that holds this scope. */
  readonly owner: number;
  /** Whether `var` declares here. */
  readonly holdsVars: boolean;
  names: Map<string, number> | undefined;
}

export interface Range {
  readonly start?: number;
  readonly end?: number;
}

/** Minified code has about one node for every six characters. */
const CHARACTERS_PER_NODE = 5;

/** Writes one script's nodes into columns, and binds its names when the whole script has been seen. */
export class ScriptWriter {
  readonly module: ModuleSyntax = { imports: [], exports: [], stars: [], specifiers: [] };
  private count = 0;
  private kinds: Uint8Array<ArrayBuffer>;
  private flags: Uint8Array<ArrayBuffer>;
  private sizes: Int32Array<ArrayBuffer>;
  private data: Int32Array<ArrayBuffer>;
  private starts: Int32Array<ArrayBuffer>;
  private ends: Int32Array<ArrayBuffer>;
  private readonly table = new StringTable();
  private readonly bindings: number[] = [];
  private readonly useNodes: number[] = [];
  private readonly useNames: string[] = [];
  private readonly useScopes: Scope[] = [];

  constructor(characters: number) {
    const room = Math.ceil(characters / CHARACTERS_PER_NODE) + 16;
    this.kinds = new Uint8Array(room);
    this.flags = new Uint8Array(room);
    this.sizes = new Int32Array(room);
    this.data = new Int32Array(room);
    this.starts = new Int32Array(room);
    this.ends = new Int32Array(room);
  }

  /** Adds a node. One that gets children must be closed after them. */
  open(kind: Kind, range: Range, data = 0, flags = 0): number {
    const node = this.count++;
    if (node === this.kinds.length) this.grow();
    this.kinds[node] = kind;
    this.flags[node] = flags;
    this.sizes[node] = 1;
    this.data[node] = data;
    this.starts[node] = range.start ?? 0;
    this.ends[node] = range.end ?? 0;
    return node;
  }

  openText(kind: Kind, range: Range, text: string, flags = 0): number {
    return this.open(kind, range, this.table.add(text), flags);
  }

  close(node: number): void {
    this.sizes[node] = this.count - node;
  }

  /** The number that the next node will get. */
  get next(): number {
    return this.count;
  }

  /** Adds a Name. It is bound at the end, since a declaration may follow its uses. */
  name(name: string, range: Range, scope: Scope, flags = 0): number {
    const node = this.open(Kind.Name, range, 0, flags);
    this.useNodes.push(node);
    this.useNames.push(name);
    this.useScopes.push(scope);
    return node;
  }

  declare(name: string, scope: Scope, kind: BindingKind, node: number): number {
    scope.names ??= new Map();
    let binding = scope.names.get(name);
    if (binding === undefined) {
      binding = this.bindings.length / 3;
      scope.names.set(name, binding);
      this.bindings.push(kind, node, scope.owner);
    }
    return binding;
  }

  finish(): FlatScript {
    for (let use = 0; use < this.useNodes.length; use++) {
      this.bind(this.useNodes[use]!, this.useNames[use]!, this.useScopes[use]);
    }
    return {
      ...this.module,
      kinds: this.kinds.subarray(0, this.count),
      flags: this.flags.subarray(0, this.count),
      sizes: this.sizes.subarray(0, this.count),
      data: this.data.subarray(0, this.count),
      starts: this.starts.subarray(0, this.count),
      ends: this.ends.subarray(0, this.count),
      strings: this.table.strings,
      bindings: Int32Array.from(this.bindings),
    };
  }

  private bind(node: number, name: string, innermost: Scope | undefined): void {
    for (let scope = innermost; scope; scope = scope.parent) {
      const binding = scope.names?.get(name);
      if (binding !== undefined) {
        this.data[node] = binding;
        return;
      }
    }
    this.kinds[node] = name === 'undefined' ? Kind.Undefined : Kind.Global;
    this.data[node] = this.table.add(name);
  }

  private grow(): void {
    const room = this.kinds.length * 2;
    this.kinds = grown(this.kinds, room);
    this.flags = grown(this.flags, room);
    this.sizes = grown(this.sizes, room);
    this.data = grown(this.data, room);
    this.starts = grown(this.starts, room);
    this.ends = grown(this.ends, room);
  }
}
