// The branches that a fork puts behind conditions.
import { isStateMachineCase } from '../../evaluate/coroutines.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { leaves } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { type Clause, clausesOf, comparison } from './conditions.ts';

/** Is told of each branch, with the clauses that must all be met for it to run. */
export type AddBranch = (branch: Node, clauses: readonly Clause[]) => void;

function canRunCode({ tree }: Evaluator, branch: Node): boolean {
  for (let node = branch, after = tree.after(branch); node < after; node++) {
    if (tree.kind(node) === Kind.Call || tree.kind(node) === Kind.New) return true;
  }
  return false;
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

/** What runs only if an `if` does not take its first branch. */
function otherwiseOf(ev: Evaluator, fork: Node, first: Node): Node[] {
  const { tree } = ev;
  const otherwise = tree.next(first) ? [tree.next(first)] : [];
  const list = tree.parent(fork);
  const isListed = tree.kind(list) === Kind.Block || tree.kind(list) === Kind.Case;
  if (tree.kind(fork) !== Kind.If || !isListed || !leaves(tree, first)) return otherwise;
  for (let later = tree.next(fork); later; later = tree.next(later)) {
    // A function that is declared there is hoisted, and waits to be used anyway.
    if (tree.kind(later) !== Kind.Declarator || tree.kind(later + 2) !== Kind.Function) otherwise.push(later);
  }
  return tree.kind(list) === Kind.Case ? [...otherwise, ...skippedStates(ev, list, first)] : otherwise;
}

function behind(ev: Evaluator, test: Node, outcome: boolean, branches: readonly Node[], add: AddBranch): void {
  if (!branches.some((branch) => canRunCode(ev, branch))) return;
  const clauses = clausesOf(ev, test, outcome);
  if (clauses.length) for (const branch of branches) if (canRunCode(ev, branch)) add(branch, clauses);
}

/** For an `if`, a `?:`, an `&&` or an `||`. */
export function branchesOfFork(ev: Evaluator, fork: Node, add: AddBranch): void {
  const { tree } = ev;
  const operator = tree.text(fork);
  if (operator === '??') return;
  const first = tree.next(fork + 1);
  behind(ev, fork + 1, operator !== '||', [first], add);
  if (!operator) behind(ev, fork + 1, false, otherwiseOf(ev, fork, first), add);
}

export function branchesOfSwitch(ev: Evaluator, choice: Node, add: AddBranch): void {
  const { tree } = ev;
  let waysIn: Clause = [];
  for (const branch of tree.children(choice, 1)) {
    const own = comparison(ev, choice + 1, branch + 1, true);
    if (!own.length) return;
    waysIn = [...waysIn, ...own];
    if (canRunCode(ev, branch)) add(branch, [waysIn]);
    if (leaves(tree, branch)) waysIn = [];
  }
}

/** For the `queryFn` of `useQuery({queryFn,enabled})`. */
export function branchesOfQuery(ev: Evaluator, load: Node, add: AddBranch): void {
  const enabled = propertyValue(ev.tree, ev.tree.parent(load), 'enabled');
  // A query is on by default, so only a test that is spelled out tells that a missing value turns it off.
  const isSpelledOut = [Kind.Unary, Kind.Binary].includes(ev.tree.kind(enabled));
  const clauses = isSpelledOut ? clausesOf(ev, enabled, true) : [];
  if (clauses.length) add(load + 1, clauses);
}
