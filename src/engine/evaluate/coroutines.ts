// `async` functions as compilers lower them: to a generator run by a helper, and further to a `switch` on a label.
import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, forEachOwn, methodName, outcomeOf, returnsOf } from '../syntax/shapes.ts';
import { type Evaluator, tabled } from './evaluator.ts';

const LABELS = new Set(['next', 'n', 'label']);

/** Babel's `function(e){for(;;)switch(e.prev=e.next){…}}`; TypeScript's `function(e){switch(e.label){…}}`. */
export const isStateMachine = tabled(({ tree, bindings }, fn: Node): boolean => {
  if (tree.kind(fn) !== Kind.Function || tree.kind(tree.parent(fn)) !== Kind.Call || tree.kind(fn + 2) !== Kind.Block)
    return false;
  const state = bindings.of(fn + 1);
  const switchesOnLabel = bindings.reads(state).some((read) => {
    const member = tree.parent(read);
    const holder = tree.kind(tree.parent(member)) === Kind.Assign ? tree.parent(member) : member;
    // A minifier turns a `switch` of one case into `for(;;)if(0===e.n)`.
    const isOnlyCase = tree.kind(tree.parent(holder)) === Kind.Binary && tree.kind(fn + 3) === Kind.Loop;
    return (
      LABELS.has(tree.text(member)) &&
      (tree.kind(tree.parent(holder)) === Kind.Switch || (isOnlyCase && tree.kind(fn + 5) === Kind.Empty))
    );
  });
  if (switchesOnLabel) return tree.kind(tree.parent(tree.parent(fn))) === Kind.Return;
  // With one state, TypeScript leaves only `generator(this,function(e){return[2,x]})`.
  const returns = returnsOf(tree, fn).map((node) => outcomeOf(tree, node));
  const coded = returns.every((node) => tree.kind(node) === Kind.Array && tree.kind(node + 1) === Kind.Number);
  return tree.kind(fn - 1) === Kind.This && returns.length > 0 && coded;
});

export function isStateMachineCase(ev: Evaluator, branch: Node): boolean {
  const { tree } = ev;
  if (!branch || tree.kind(branch + 1) !== Kind.Number) return false;
  const discriminant = outcomeOf(tree, tree.parent(branch) + 1);
  return LABELS.has(tree.text(discriminant)) && isStateMachine(ev, tree.enclosing(branch, Kind.Function));
}

/** The state machine that a call runs, otherwise 0. */
export function stateMachineIn(ev: Evaluator, call: Node): Node {
  const first = argument(ev.tree, call, 0);
  const fn = ev.tree.kind(first) === Kind.This ? ev.tree.next(first) : first;
  return ev.tree.kind(fn) === Kind.Function && isStateMachine(ev, fn) ? fn : 0;
}

/** The generator that an expression is, written or lowered, perhaps inside `mark(…)`; otherwise 0. */
export function generatorIn(ev: Evaluator, node: Node): Node {
  const { tree } = ev;
  if (tree.kind(node) === Kind.Call)
    return tree.next(node + 1) === tree.last(node) ? generatorIn(ev, tree.last(node)) : 0;
  if (tree.kind(node) !== Kind.Function) return 0;
  if (tree.has(node, Flag.Generator)) return node;
  const last = tree.last(tree.last(node));
  const returned = tree.kind(last) === Kind.Return ? outcomeOf(tree, last + 1) : 0;
  return tree.kind(returned) === Kind.Call && stateMachineIn(ev, returned) ? node : 0;
}

/** What a state machine's `return` stands for, when it is the lowered function's own: `e.abrupt("return",x)`, `e.a(2,x)`, `[2,x]`. */
export function finalValue({ tree }: Evaluator, returned: Node): Node {
  const node = outcomeOf(tree, returned);
  const code = tree.kind(node) === Kind.Array ? tree.first(node) : argument(tree, node, 0);
  const ends = tree.is(code, Kind.String, 'return') || (tree.kind(code) === Kind.Number && tree.number(code) === 2);
  const isStep = tree.kind(node) === Kind.Array || ['abrupt', 'a'].includes(methodName(tree, node));
  return isStep && ends ? tree.next(code) : 0;
}

/** For `e.sent`, `e.v` or `e.sent()` in a state machine: what the state before it awaited. Otherwise 0. */
export function awaitedBefore(ev: Evaluator, member: Node): Node {
  const { tree, bindings } = ev;
  const name = tree.text(member);
  if ((name !== 'sent' && name !== 'v') || tree.kind(member + 1) !== Kind.Name) return 0;
  const machine = bindings.owner(bindings.of(member + 1));
  if (!isStateMachine(ev, machine)) return 0;
  let branch = tree.enclosing(member, Kind.Case);
  while (branch && !isStateMachineCase(ev, branch)) branch = tree.enclosing(branch, Kind.Case);
  let awaited = 0;
  forEachOwn(tree, machine, (node) => {
    if (node < branch && tree.kind(node) === Kind.Return) awaited = tree.first(node);
  });
  // The state that follows a `break` is jumped to, as a `catch` is, and what it is sent is no result.
  const before = tree.children(tree.parent(branch)).find((one) => tree.next(one) === branch) ?? 0;
  if (tree.kind(tree.last(before)) === Kind.Jump) return 0;
  // Minifiers fold an early exit into the awaiting return: `return x?e.a(2):(e.n=1,load())`.
  const awaitedIn = (expression: Node): Node => {
    const node = outcomeOf(tree, expression);
    if (tree.kind(node) === Kind.Conditional) return awaitedIn(tree.last(node)) || awaitedIn(tree.child(node, 1));
    if (tree.kind(node) === Kind.Array && tree.kind(node + 1) === Kind.Number)
      return tree.number(node + 1) === 4 ? tree.last(node) : 0;
    return tree.kind(node) === Kind.Call && bindings.of(node + 2) === bindings.of(member + 1) ? 0 : node;
  };
  return awaited && awaitedIn(awaited);
}

/** `e.sent()` */
export function isSentCall(ev: Evaluator, call: Node): boolean {
  return (
    ev.tree.kind(call) === Kind.Call && ev.tree.is(call + 1, Kind.Member, 'sent') && awaitedBefore(ev, call + 1) !== 0
  );
}
