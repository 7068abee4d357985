// What code runs when some code is used, at the level of functions and members.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Node } from '../../syntax/kinds.ts';
import { Graph } from './graph.ts';

export class Reach {
  private readonly borders: readonly Node[];
  private toBorders: Graph | undefined;

  /** `borders` are never entered from outside: the routes, so that one screen does not lead to the next. */
  constructor(
    private readonly ev: Evaluator,
    borders: Iterable<Node>,
  ) {
    this.borders = [...borders];
  }

  /** The borders that some code leads to. */
  bordersFrom(roots: readonly Node[]): Node[] {
    if (!roots.length) return [];
    this.toBorders ??= this.towards(this.borders);
    return this.toBorders.from(roots).flatMap((region) => region.goals ?? []);
  }

  towards(goals: Iterable<Node>): Graph {
    return new Graph(this.ev, goals, this.borders);
  }
}
