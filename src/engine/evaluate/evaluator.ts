import { Ledger } from '../ledger/ledger.ts';
import type { Program } from '../link/program.ts';
import type { Origins } from '../origin/origins.ts';
import type { Bindings } from '../syntax/bindings.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';
import { LIMITS } from '../values/limits.ts';
import { type Frame, literal, type Remembered, unknown, type Value } from '../values/value.ts';
import { evaluate } from './expressions.ts';
import type { Semantics } from './semantics.ts';

/** The calls that are taken to have been made, by function. They answer for parameters that no frame gives. */
export type Assumptions = ReadonlyMap<Node, Frame>;

export const NO_ASSUMPTIONS: Assumptions = new Map();

const NO_FUNCTIONS: readonly Node[] = [];

/** The state of the questions being asked under one set of assumptions. */
interface Inquiry {
  readonly assumptions: Assumptions;
  /** The nesting at which a step starts a new question. */
  readonly floor: number;
  /** The functions whose assumed frame was asked for. A result holds while these are assumed as they were. */
  readonly consulted: Node[];
  /** Stands for the current question in `Remembered.only`. */
  question: object;
  stepsLeft: number;
  stepsLeftInAll: number;
  /** Counts the times that the budget ran out. */
  cuts: number;
  /** The nesting of the outermost unfinished work that a cycle led back to. */
  cycleAt: number;
}

function inquiry(assumptions: Assumptions, floor: number, steps: number): Inquiry {
  return {
    assumptions,
    floor,
    consulted: [],
    question: {},
    stepsLeft: 0,
    stepsLeftInAll: steps,
    cuts: 0,
    cycleAt: Infinity,
  };
}

/** Something worked out for each key once, for as long as an evaluator lives. */
export type Table<Key, Result> = (ev: Evaluator, key: Key) => Result;

/** Stands in a table for the answer `undefined`. */
const NOTHING = Symbol('nothing');

/** Makes a question that does not depend on frames or assumptions remember its answers. */
export function tabled<Key, Result>(compute: Table<Key, Result>, whileComputing?: Result): Table<Key, Result> {
  return (ev, key) => {
    const table = ev.tableFor(compute) as Map<Key, Result | typeof NOTHING>;
    const known = table.get(key);
    if (known !== undefined) return known === NOTHING ? (undefined as Result) : known;
    if (whileComputing !== undefined) table.set(key, whileComputing);
    const result = compute(ev, key);
    table.set(key, result === undefined ? NOTHING : result);
    return result;
  };
}

/** Says what a node's value can be, by reading backwards from it. It never runs the input. */
export class Evaluator {
  readonly tree: Tree;
  readonly bindings: Bindings;
  readonly ledger = new Ledger();
  /** The frameworks in use that give code a meaning which its text does not show. */
  frameworks: readonly Semantics[] = [];
  /** Steps taken in all. */
  steps = 0;
  private readonly memo = new Map<number, Remembered>();
  private readonly tables = new Map<unknown, Map<unknown, unknown>>();
  /** The nesting at which each unfinished `once` began. */
  private readonly active = new Map<Node, number>();
  private nesting = 0;
  private now = inquiry(NO_ASSUMPTIONS, 0, Infinity);

  constructor(
    readonly program: Program,
    readonly origins: Origins,
  ) {
    this.tree = program.tree;
    this.bindings = program.bindings;
  }

  valueOf(node: Node, frame?: Frame): Value {
    if (this.tree.kind(node) === Kind.String) return literal(this.tree.text(node), node);
    if (!this.enter()) return unknown(node, 'budget');
    const value = evaluate(this, node, frame);
    this.nesting--;
    return value;
  }

  /** Does one unit of work on the budget of the current question, or as a new question. */
  step(node: Node, work: () => Value): Value {
    if (!this.enter()) return unknown(node, 'budget');
    const value = work();
    this.nesting--;
    return value;
  }

  /** Evaluates something that the answer can do without, on a part of the question's budget. */
  briefly(node: Node, frame: Frame | undefined): Value {
    const { now } = this;
    if (this.nesting === now.floor) return this.step(node, () => this.briefly(node, frame));
    const { cuts } = now;
    const keptBack = Math.max(0, now.stepsLeft - LIMITS.briefSteps);
    now.stepsLeft -= keptBack;
    const value = this.valueOf(node, frame);
    now.stepsLeft = Math.max(0, now.stepsLeft) + keptBack;
    if (keptBack) now.cuts = cuts;
    return value;
  }

  /** Asks questions under other assumptions, each on a budget of its own, and all on one of `steps`. */
  assuming<Result>(assumptions: Assumptions, ask: () => Result, steps = Infinity): Result {
    const outer = this.now;
    this.now = inquiry(assumptions, this.nesting, steps);
    const result = ask();
    this.now = outer;
    return result;
  }

  /** Asks questions under the present assumptions, on a budget apart. */
  within<Result>(steps: number, ask: () => Result): Result {
    return this.assuming(this.now.assumptions, ask, steps);
  }

  assumedFrame(fn: Node): Frame | undefined {
    this.now.consulted.push(fn);
    return this.now.assumptions.get(fn);
  }

  /** Computes once for a key and a frame. Asking again during the computation is a cycle, and gives `onCycle`. */
  remember(key: number, frame: Frame | undefined, compute: () => Value, onCycle?: () => Value): Value {
    const memo: Map<number, Remembered> = frame ? (frame.memo ??= new Map()) : this.memo;
    const known = memo.get(key);
    if (known && 'nesting' in known)
      return this.cycle(known.nesting, onCycle ?? (() => unknown(Math.abs(key), 'cycle')));
    if (known && this.stillHolds(known.only, known.consulted)) return known.value;
    return this.step(Math.abs(key), () => {
      const { now, nesting } = this;
      const { cuts } = now;
      const stepsLeft = Math.min(now.stepsLeft, now.stepsLeftInAll);
      const from = now.consulted.length;
      memo.set(key, { nesting });
      const [value, inCycle] = this.watchingCycles(compute);
      const consulted = now.consulted.length > from ? [...new Set(now.consulted.splice(from))] : NO_FUNCTIONS;
      for (const fn of consulted) now.consulted.push(fn);
      // What used most of a budget by itself would be cut short again.
      const isCut = now.cuts > cuts && stepsLeft < LIMITS.steps * 0.6;
      const isAssumed = consulted.some((fn) => now.assumptions.has(fn));
      memo.set(key, {
        value,
        consulted,
        only: inCycle || isCut ? now.question : isAssumed ? now.assumptions : undefined,
      });
      return value;
    });
  }

  /** Computes without remembering. Asking for the same key during the computation gives `onCycle`. */
  once(key: Node, compute: () => Value, onCycle: () => Value): Value {
    const began = this.active.get(key);
    if (began !== undefined) return this.cycle(began, onCycle);
    return this.step(key, () => {
      this.active.set(key, this.nesting);
      const [value] = this.watchingCycles(compute);
      this.active.delete(key);
      return value;
    });
  }

  /** Forgets the work that was unfinished when something threw. */
  recover(): void {
    this.memo.clear();
    this.active.clear();
    this.nesting = 0;
    this.now = inquiry(NO_ASSUMPTIONS, 0, Infinity);
  }

  tableFor(owner: unknown): Map<unknown, unknown> {
    let table = this.tables.get(owner);
    if (!table) this.tables.set(owner, (table = new Map()));
    return table;
  }

  private enter(): boolean {
    const { now } = this;
    if (this.nesting === now.floor) {
      now.stepsLeft = LIMITS.steps;
      now.question = {};
      now.cycleAt = Infinity;
      if (now.consulted.length) now.consulted.length = 0;
    }
    this.steps++;
    if (--now.stepsLeft < 0 || --now.stepsLeftInAll < 0 || this.nesting > LIMITS.nesting) {
      now.cuts++;
      return false;
    }
    this.nesting++;
    return true;
  }

  private cycle(began: number, result: () => Value): Value {
    this.now.cycleAt = Math.min(this.now.cycleAt, began);
    return result();
  }

  /** Also says whether the result rests on unfinished work further out, so that it is not final. */
  private watchingCycles(compute: () => Value): [Value, boolean] {
    const { now } = this;
    const outer = now.cycleAt;
    now.cycleAt = Infinity;
    const value = compute();
    const inCycle = now.cycleAt < this.nesting;
    now.cycleAt = Math.min(outer, inCycle ? now.cycleAt : Infinity);
    return [value, inCycle];
  }

  private stillHolds(only: object | undefined, consulted: readonly Node[]): boolean {
    const { now } = this;
    if (only === now.question && this.nesting > now.floor) now.cycleAt = Math.min(now.cycleAt, this.nesting - 1);
    else if (only ? only !== now.assumptions : consulted.some((fn) => now.assumptions.has(fn))) return false;
    for (const fn of consulted) now.consulted.push(fn);
    return true;
  }
}
