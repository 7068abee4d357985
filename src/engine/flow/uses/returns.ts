// A value leaves a function: to the call that it came in by, or else to every caller.
import { returnedFrom } from '../../evaluate/aliases.ts';
import { nameOf, behaviourAt } from '../../evaluate/behaviours.ts';
import { type Caller, callersOf } from '../../evaluate/callers.ts';
import { generatorIn, awaitedBefore, isStateMachine, finalValue } from '../../evaluate/coroutines.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { VISITS_ELEMENTS, DELIVERS, LOADERS } from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { methodName, argument, propertyValue, callOf } from '../../syntax/shapes.ts';
import type { Frame } from '../../values/value.ts';
import { bodyOf, appFunction } from '../app-functions.ts';
import { findIn } from '../subtrees.ts';
import { isSetter, giveToFunction, isApps } from './callees.ts';
import { intoCall } from './calls.ts';
import { Flow, ELEMENT, RESULT, REF } from './graph.ts';
import { storeIn } from './homes.ts';
import { giveProp } from './props.ts';
import { giveToFulfilled, isReducer, storeState } from './stores.ts';
import { giveSvelteSignal, setStore } from './svelte.ts';
import { stackAround } from './targets.ts';

/** What a call makes of its callback's result. */
export function resultOfCallback(flow: Flow, call: Node, callback: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const method = ev.bindings.of(call + 1) ? '' : methodName(tree, call);
  const position = tree.position(callback) - 1;
  const first = argument(tree, call, 0);

  if (method === 'map' || (method === 'from' && position)) return flow.wrap(ELEMENT).to(call);
  if (method === 'update' && !position) setStore(flow, call + 2);
  if (/^(?:then|catch|flatMap|reduce)$/.test(method)) return flow.to(call);
  if (
    VISITS_ELEMENTS.has(method) ||
    DELIVERS.has(method) ||
    /^(?:useEffect|setTimeout|on|finally)$/.test(nameOf(ev, call + 1))
  )
    return;
  if (position === 1 ? giveToFulfilled(flow, call) : position === 2 && giveSvelteSignal(flow, call, position)) return;
  // A cache or a queue that is given a loader answers with what that loads.
  const isLoader = method !== '' && tree.last(callback) === callback + 1 && tree.kind(callback) === Kind.Function;
  if (isLoader && [Kind.Await, Kind.Return].includes(tree.kind(tree.parent(call)))) return flow.to(call);
  if (isApps(ev, call + 1) && ev.bindings.kind(ev.bindings.of(callback)) !== BindingKind.Parameter)
    return flow.wrap(RESULT).to(callback);
  const behaviour = behaviourAt(ev, call);
  if (behaviour === 'run' || (position > 1 && generatorIn(ev, callback))) return flow.to(call);
  if (behaviour === 'identity' || behaviour === 'store' || generatorIn(ev, callback)) return flow.wrap(RESULT).to(call);
  if (behaviour === 'state') return flow.wrap('0').to(call);
  if (behaviour === 'element') return;
  if (isSetter(ev, call + 1)) return intoCall(flow, call, 0);
  if (
    position !== 1 ||
    ([Kind.Function, Kind.Array].includes(tree.kind(definitionOf(ev, first))) && !takesKey(ev, call))
  )
    return flow.wrap(REF).to(call);
  flow.wrap('data').to(call);
}

/** `useSWR(["orders", id], load)`, as against `createSelector([a, b], combine)`. */
function takesKey({ tree }: Evaluator, call: Node): boolean {
  const first = argument(tree, call, 0);
  return findIn(tree, first, (node) => tree.kind(node) === Kind.String || tree.kind(node) === Kind.Null) > 0;
}

/** A query hook calls the function in its options, and gives the result as `data`. */
function fromLoader(flow: Flow, options: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const handled = (name: string): Node => propertyValue(tree, options, name);
  if (handled('onSuccess')) giveToFunction(flow, handled('onSuccess'), 0, options);
  if (handled('select')) return giveToFunction(flow, handled('select'), 0, options);
  deliver(flow, options);
}

function deliver(flow: Flow, options: Node): void {
  const { tree } = flow.ev;
  const isPaged = propertyValue(tree, options, 'getNextPageParam') !== 0;
  if (isPaged) giveToFunction(flow, propertyValue(tree, options, 'getNextPageParam'), 0, 0);
  (isPaged ? flow.wrap('data', 'pages', ELEMENT) : flow.wrap('data')).wrap(LOADED).to(options);
  if (propertyValue(tree, options, 'mutationFn')) flow.wrap(LOADED, 'mutateAsync', RESULT).to(options);
}

/** Marks the options of a query hook, which give what follows it to the hook's result. */
export const LOADED = '(loaded)';

function toCaller(flow: Flow, fn: Node, site: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  if (tree.kind(site) === Kind.Object) return fromLoader(flow, site);
  if (tree.kind(site) !== Kind.Call || behaviourAt(ev, site) === 'element') return;
  const isGiven = (given: Node): boolean => {
    const made = definitionOf(ev, given);
    return (
      made === fn || (tree.kind(made) === Kind.Function && bodyOf(ev, made) === fn) || appFunction(ev, given) === fn
    );
  };
  // A wrapper hands the function that it was given to a library's hook, after the key.
  const second = argument(tree, site, 1);
  const isHandedOn =
    ev.origins.of(definitionOf(ev, site + 1)) !== 'app' &&
    ev.bindings.kind(ev.bindings.of(second)) === BindingKind.Parameter &&
    ev.bindings.kind(ev.bindings.of(site + 1)) === BindingKind.Variable &&
    !plainValuesAt(ev, site + 1).some(({ node }) => node === fn);
  const callback = tree.children(site, 1).find(isGiven) ?? (isHandedOn ? second : 0);
  if (callback) resultOfCallback(flow, site, callback);
  else flow.to(site);
}

/** A caller that was found inside wrappers is one for the calls that handed the function to them, innermost first. */
export function wrappersAround({ tree }: Evaluator, site: Node, frames: readonly Frame[]): Frame[] {
  const around: Frame[] = [];
  for (let place = site; ;) {
    const holding = frames.filter((frame) => frame.site && tree.contains(frame.fn, place) && !around.includes(frame));
    const innermost = holding.sort((a, b) => b.fn - a.fn)[0];
    if (!innermost) return around;
    around.push(innermost);
    place = innermost.site;
  }
}

/** A function that a factory made is called only where that call of the factory sent it. */
function callersUnder(flow: Flow, fn: Node): readonly Caller[] {
  const made = new Map<Node, Node>();
  for (let { stack } = flow; stack; stack = stack.below)
    if (flow.ev.tree.contains(stack.fn, fn)) made.set(stack.fn, stack.site);
  const callers = callersOf(flow.ev, fn);
  return made.size
    ? callers.filter(({ frames }) => frames.every((frame) => (made.get(frame.fn) ?? frame.site) === frame.site))
    : callers;
}

/** The sites from which a function is called. A lowered `async` function is called through its stand-in. */
function leave(flow: Flow, fn: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const parent = tree.parent(fn);
  const key = tree.kind(parent) === Kind.Property ? tree.text(parent) : '';
  if (key === 'select') return deliver(flow, tree.parent(parent));
  for (let { stack } = flow; stack; stack = stack.below)
    if (stack.fn === fn) return toCaller(flow.within(stack.below), fn, stack.site);
  if (tree.kind(parent) === Kind.Call && fn === parent + 1) return flow.to(parent);
  if (LOADERS.includes(key)) return fromLoader(flow, tree.parent(parent));
  if (key === 'setup' || key === 'data') return storeAllIn(flow, tree.parent(parent));
  if (isReducer(ev, fn)) return storeState(flow);
  const isCallback = tree.kind(parent) === Kind.Call;
  if (isCallback) resultOfCallback(flow, parent, fn);
  else if (
    key &&
    (tree.has(parent, Flag.Getter) || /^(?:computed|getters)$/.test(tree.text(tree.parent(tree.parent(parent)))))
  )
    flow.wrap(RESULT).to(fn);
  else if (tree.kind(parent) === Kind.Return || tree.kind(parent) === Kind.Function) flow.wrap(RESULT).to(fn);
  else if (key && giveProp(flow.wrap(RESULT), tree.parent(parent), key)) return;
  if (isCallback && !generatorIn(ev, fn) && behaviourAt(ev, parent) !== 'identity') return;
  for (const { site, frames } of callersUnder(flow, fn)) {
    if (ev.origins.isLibrary(site)) continue;
    const around = wrappersAround(ev, site, frames.slice(1));
    const stack = around.reduceRight(
      (below, frame) => flow.graph.pushed(below, frame.fn, frame.site, [frame]),
      stackAround(flow, around.at(-1)?.site ?? site),
    );
    toCaller(flow.within(stack), fn, site);
  }
}

function storeAllIn(flow: Flow, options: Node): void {
  const name = flow.outer;
  const member = name && flow.read(name, options);
  if (member) storeIn(member, options, name);
}

const awaitingSites = tabled((ev, machine: Node): Map<Node, Node[]> => {
  const { tree, bindings } = ev;
  const members = bindings.reads(bindings.of(machine + 1)).map((read) => tree.parent(read));
  return groupBy(
    members.filter((member) => tree.kind(member) === Kind.Member && awaitedBefore(ev, member)),
    (member) => tree.enclosing(awaitedBefore(ev, member), Kind.Return),
  );
});

/** In a lowered `async` function, `return [2, x]` and `return e.abrupt("return", x)` end it, and other returns await. */
export function returnsFromMachine(flow: Flow, node: Node, holder: Node): boolean {
  const { ev } = flow;
  const { tree } = ev;
  const machine = tree.enclosing(holder, Kind.Function);
  if (!isStateMachine(ev, machine)) return false;
  if (finalValue(ev, holder) === node) flow.to(tree.parent(machine));
  else if (tree.kind(holder) === Kind.Array && tree.kind(holder + 1) === Kind.Number) resume(flow, machine, node);
  else return false;
  return true;
}

function resume(flow: Flow, machine: Node, awaited: Node): void {
  const { tree } = flow.ev;
  for (const sent of awaitingSites(flow.ev, machine).get(tree.enclosing(awaited, Kind.Return)) ?? [])
    flow.to(callOf(tree, sent) || sent);
}

export function returned(flow: Flow, node: Node): void {
  const { ev } = flow;
  const fn = returnedFrom(ev, node);
  if (fn && isStateMachine(ev, fn)) resume(flow, fn, node);
  else if (fn) leave(flow, fn);
}
