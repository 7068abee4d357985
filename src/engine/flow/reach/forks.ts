// The branches that a fork puts behind conditions.
import { isStateMachineCase } from '../../evaluate/coroutines.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { leaves } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { shownBy } from '../shown-by.ts';
import { type Clause, clausesOf, comparison } from './conditions.ts';
import type { Region } from './region.ts';

export interface Branches {
  /** Whether anything depends on a branch. */
  leads(branch: Node): boolean;
  /** Is told of a branch, with the clauses that must all be met for it to run. */
  cutOff(from: Region, branch: Node, clauses: readonly Clause[]): void;
}

/** The states that a lowered `if` jumps over with `{e.next=7;break}`. */
function skippedStates(ev: Evaluator, state: Node, jump: Node): Node[] {
  const { tree } = ev;
  const label = tree.kind(jump + 1) === Kind.Assign ? tree.last(jump + 1) : 0;
  if (tree.kind(label) !== Kind.Number || !isStateMachineCase(ev, state)) return [];
  return tree
    .children(tree.parent(state), 1)
    .filter((later) => later > state && tree.kind(later + 1) === Kind.Number)
    .filter((later) => tree.number(later + 1) < tree.number(label));
}

/** The statements that do not run when an `if` in a list leaves. */
function skippedBy(ev: Evaluator, exit: Node): Node[] {
  const { tree } = ev;
  const first = tree.next(exit + 1);
  if (!leaves(tree, first)) return [];
  const list = tree.parent(exit);
  const skipped = tree.kind(list) === Kind.Case ? skippedStates(ev, list, first) : [];
  for (let later = tree.next(exit); later; later = tree.next(later)) {
    // A function that is declared there is hoisted, and waits to be used anyway.
    if (tree.kind(later) !== Kind.Declarator || tree.kind(later + 2) !== Kind.Function) skipped.push(later);
  }
  return skipped;
}

function cutBehind(
  ev: Evaluator,
  test: Node,
  outcome: boolean,
  all: readonly Node[],
  from: Region,
  to: Branches,
): void {
  const branches = all.filter((branch) => to.leads(branch));
  const clauses = branches.length ? clausesOf(ev, test, outcome) : [];
  if (clauses.length) for (const branch of branches) to.cutOff(from, branch, clauses);
}

/** An early exit may lead nowhere itself, so it is found from its list. */
function cutAfterExits(ev: Evaluator, list: Node, from: Region, to: Branches): void {
  const { tree } = ev;
  for (let exit = tree.first(list); exit; exit = tree.next(exit)) {
    if (tree.kind(exit) === Kind.If) cutBehind(ev, exit + 1, false, skippedBy(ev, exit), from, to);
  }
}

function cutCases(ev: Evaluator, choice: Node, from: Region, to: Branches): void {
  const { tree } = ev;
  let waysIn: Clause = [];
  for (const branch of tree.children(choice, 1)) {
    const own = comparison(ev, choice + 1, branch + 1, true);
    if (!own.length) return;
    waysIn = [...waysIn, ...own];
    if (to.leads(branch)) to.cutOff(from, branch, [waysIn]);
    if (leaves(tree, branch)) waysIn = [];
  }
}

/** Cuts off the branches that a node of a region puts behind conditions. */
export function findBranches(ev: Evaluator, node: Node, from: Region, to: Branches): void {
  const { tree } = ev;
  const kind = tree.kind(node);
  if (kind === Kind.If || kind === Kind.Conditional) {
    cutBehind(ev, node + 1, true, [tree.next(node + 1)], from, to);
    cutBehind(ev, node + 1, false, [tree.child(node, 2)], from, to);
  } else if (kind === Kind.Block) {
    cutAfterExits(ev, node, from, to);
  } else if (kind === Kind.Logical && tree.text(node) !== '??') {
    cutBehind(ev, node + 1, tree.text(node) === '&&', [tree.next(node + 1)], from, to);
  } else if (kind === Kind.Switch) {
    cutCases(ev, node, from, to);
    for (const branch of tree.children(node, 1)) cutAfterExits(ev, branch, from, to);
  } else if (tree.is(node, Kind.Property, 'queryFn')) {
    const enabled = propertyValue(tree, tree.parent(node), 'enabled');
    // A query is on by default, so only a test that is spelled out tells that a missing value turns it off.
    if ([Kind.Unary, Kind.Binary, Kind.Call].includes(tree.kind(enabled)))
      cutBehind(ev, enabled, true, [node + 1], from, to);
  } else if (kind === Kind.Property) {
    const shown = shownBy(tree, node);
    if (shown) cutBehind(ev, shown.condition, shown.holds, [node + 1], from, to);
  }
}
