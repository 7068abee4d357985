// A value is handed to a function of the app.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { callersOf } from '../../evaluate/callers.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { generatorIn } from '../../evaluate/coroutines.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { listFrom } from '../../evaluate/lists.ts';
import { glanceAt, plainValuesAt } from '../../evaluate/readers.ts';
import { groupBy } from '../../spec/grouping.ts';
import { type Node, Kind } from '../../syntax/kinds.ts';
import { argument, forEachOwn, mentions, methodName, outcomeOf, parametersOf } from '../../syntax/shapes.ts';
import { LIMITS } from '../../values/limits.ts';
import { rootOf } from '../../values/terms.ts';
import type { Frame, List, Value } from '../../values/value.ts';
import { bodyOf, appFunction } from '../app-functions.ts';
import { Flow } from './graph.ts';
import { makesContext } from './svelte.ts';
import { give, stackAround } from './targets.ts';

/** The setters of React's `useState`, each with the call that made it. */
function stateOf(ev: Evaluator, value: Value): Node {
  return value.kind === 'unknown' && behaviourAt(ev, value.node) === 'state' ? value.node : 0;
}

export const isSetter = (ev: Evaluator, callee: Node): boolean =>
  plainValuesAt(ev, callee).some((value) => stateOf(ev, value));

/** Whether a callee is a function of the app that no model stands for. */
export function isApps(ev: Evaluator, callee: Node): boolean {
  if (behaviourAt(ev, ev.tree.parent(callee)) || generatorIn(ev, ev.tree.last(ev.tree.parent(callee)))) return false;
  return plainValuesAt(ev, callee).some((value) => value.kind === 'function' && !ev.origins.isLibrary(value.node));
}

function framesOf(flow: Flow): Frame[] {
  const frames: Frame[] = [];
  for (let { stack } = flow; stack; stack = stack.below) frames.push(...stack.frames);
  return frames;
}

/** What a callee can be. One that is a parameter is asked for at the calls that the value came through, or at all of them. */
function valuesAt(flow: Flow, callee: Node): Value[] {
  const { ev } = flow;
  const plain = plainValuesAt(ev, callee);
  const awaited = plain.map(rootOf).find((root) => root.kind === 'parameter');
  if (!awaited) return plain;
  const frames = framesOf(flow);
  const under = (all: readonly Frame[]): Value[] =>
    ev.assuming(new Map(all.toReversed().map((frame) => [frame.fn, frame])), () => glanceAt(ev, callee));
  if (frames.some((frame) => frame.fn === awaited.fn)) return under(frames);
  const callers = ev.origins.isLibrary(awaited.fn) ? [] : callersOf(ev, awaited.fn);
  return callers.length > LIMITS.callbackCallers ? [] : callers.flatMap((caller) => under(caller.frames));
}

function enter(flow: Flow, made: Node, position: number, site: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const fn = tree.kind(made) === Kind.Function ? bodyOf(ev, made) : shapeOf(ev, made).initialiser;
  if (isStepper(ev, fn)) return flow.to(tree.enclosing(site, Kind.New));
  if (!fn || (ev.origins.isLibrary(fn) && !makesContext(ev, fn)) || isGeneric(ev, fn)) return;
  for (let { stack } = flow; stack; stack = stack.below) if (stack.fn === fn && stack.site === site) return;
  if ((flow.stack?.height ?? 0) >= LIMITS.useDepth) return;
  const isDirect = tree.kind(site) === Kind.Call && !tree.contains(site, made);
  const frame: Frame = {
    fn,
    parent: undefined,
    args: () => argumentsAt(ev, site, undefined),
    receiver: undefined,
    site,
    caller: undefined,
  };
  const inside = isDirect ? flow.within(flow.graph.pushed(flow.stack, fn, site, [frame])) : flow;
  const parameter = parametersOf(tree, fn)[position] ?? 0;
  if (tree.kind(parameter) === Kind.Spread) give(inside.wrap('0'), parameter + 1);
  else if (parameter) give(inside, parameter);
  else for (const read of loweredParameters(ev, fn).get(position) ?? []) inside.to(read);
}

/** The functions that a shared component is given beside the value, such as a table's columns, are this element's own. */
export function enterComponent(flow: Flow, fn: Node, element: Node): void {
  const { ev } = flow;
  if (callersOf(ev, fn).length < 2) return enter(flow.within(undefined), fn, 0, 0);
  const args = (): List => listFrom(ev, ev.tree.children(element, 2), element, undefined);
  const frame: Frame = { fn, parent: undefined, args, receiver: undefined, site: element, caller: undefined };
  enter(flow.within(flow.graph.pushed(undefined, fn, element, [frame])), fn, 0, 0);
}

/** Babel reads a parameter that has a default as `arguments[1]`. */
const loweredParameters = tabled(({ tree }, fn: Node): Map<number, Node[]> => {
  const reads: Node[] = [];
  forEachOwn(tree, fn, (node) => {
    if (
      tree.kind(node) === Kind.Index &&
      tree.is(node + 1, Kind.Global, 'arguments') &&
      tree.kind(node + 2) === Kind.Number
    )
      reads.push(node);
  });
  return groupBy(reads, (read) => tree.number(read + 2));
});

/** Babel's `asyncGeneratorStep`, which settles the promise around its call with what the generator returns. */
const isStepper = tabled(
  ({ tree }, fn: Node): boolean =>
    tree.size(fn) < 80 &&
    parametersOf(tree, fn).length === 7 &&
    ['done', 'value', 'resolve'].every((name) => mentions(tree, fn, name)),
);

/** A helper that asks what kind of value it has takes any value, and what it reads says nothing of this one. */
const isGeneric = tabled(({ tree, bindings }, fn: Node): boolean => {
  const tests = bindings.reads(bindings.of(fn + 1)).map((read) => tree.parent(read));
  const asksKind = (test: Node): boolean =>
    tree.is(test, Kind.Unary, 'typeof') ||
    tree.is(test, Kind.Binary, 'instanceof') ||
    methodName(tree, test) === 'isArray';
  return tests.filter(asksKind).length > 2;
});

/** `new Promise((resolve) => …)`: the promise that a callee settles, otherwise 0. */
function promiseOf(ev: Evaluator, value: Value): Node {
  const { tree } = ev;
  const made = value.kind === 'parameter' && value.index === 0 ? tree.parent(value.fn) : 0;
  return tree.kind(made) === Kind.New ? made : 0;
}

/** Returns whether the callee is known. `site` is the call that the function's result goes to, or 0. */
export function giveTo(flow: Flow, callee: Node, position: number, site: Node): boolean {
  const { ev } = flow;
  const { tree } = ev;
  const node = outcomeOf(tree, callee);
  const plain = tree.kind(node) === Kind.Function ? node : appFunction(ev, node);
  if (plain) enter(flow, plain, position, site);
  if (plain) return true;
  let isKnown = false;
  for (const value of [...plainValuesAt(ev, node).filter((one) => promiseOf(ev, one)), ...valuesAt(flow, node)]) {
    const [state, promise] = [stateOf(ev, value), promiseOf(ev, value)];
    const wrapped = value.kind === 'application' ? argument(tree, value.node, 0) : 0;
    if (value.kind === 'function' && (!ev.origins.isLibrary(value.node) || makesContext(ev, value.node)))
      enter(flow, value.node, position + (value.boundArgs?.length ?? 0), site);
    else if (state && !position) flow.within(stackAround(flow, state)).wrap('0').to(state);
    else if (promise && !position) flow.to(promise);
    // `debounce(fn)`, and MobX's `action(fn)`
    else if (tree.kind(wrapped) === Kind.Function && tree.kind(value.node) === Kind.Call && !tree.next(wrapped))
      enter(flow, wrapped, position, site);
    else continue;
    isKnown = true;
  }
  return isKnown;
}

export function giveToFunction(flow: Flow, callee: Node, position: number, site: Node): void {
  if (callee) giveTo(flow, callee, position, site);
}
