// Where a function goes when it is passed as an argument.
import { BindingKind, Kind, type Node } from '../syntax/kinds.ts';
import { argument, methodName, parametersOf } from '../syntax/shapes.ts';
import { mapChoice } from '../values/choice.ts';
import { type Frame, type List, listOf, unknown, type Value } from '../values/value.ts';
import { readsAfter } from './aliases.ts';
import { behaviourAt } from './behaviours.ts';
import { resultOf } from './calls.ts';
import { isConstructor, shapeOf } from './classes.ts';
import { finalValue, generatorIn, isStateMachine } from './coroutines.ts';
import type { Evaluator } from './evaluator.ts';
import { argumentsAt, argumentsInPlace, closureOf } from './frames.ts';
import { joinLists, sliceOf } from './lists.ts';
import { glanceAt } from './readers.ts';
import type { Flow, Search } from './callers.ts';
import { followName } from './flow-under-names.ts';

export function followArgument(search: Search, flow: Flow, call: Node): void {
  const { ev } = search;
  const { tree } = ev;
  const position = tree.position(flow.node) - 1;
  const behaviour = behaviourAt(ev, call);
  const given = argumentsAt(ev, call, undefined);
  if (behaviour === 'element') {
    if (position === 0) search.add(flow, call, () => ({ ...given, items: given.items.slice(1, 2) }));
    return;
  }
  if (behaviour === 'run') return search.add(flow, call, () => listOf([]));
  if (position === 2 && tree.kind(argument(tree, call, 1)) === Kind.String) {
    return followName(search, flow, tree.text(argument(tree, call, 1)));
  }
  if (isStateMachine(ev, tree.enclosing(call, Kind.Function)) && finalValue(ev, call) === flow.node) return;
  if (generatorIn(ev, flow.node) && position > 1) {
    return search.add(flow, call, () => joinLists([ev.valueOf(argument(tree, call, 1))], call, undefined));
  }
  if (behaviour || generatorIn(ev, flow.node) || isConstructor(ev, search.fn))
    return search.follow({ ...flow, node: call });
  const inPlace =
    argumentsInPlace(ev, flow.node, undefined) && ((): List => argumentsInPlace(ev, flow.node, undefined)!);
  if (inPlace) return search.add(flow, call, inPlace);
  const before = search.callers.length;
  followParameter(search, flow, call, position, (parameter) => readsAfter(ev, parameter));
  if (search.callers.slice(before).some((caller) => !isForwarding(ev, caller.site))) return;
  // Code that we could not follow: it wraps the function, as `debounce` does, or calls it with a key, as SWR does.
  search.callers.length = before;
  if (tree.kind(call) !== Kind.Call || tree.kind(tree.parent(call)) === Kind.Block) return;
  // redux-saga: `yield call(load, id)`
  const isYielded =
    tree.kind(tree.parent(call)) === Kind.Await || isStateMachine(ev, tree.enclosing(call, Kind.Function));
  if (position === 0 && isYielded && given.items.length > 1) {
    return search.add({ ...flow, inferred: true }, call, () => ({ ...given, items: given.items.slice(1) }));
  }
  search.follow({ ...flow, node: call, inferred: true, depth: flow.depth + 1 });
  if (position === 1 && (!methodName(tree, call) || ev.bindings.of(call + 1))) {
    search.add(flow, call, () => ({ ...listOf([], call), items: [() => keyAt(ev, call)], rest: unknown(call) }));
  }
}

/** Goes on inside the function that a call passes something to. */
export function followParameter(
  search: Search,
  flow: Flow,
  call: Node,
  position: number,
  next: (parameter: Node) => Node[],
): void {
  const { ev } = search;
  const isElement = behaviourAt(ev, call) === 'element';
  for (const callee of glanceAt(ev, isElement ? argument(ev.tree, call, 0) : call + 1)) {
    if (callee.kind !== 'function' || (ev.origins.isLibrary(callee.node) && !ev.origins.isLibrary(search.fn))) continue;
    const fn = ev.tree.kind(callee.node) === Kind.Class ? shapeOf(ev, callee.node).initialiser : callee.node;
    if (!fn || flow.frames.some((frame) => frame.fn === fn)) continue;
    const skipped = isElement ? 1 : 0;
    const parameter = parametersOf(ev.tree, fn)[position - skipped] ?? 0;
    const args = (): List => joinLists([sliceOf(argumentsAt(ev, call, undefined), skipped)], call, undefined);
    const frame: Frame = { fn, parent: undefined, args, receiver: undefined, site: call, caller: undefined };
    const frames = [...flow.frames, frame, ...closureOf(callee)];
    for (const node of next(ev.tree.kind(parameter) === Kind.Default ? parameter + 1 : parameter)) {
      search.follow({ ...flow, node, frames, depth: flow.depth + 2 });
    }
  }
}

/** `fn.apply(this, args)` in a wrapper, where the arguments are often kept in a variable that we cannot follow. */
function isForwarding({ tree, bindings }: Evaluator, call: Node): boolean {
  const [fn, list] = [bindings.of(call + 2), bindings.of(tree.last(call))];
  // `(fn, args) => fn.apply(null, args)` is given both at once.
  if (list && bindings.kind(list) === BindingKind.Parameter && bindings.owner(list) === bindings.owner(fn))
    return false;
  return methodName(tree, call) === 'apply' || tree.kind(tree.last(call)) === Kind.Spread;
}

/** SWR's key: a value, or a function that gives one. */
function keyAt(ev: Evaluator, call: Node): Value {
  return mapChoice(ev.valueOf(argument(ev.tree, call, 0)), (key) =>
    key.kind === 'function' ? resultOf(ev, key) : key,
  );
}
