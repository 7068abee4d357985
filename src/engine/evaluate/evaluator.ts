import type { Program } from '../link/program.ts';
import type { Origins } from '../origin/origins.ts';
import type { Bindings } from '../syntax/bindings.ts';
import type { Node } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';
import { LIMITS } from '../values/limits.ts';
import { type Frame, type Remembered, unknown, type Value } from '../values/value.ts';
import { evaluate } from './expressions.ts';

/** The calls that are taken to have been made, by function. They answer for parameters that no frame gives. */
export type Assumptions = ReadonlyMap<Node, Frame>;

export const NO_ASSUMPTIONS: Assumptions = new Map();

const ALWAYS = -1;
const WITHOUT_ASSUMPTIONS = 0;

/** Something worked out for each key once, for as long as an evaluator lives. */
export type Table<Key, Result> = (ev: Evaluator, key: Key) => Result;

/** Makes a question that does not depend on frames or assumptions remember its answers. */
export function tabled<Key, Result>(compute: Table<Key, Result>, whileComputing?: Result): Table<Key, Result> {
  return (ev, key) => {
    const table = ev.tableFor(compute) as Map<Key, Result>;
    if (table.has(key)) return table.get(key)!;
    if (whileComputing !== undefined) table.set(key, whileComputing);
    const result = compute(ev, key);
    table.set(key, result);
    return result;
  };
}

/** Says what a node's value can be, by reading backwards from it. It never runs the input. */
export class Evaluator {
  readonly tree: Tree;
  readonly bindings: Bindings;
  /** Steps taken in all. */
  steps = 0;
  private readonly memo = new Map<number, Remembered>();
  private readonly tables = new Map<unknown, Map<unknown, unknown>>();
  private readonly active = new Set<Node>();
  private assumptions = NO_ASSUMPTIONS;
  private nesting = 0;
  private questionNesting = 0;
  private lastStep = 0;
  private ceiling = Infinity;
  private stamps = 0;
  private assumptionStamp = WITHOUT_ASSUMPTIONS;
  private questionStamp = 0;
  /** These two count reliance on assumptions and on cut-short work, so `remember` can tell how long a result holds. */
  private consulted = 0;
  private cuts = 0;

  constructor(
    readonly program: Program,
    readonly origins: Origins,
  ) {
    this.tree = program.tree;
    this.bindings = program.bindings;
  }

  valueOf(node: Node, frame?: Frame): Value {
    return this.step(node, () => evaluate(this, node, frame));
  }

  /** Does one unit of work on the budget of the current question, or as a new question. */
  step(node: Node, work: () => Value): Value {
    if (this.nesting === this.questionNesting) {
      this.lastStep = Math.min(this.steps + LIMITS.steps, this.ceiling);
      this.questionStamp = ++this.stamps;
    }
    if (++this.steps > this.lastStep || this.nesting > LIMITS.nesting) return this.giveUp(node, 'budget');
    this.nesting++;
    const value = work();
    this.nesting--;
    return value;
  }

  giveUp(node: Node, reason: 'budget' | 'cycle'): Value {
    this.cuts++;
    return unknown(node, reason);
  }

  /** Asks questions under other assumptions, each on a budget of its own, and all on one of `steps`. */
  assuming<Result>(assumptions: Assumptions, ask: () => Result, steps = Infinity): Result {
    const { assumptions: outer, assumptionStamp, questionNesting, questionStamp, consulted, cuts } = this;
    const stepsLeft = this.lastStep - this.steps;
    const stepsToCeiling = this.ceiling - this.steps;
    this.ceiling = this.steps + steps;
    this.assumptions = assumptions;
    this.assumptionStamp = assumptions.size ? ++this.stamps : WITHOUT_ASSUMPTIONS;
    this.questionNesting = this.nesting;
    const result = ask();
    this.assumptions = outer;
    this.assumptionStamp = assumptionStamp;
    this.questionNesting = questionNesting;
    this.questionStamp = questionStamp;
    this.consulted = consulted;
    this.cuts = cuts;
    this.lastStep = this.steps + stepsLeft;
    this.ceiling = this.steps + stepsToCeiling;
    return result;
  }

  assumedFrame(fn: Node): Frame | undefined {
    this.consulted++;
    return this.assumptions.get(fn);
  }

  /** Computes once for a key and a frame. Asking again during the computation is a cycle, and gives `onCycle`. */
  remember(key: number, frame: Frame | undefined, compute: () => Value, onCycle?: () => Value): Value {
    const memo = frame ? (frame.memo ??= new Map()) : this.memo;
    const known = memo.get(key);
    if (known && !known.value) {
      const cut = this.giveUp(key, 'cycle');
      return onCycle?.() ?? cut;
    }
    if (known?.value && this.stillHolds(known)) return known.value;
    const { consulted, cuts } = this;
    memo.set(key, { value: undefined, validFor: ALWAYS });
    const value = compute();
    const onAssumptions = this.consulted > consulted ? this.assumptionStamp : ALWAYS;
    memo.set(key, { value, validFor: this.cuts > cuts ? this.questionStamp : onAssumptions });
    return value;
  }

  /** Computes without remembering. Asking for the same key during the computation gives `onCycle`. */
  once(key: Node, compute: () => Value, onCycle: () => Value): Value {
    if (this.active.has(key)) {
      this.cuts++;
      return onCycle();
    }
    this.active.add(key);
    const value = compute();
    this.active.delete(key);
    return value;
  }

  tableFor(owner: unknown): Map<unknown, unknown> {
    let table = this.tables.get(owner);
    if (!table) this.tables.set(owner, (table = new Map()));
    return table;
  }

  private stillHolds({ validFor }: Remembered): boolean {
    if (validFor === ALWAYS) return true;
    if (validFor === this.assumptionStamp) this.consulted++;
    else if (validFor === this.questionStamp) this.cuts++;
    else return false;
    return true;
  }
}
