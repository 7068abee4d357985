import type { Program } from '../link/program.ts';
import { Groups } from '../syntax/columns.ts';
import { type Binding, BindingKind, Kind, type Node } from '../syntax/kinds.ts';
import { unitRoots } from './unit-roots.ts';

/** A top-level statement, a CommonJS module, or the head of a module or wrapper. 0 stands for none. */
export type Unit = number;

const BLOCK_BITS = 5;

/**
 * The tree cut into consecutive units, and which refers to which.
 * A module's head refers to all that it exports, so `import("./page.js")` leads to the page's code.
 */
export class Units {
  /** The count of units, unit 0 included. */
  readonly count: number;
  private readonly roots: Int32Array;
  /** The unit at the start of each block of nodes. */
  private readonly blocks: Int32Array;
  private readonly pieces: ReadonlySet<Node>;
  private readonly homes: Int32Array;
  private readonly offsets: Int32Array;
  private readonly targets: Int32Array;
  private readonly sources: Int32Array;
  private byTarget: Groups | undefined;

  constructor(private readonly program: Program) {
    const { tree, bindings } = program;
    const { roots, pieces } = unitRoots(program);
    this.roots = Int32Array.from([...roots, tree.count]);
    this.pieces = pieces;
    this.count = this.roots.length - 1;
    this.blocks = new Int32Array((tree.count >> BLOCK_BITS) + 1);
    for (let block = 0, unit = 0; block < this.blocks.length; block++) {
      while (unit + 1 < this.count && this.after(unit) <= block << BLOCK_BITS) unit++;
      this.blocks[block] = unit;
    }
    this.homes = new Int32Array(bindings.count);
    this.offsets = new Int32Array(this.count + 1);
    this.targets = this.readReferences();
    this.sources = new Int32Array(this.targets.length);
    for (let unit = 1; unit < this.count; unit++) this.sources.fill(unit, this.offsets[unit], this.offsets[unit + 1]);
  }

  of(node: Node): Unit {
    let unit = this.blocks[node >> BLOCK_BITS]!;
    while (this.roots[unit + 1]! <= node) unit++;
    return unit;
  }

  /** A unit's first node: its statement, or the Program or Function that it heads. */
  root(unit: Unit): Node {
    return this.roots[unit]!;
  }

  /** The first node past a unit. */
  after(unit: Unit): Node {
    return this.roots[unit + 1]!;
  }

  size(unit: Unit): number {
    return this.after(unit) - this.root(unit);
  }

  /** Whether a unit is a part of one very large statement, and so probably of the same file as the unit before. */
  isPiece(unit: Unit): boolean {
    return this.pieces.has(this.root(unit));
  }

  /** The unit that gives a binding its value. For `var a;` that is the first to assign it. */
  home(binding: Binding): Unit {
    if (this.homes[binding]) return this.homes[binding];
    const { tree, bindings } = this.program;
    const name = bindings.declaration(binding);
    const bare = tree.kind(tree.parent(name)) === Kind.Declarator && tree.size(tree.parent(name)) === 2;
    return (this.homes[binding] = this.of((bare && bindings.writes(binding)[0]) || name));
  }

  refersTo(unit: Unit): Int32Array {
    return this.targets.subarray(this.offsets[unit], this.offsets[unit + 1]);
  }

  referredFrom(unit: Unit): Int32Array {
    this.byTarget ??= new Groups(this.targets, this.count);
    return this.byTarget.get(unit).map((edge) => this.sources[edge]!);
  }

  private readReferences(): Int32Array {
    const { bindings, modules } = this.program;
    const targets: Unit[] = [0];
    const lastReferrer = new Int32Array(this.count);
    const refer = (unit: Unit, binding: Binding): void => {
      // A wrapper's parameters, such as webpack's `require`, are shared by all and say nothing.
      if (bindings.kind(binding) === BindingKind.Parameter || bindings.kind(binding) === BindingKind.Import) return;
      const target = this.home(binding);
      if (!target || target === unit || lastReferrer[target] === unit) return;
      lastReferrer[target] = unit;
      targets.push(target);
    };
    this.offsets[0] = 1;
    for (let unit = 1; unit < this.count; unit++) {
      this.offsets[unit] = targets.length;
      const root = this.root(unit);
      const after = this.after(unit);
      for (const binding of modules.at(root)?.exports.values() ?? []) refer(unit, binding);
      for (let node = root; node < after; node++) {
        const binding = bindings.of(node);
        if (!binding) continue;
        const declaration = bindings.declaration(binding);
        if (declaration < root || declaration >= after) refer(unit, binding);
      }
    }
    this.offsets[this.count] = targets.length;
    return new Int32Array(targets);
  }
}
