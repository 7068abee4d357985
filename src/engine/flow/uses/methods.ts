// A method is called on the value, or on the list, promise or observable that holds it.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import {
  ARRAY_METHODS,
  DELIVERS,
  ONE_ELEMENT,
  SAME_DATA,
  SAME_LIST,
  STRING_METHODS,
  VISITS_ELEMENTS,
} from '../../lexicon/data-words.ts';
import { type Node, Kind } from '../../syntax/kinds.ts';
import { propertyValue, methodName, argument, mentions, returnsOf, outcomeOf, callOf } from '../../syntax/shapes.ts';
import { findIn } from '../subtrees.ts';
import { giveToFunction } from './callees.ts';
import { visit, asCallee, readPathAt } from './calls.ts';
import { Flow, ELEMENT, ENVELOPE, RESULT } from './graph.ts';
import { hintMethod } from './hints.ts';
import { throughSplit } from './text-parts.ts';

function subscribe(flow: Flow, call: Node, observer: Node): void {
  const { tree } = flow.ev;
  const callback = tree.kind(observer) === Kind.Object ? propertyValue(tree, observer, 'next') : observer;
  const isGiven = callback !== 0 && tree.kind(callback) !== Kind.Null && tree.kind(callback) !== Kind.Undefined;
  if (isGiven) giveToFunction(flow.unwrapped(), callback, 0, call);
  if (!isGiven || methodName(tree, call) !== 'then') flow.to(call);
}

/** RxJS operators have lost their names. One whose function gives something, other than a test, is taken to map. */
function maps(ev: Evaluator, operator: Node): boolean {
  const { tree } = ev;
  const fn = argument(tree, operator, 0);
  if (
    tree.kind(fn) !== Kind.Function ||
    (mentions(tree, definitionOf(ev, operator + 1), 'unsubscribe') && tree.size(fn) > 1 && isErrorHandler(ev, operator))
  )
    return false;
  const results = returnsOf(tree, fn).map((result) => outcomeOf(tree, result));
  const isEffect = (result: Node): boolean =>
    [Kind.Return, Kind.Unary, Kind.Binary].includes(tree.kind(result)) ||
    /^(?:next|set|log)$/.test(methodName(tree, result)) ||
    tree.kind(tree.parent(result)) === Kind.Assign;
  return results.length > 0 && !results.every(isEffect) && tree.next(fn + 1) !== 0;
}

/** `catchError` is the operator that calls itself. */
function isErrorHandler(ev: Evaluator, operator: Node): boolean {
  const { tree, bindings } = ev;
  const definition = definitionOf(ev, operator + 1);
  const isSelf = (node: Node): boolean =>
    bindings.of(node) !== 0 && callOf(tree, node) !== 0 && definitionOf(ev, node) === definition;
  return tree.kind(definition) === Kind.Function && findIn(tree, definition, isSelf) > 0;
}

/** The value enters a pipe at an operator, or leaves it when there is none. */
export function throughPipe(flow: Flow, pipe: Node, from: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  for (let operator = from; operator; operator = tree.next(operator)) {
    const fn = argument(tree, operator, 0);
    if (tree.kind(fn) === Kind.Function && !isErrorHandler(ev, operator)) giveToFunction(flow.unwrapped(), fn, 0, 0);
    if (maps(ev, operator)) return;
  }
  flow.to(pipe);
}

function onList(flow: Flow, call: Node, name: string): void {
  const callback = argument(flow.ev.tree, call, 0);
  if (name === 'reduce') return visit(flow, call, callback, 1);
  if (VISITS_ELEMENTS.has(name) && callback) visit(flow, call, callback, 0);
  if (/^(?:sort|toSorted)$/.test(name) && callback) visit(flow, call, callback, 1);
  if (SAME_LIST.has(name) || name === 'flat' || name === 'toArray') flow.to(call);
  if (ONE_ELEMENT.has(name)) flow.read(ELEMENT, call)?.to(call);
  if (name === 'entries') flow.read(ELEMENT, call)?.wrap(ELEMENT, '1').to(call);
  if (ARRAY_METHODS.has(name)) flow.hint(call, (shape) => shape.types.add('array'));
}

export function throughMethod(flow: Flow, call: Node, name: string): void {
  const { tree } = flow.ev;
  const first = argument(tree, call, 0);
  if (DELIVERS.has(name) || name === 'success') return subscribe(flow, call, first);
  if (name === 'pipe') return throughPipe(flow, call, first);
  if (name === 'json' && flow.wraps[0] === ENVELOPE) return flow.read('data', call)?.to(call);
  if (SAME_DATA.has(name) || /^(?:fail|always|clone|toJSON|promise)$/.test(name)) return flow.to(call);
  if (name === 'call') return asCallee(flow, call);
  if (name === 'bind') return flow.to(call);
  // oboe's `.node("orders[*]", callback)`
  if (name === 'node' && tree.kind(first) === Kind.String) {
    const part = readPathAt(flow, tree.text(first).replace(/^!\.?/, '').replaceAll('*', '0'), first);
    if (tree.text(first).includes('['))
      readPathAt(flow, tree.text(first).replace(/^!\.?|\[.*/g, ''), first)?.hint(first, (shape) =>
        shape.types.add('array'),
      );
    if (part) giveToFunction(part, tree.next(first), 0, 0);
    return flow.to(call);
  }
  if (name === 'get') {
    const held =
      tree.kind(first) === Kind.String
        ? readPathAt(flow, tree.text(first), first)
        : first
          ? flow.read(flow.isBare ? RESULT : ELEMENT, call)
          : flow.unwrapped();
    return held?.to(call);
  }
  hintMethod(flow, call, name);
  if (STRING_METHODS.has(name)) throughSplit(flow, call);
  onList(flow, call, name);
}
