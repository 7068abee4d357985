import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, callOf, methodName } from '../syntax/shapes.ts';
import { LIMITS } from '../values/limits.ts';
import { type Frame, type Lazy, type List, listOf, literal, unknown, type Value } from '../values/value.ts';
import { callersOf } from './callers.ts';
import { isConstructor } from './classes.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { formValuesAt } from './forms.ts';
import { anyElement, listFrom, sliceOf } from './lists.ts';
import { elementAt } from './members.ts';
import { firstAnswer } from './semantics.ts';

/** Leaves the frames of functions that do not hold a node, so that what is outside them is worked out once. */
export function frameAround(ev: Evaluator, frame: Frame | undefined, node: Node): Frame | undefined {
  let around = frame;
  while (around && (around.fn === node || !ev.tree.contains(around.fn, node))) around = around.parent;
  return around;
}

export function frameOf(fn: Node, frame: Frame | undefined): Frame | undefined {
  let own = frame;
  while (own && own.fn !== fn) own = own.parent;
  return own;
}

/** The known calls that a value was made in, innermost first. */
export function closureOf(value: Value): Frame[] {
  const frames: Frame[] = [];
  const innermost = 'frame' in value ? value.frame : undefined;
  for (let frame = innermost; frame; frame = frame.parent) {
    if (frame.args) frames.push(frame);
  }
  return frames;
}

/** The frame of a function whose receiver is known and whose caller is not. */
export function openFrame(fn: Node, parent: Frame | undefined, receiver: Lazy): Frame {
  return { fn, parent, args: undefined, receiver, site: 0, caller: undefined };
}

/** A call's arguments. */
export function argumentsAt(ev: Evaluator, call: Node, frame: Frame | undefined): List {
  return listFrom(ev, ev.tree.children(call, 1), call, frame);
}

/** The position at which each method's callback gets an element of the receiver. */
const ELEMENT_POSITIONS = new Map([
  ...['map', 'forEach', 'flatMap', 'filter', 'find', 'findLast', 'findIndex', 'some', 'every'].map(
    (name) => [name, 0] as const,
  ),
  ['reduce', 1],
]);

/** The receiver and method of `list.map(fn)`, which core-js writes as `mapOf(list).call(list, fn)`. */
function methodGiven(ev: Evaluator, fn: Node, frame: Frame | undefined): [name: string, receiver: Lazy] | undefined {
  const { tree } = ev;
  const call = tree.parent(fn);
  const name = methodName(tree, call);
  if (name && argument(tree, call, 0) === fn) return [name, () => ev.valueOf(call + 2, frame)];
  if (name !== 'call' || argument(tree, call, 1) !== fn || tree.kind(call + 2) !== Kind.Call) return undefined;
  const method = ev.valueOf(call + 2, frame);
  return method.kind === 'read' ? [method.name, () => method.of] : undefined;
}

/** The arguments of a function that is called where it stands: at once, or by a list, a promise or a form. */
export function argumentsInPlace(ev: Evaluator, fn: Node, outer: Frame | undefined): List | undefined {
  const { tree } = ev;
  const parent = tree.parent(fn);
  if (callOf(tree, fn)) return argumentsAt(ev, parent, outer);
  if (tree.is(parent, Kind.Member, 'call') && callOf(tree, parent)) {
    return listFrom(ev, tree.children(tree.parent(parent), 2), parent, outer);
  }
  const submitted = formValuesAt(ev, parent, outer);
  if (submitted) return { ...listOf([submitted]), rest: unknown(fn) };
  const [name, receiver] = methodGiven(ev, fn, outer) ?? [];
  if (!name || !receiver) return undefined;
  const rest = unknown(fn);
  if (name === 'then' || name === 'subscribe') return { ...listOf([]), items: [receiver], rest };
  const position = ELEMENT_POSITIONS.get(name);
  if (position === undefined) return undefined;
  const element: Lazy = () => anyElement(receiver(), parent);
  return { ...listOf([]), items: position ? [() => rest, element] : [element], rest };
}

/** One frame for each element that `list.forEach(fn)` gives a function, when the list is short and known. */
export function roundsOf(ev: Evaluator, fn: Node, parent: Frame | undefined): Frame[] {
  const site = ev.tree.parent(fn);
  const list =
    methodName(ev.tree, site) === 'forEach' && !frameOf(fn, parent) ? ev.briefly(site + 2, parent) : undefined;
  if (list?.kind !== 'list' || list.items.length > LIMITS.writes) return [];
  // The frames of one loop differ in their site, as those of separate calls do.
  return list.items.map((item) => ({
    fn,
    parent,
    args: () => ({ ...list, items: [item] }),
    receiver: undefined,
    site: item().node,
    caller: undefined,
  }));
}

/** A constructor that only one place calls needs no assumption. */
const onlyConstruction = tabled((ev, fn: Node): Frame | null => {
  if (ev.tree.kind(fn) === Kind.Function && !isConstructor(ev, fn)) return null;
  const callers = callersOf(ev, fn).filter((caller) => !caller.inferred);
  return callers.length === 1 && callers[0]!.frames.length === 1 ? callers[0]!.frames[0]! : null;
}, null);

function givenArguments(ev: Evaluator, fn: Node, frame: Frame | undefined): List | undefined {
  const own = frameOf(fn, frame)?.args ?? ev.assumedFrame(fn)?.args;
  if (own) return own();
  const outer = frameAround(ev, frame, fn);
  return (
    firstAnswer(ev, (one) => one.argumentsOf?.(ev, fn, outer)) ??
    argumentsInPlace(ev, fn, outer) ??
    onlyConstruction(ev, fn)?.args?.()
  );
}

export function parameterOf(
  ev: Evaluator,
  fn: Node,
  index: number,
  frame: Frame | undefined,
  rest: boolean,
  node: Node,
): Value {
  const args = givenArguments(ev, fn, frame);
  if (!args) return { kind: 'parameter', fn, index, rest, node };
  return rest ? sliceOf(args, index) : elementAt(ev, args, literal(index), node);
}

/** The value of `arguments`. */
export function argumentsOf(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  let fn = ev.tree.enclosing(node, Kind.Function);
  while (ev.tree.has(fn, Flag.Arrow)) fn = ev.tree.enclosing(fn, Kind.Function);
  return fn ? parameterOf(ev, fn, 0, frame, true, node) : unknown(node);
}
