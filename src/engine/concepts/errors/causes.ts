// Whether code runs because something failed, and which code's failure that is.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { nameOf } from '../../evaluate/behaviours.ts';
import { isStateMachineCase } from '../../evaluate/coroutines.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { ERROR_NAME, SUCCESS_FLAGS } from '../../lexicon/errors.ts';
import { type Guard, guardsOf } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { withoutRef } from '../../flow/subtrees.ts';

/** Which argument of a method handles a failure. */
const HANDLER_POSITIONS: ReadonlyMap<string, number> = new Map([
  ['catch', 0],
  ['fail', 0],
  ['then', 1],
  ['subscribe', 1],
]);

/** The code whose failure a function is given to handle: `x.catch(f)`, `x.then(g,f)`, `{mutationFn:x,onError:f}`. */
export function handledBy(ev: Evaluator, fn: Node): Node[] {
  const { tree } = ev;
  return aliasesOf(ev, fn).flatMap((alias) => {
    const parent = tree.parent(alias);
    if (tree.kind(parent) === Kind.Property && /^(?:error|onError|onFailure|fail)$/.test(tree.text(parent))) {
      const call = tree.parent(tree.parent(parent));
      if (tree.kind(call) !== Kind.Call || tree.is(call + 1, Kind.Member, 'jsx')) return [];
      return methodName(tree, call) === 'subscribe' ? call + 2 : call;
    }
    const position = HANDLER_POSITIONS.get(methodName(tree, parent));
    return position !== undefined && argument(tree, parent, position) === alias ? parent + 2 : [];
  });
}

/** A compiled `try` is a row of cases, listed as `[0,3]` (start, catch) or `[0,3,,5]` (start, catch, finally, end). */
export function triedBefore(ev: Evaluator, branch: Node): Node[] {
  const { tree } = ev;
  if (!isStateMachineCase(ev, branch)) return [];
  const label = tree.number(branch + 1);
  const machine = tree.parent(tree.enclosing(branch, Kind.Function));
  const cases = tree.children(tree.parent(branch), 1);
  for (let list = machine; list < tree.after(machine); list++) {
    if (tree.kind(list) !== Kind.Array || tree.kind(list + 1) !== Kind.Number || tree.kind(list + 2) !== Kind.Number)
      continue;
    const isListed = tree.kind(tree.parent(list)) === Kind.Array || methodName(tree, tree.parent(list)) === 'push';
    if (!isListed || tree.number(list + 2) !== label) continue;
    // The `try` can start inside a case, where nothing jumps to its own label.
    const first = cases.findLast((one) => tree.number(one + 1) <= tree.number(list + 1)) ?? 0;
    return cases.filter((one) => one >= first && one < branch);
  }
  return [];
}

/** The code whose failure is handled by the nearest `catch` or handler around a node. */
export function triedAround(ev: Evaluator, node: Node): Node[] {
  const { tree } = ev;
  let functions = 0;
  for (let around = node; around && functions < 3; around = tree.parent(around)) {
    const kind = tree.kind(around);
    if (kind === Kind.Catch) return [tree.parent(around) + 1];
    const tried = kind === Kind.Case ? triedBefore(ev, around) : kind === Kind.Function ? handledBy(ev, around) : [];
    if (tried.length) return tried;
    if (kind === Kind.Function) functions++;
  }
  return [];
}

/** The conditions around a node, those of the functions around it included. */
export function conditionsAround(tree: Tree, node: Node): Guard[] {
  const outer = tree.enclosing(node, Kind.Function);
  const isCallback = tree.kind(tree.parent(outer)) === Kind.Call && tree.size(outer) < 60;
  const guards = [...guardsOf(tree, node), ...(isCallback ? guardsOf(tree, outer) : [])];
  // Angular's templates test `flags&1` and `flags&2` for being created and updated.
  return guards.filter(({ test }) => !tree.is(test, Kind.Binary, '&'));
}

/** `!reply.ok`, `query.isError`, `state==="error"` */
export function showsFailure(ev: Evaluator, { test, holds, equals }: Guard): boolean {
  const { tree } = ev;
  if (equals) return holds && tree.is(equals, Kind.String, 'error');
  if (tree.kind(test) === Kind.Binary) {
    const isEqual = tree.text(test).startsWith('==') === holds;
    const has = (kind: Kind, text: string): boolean => tree.children(test).some((side) => tree.is(side, kind, text));
    return isEqual
      ? has(Kind.String, 'error')
      : has(Kind.Member, 'status') && tree.children(test).some((side) => tree.kind(side) === Kind.Number);
  }
  const name = nameOf(ev, withoutRef(tree, test));
  return holds ? ERROR_NAME.test(name) : SUCCESS_FLAGS.has(name);
}

/** Whether a node is in the body of a `try` of its own function. */
export function isInTry(tree: Tree, node: Node): boolean {
  const statement = tree.enclosing(node, Kind.Try);
  return statement > tree.enclosing(node, Kind.Function) && tree.contains(statement + 1, node);
}
