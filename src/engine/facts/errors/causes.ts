// Whether code runs because something failed, and which code's failure that is.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { nameOf } from '../../evaluate/behaviours.ts';
import { isStateMachineCase } from '../../evaluate/coroutines.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { ERROR_NAME, SUCCESS_FLAGS } from '../../models/errors.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import { type Guard, guardsOf } from '../../syntax/guards.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { RequestsWithin } from '../requests-within.ts';
import type { RequestFact } from '../requests/request.ts';

const DEEPEST = 4;
const MOST_CALLERS = 12;
const MOST_REQUESTS = 4;

/** The code whose failure a function is given to handle: `x.catch(f)`, `x.then(g,f)`, `{mutationFn:x,onError:f}`. */
function handledBy(ev: Evaluator, fn: Node): Node[] {
  const { tree } = ev;
  return aliasesOf(ev, fn).flatMap((alias) => {
    const parent = tree.parent(alias);
    if (tree.kind(parent) === Kind.Property && /^(?:error|onError|onFailure|fail)$/.test(tree.text(parent))) {
      const call = tree.parent(tree.parent(parent));
      if (tree.kind(call) !== Kind.Call || tree.is(call + 1, Kind.Member, 'jsx')) return [];
      return methodName(tree, call) === 'subscribe' ? call + 2 : call;
    }
    const name = methodName(tree, parent);
    const position = name === 'catch' || name === 'fail' ? 0 : name === 'then' || name === 'subscribe' ? 1 : -1;
    return position >= 0 && argument(tree, parent, position) === alias ? parent + 2 : [];
  });
}

/** A compiled `try` is a row of cases, listed as `[0,3]` (start, catch) or `[0,3,,5]` (start, catch, finally, end). */
function triedBefore(ev: Evaluator, branch: Node): Node[] {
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
  const name = nameOf(ev, tree.is(test, Kind.Member, 'value') ? test + 1 : test);
  return holds ? ERROR_NAME.test(name) : SUCCESS_FLAGS.has(name);
}

/** The variables that an expression reads. */
function variablesIn({ tree }: Evaluator, expression: Node): Node[] {
  const variables: Node[] = [];
  for (let node = expression; node < tree.after(expression) && variables.length < 6; node++) {
    if (tree.kind(node) === Kind.Name && !callOf(tree, node)) variables.push(node);
  }
  return variables;
}

/** The code that gives a parameter or a variable its value. */
function sourcesOf(ev: Evaluator, variable: Node): Node[] {
  const { tree, bindings } = ev;
  const binding = bindings.of(variable);
  if (bindings.kind(binding) !== BindingKind.Parameter) {
    const write = writesOf(ev, binding).findLast((one) => one <= variable) ?? bindings.declaration(binding);
    if (tree.kind(tree.parent(write)) === Kind.Catch) return [tree.parent(tree.parent(write)) + 1];
    let store = tree.parent(write);
    while (store && tree.kind(store) !== Kind.Declarator && tree.kind(store) !== Kind.Assign)
      store = tree.parent(store);
    const branch = tree.enclosing(store, Kind.Case);
    // A compiled `await` takes its result from the machine, at the start of the next case.
    const isResumed = /^(?:sent|v)$/.test(methodName(tree, tree.last(store)) || tree.text(tree.last(store)));
    if (!isResumed || !isStateMachineCase(ev, branch)) return [tree.last(store)];
    const tried = triedBefore(ev, branch);
    return tried.length ? tried : tree.children(tree.parent(branch), 1).filter((one) => tree.next(one) === branch);
  }
  const fn = bindings.owner(binding);
  if (tree.kind(tree.parent(bindings.declaration(binding))) === Kind.Catch)
    return [tree.parent(tree.parent(bindings.declaration(binding))) + 1];
  const handled = handledBy(ev, fn);
  if (handled.length) return handled;
  if (/^(?:then|subscribe)$/.test(methodName(tree, tree.parent(fn)))) return [tree.parent(fn) + 2];
  const position = tree.children(fn).indexOf(bindings.declaration(binding));
  const calls = aliasesOf(ev, fn)
    .map((alias) => callOf(tree, alias))
    .filter(Boolean);
  return position < 0 || calls.length > MOST_CALLERS ? [] : calls.map((call) => argument(tree, call, position));
}

/** The requests whose reply or failure an expression looks at. */
export function requestsBehind(ev: Evaluator, within: RequestsWithin, expression: Node): RequestFact[] {
  const seen = new Set<Node>();
  const behind = (node: Node, depth: number): RequestFact[] =>
    variablesIn(ev, node)
      .flatMap((variable) => sourcesOf(ev, variable))
      .flatMap((source) => {
        if (!source || seen.has(source)) return [];
        seen.add(source);
        const found = [...likeliest(within(source))];
        const isPlain = ev.tree.size(source) < 40 && ev.tree.kind(source) !== Kind.Block;
        return found.length || depth >= DEEPEST || !isPlain ? found : behind(source, depth + 1);
      });
  return behind(expression, 0);
}

/** Whether a node is in the body of a `try` of its own function. */
export function isInTry(tree: Tree, node: Node): boolean {
  const statement = tree.enclosing(node, Kind.Try);
  return statement > tree.enclosing(node, Kind.Function) && tree.contains(statement + 1, node);
}

/** Code that changes something often reloads it next, and its error is about the change. */
export function likeliest(requests: readonly RequestFact[]): readonly RequestFact[] {
  // A socket's event gets no reply, so it is the least likely to have failed.
  const answered = requests.filter(({ method }) => method);
  const changes = answered.filter(({ method }) => method !== 'GET');
  const kept = uniqueBy([changes, answered].find((some) => some.length) ?? requests, callId);
  return kept.length > MOST_REQUESTS ? [] : kept;
}
