// The place that a call's result stands for.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import { awaitedBefore } from '../../evaluate/coroutines.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { LOADERS, ONE_ELEMENT, SAME_DATA, SAME_LIST } from '../../models/data-words.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';

/** The app's one function that is stored under a name, as a service's method is. */
const onlyMethodNamed = tabled((ev, name: string): Node => {
  const { tree } = ev;
  if (name.length < 7) return 0;
  const methods = tree
    .named(name, Kind.Property)
    .filter((entry) => tree.kind(tree.parent(entry)) !== Kind.ObjectPattern && tree.kind(entry + 1) === Kind.Function);
  return methods.length === 1 && !ev.origins.isLibrary(methods[0]!) ? methods[0]! + 1 : 0;
});

const functionOfBinding = tabled((ev, binding: number): Node => {
  const definition = definitionOf(ev, ev.bindings.definition(binding));
  const isWrapped = behaviourAt(ev, definition) === 'identity';
  const fn = isWrapped ? definitionOf(ev, argument(ev.tree, definition, 0)) : definition;
  return ev.tree.kind(fn) === Kind.Function && !ev.origins.isLibrary(fn) ? fn : 0;
});

/** The app's function that an expression plainly names, otherwise 0. */
export function appFunction(ev: Evaluator, callee: Node): Node {
  const { tree, bindings } = ev;
  const binding = bindings.of(callee);
  if (binding) return functionOfBinding(ev, binding);
  if (tree.kind(callee) === Kind.Function) return callee;
  if (tree.kind(callee) !== Kind.Member) return 0;
  const holder = bindings.of(callee + 1) ? definitionOf(ev, callee + 1) : 0;
  const own = tree.kind(holder) === Kind.Object ? propertyValue(tree, holder, tree.text(callee)) : 0;
  return tree.kind(own) === Kind.Function ? own : onlyMethodNamed(ev, tree.text(callee));
}

/** A reply among what a call is given: `useQuery({queryFn})`, `useSWR(key, load)`, `firstValueFrom(request)`. */
function replyAmong(places: Places, call: Node): Place | undefined {
  const { tree, ev } = places;
  for (const given of tree.children(call, 1).slice(0, 3)) {
    const kind = tree.kind(given);
    const loaders =
      kind === Kind.Object
        ? LOADERS.map((name) => propertyValue(tree, given, name))
        : [kind === Kind.Call || kind === Kind.Function ? given : appFunction(ev, given)];
    for (const loader of loaders) {
      const place = loader ? places.of(loader) : undefined;
      if (place?.root.kind === 'reply') return place;
    }
  }
  return undefined;
}

function ofMethod(places: Places, call: Node, method: string): Place | undefined {
  const { tree, ev } = places;
  const first = argument(tree, call, 0);
  if (tree.kind(call + 2) === Kind.Global) {
    if (method === 'entries') {
      const entries = places.add('result', call);
      const value = places.elementOf(places.of(first));
      entries.element = value && places.add('member', call, value, 'entry');
      return entries;
    }
    return ['values', 'from', 'resolve', 'parse', 'stringify', 'freeze'].includes(method)
      ? places.of(first)
      : undefined;
  }
  if (SAME_LIST.has(method) || SAME_DATA.has(method)) return places.of(call + 2);
  if (ONE_ELEMENT.has(method)) return places.elementOf(places.of(call + 2));
  if (method === 'then') return (tree.kind(first) === Kind.Function && places.of(first)) || places.of(call + 2);
  if (method === 'sent') return places.of(awaitedBefore(ev, call + 1));
  if (method !== 'map' || tree.kind(first) !== Kind.Function) return undefined;
  const list = places.add('result', call);
  list.element = places.of(first);
  return list;
}

function ofAppFunction(places: Places, fn: Node): Place | undefined {
  const result = places.resultOf(fn);
  if (!result || places.isOpenIn(result, fn)) return undefined;
  if (result.kind !== 'literal' || !places.tree.next(fn + 1)) return result;
  const copy = places.add('literal', result.node);
  copy.literals = [result.node];
  copy.madeIn = fn;
  return copy;
}

/** A holder of state, which starts as its first value. */
function ofState(places: Places, call: Node, first: Node): Place {
  const state = places.add('variable', call);
  const initial = places.best([first]);
  if (initial?.kind === 'literal') state.literals = initial.literals?.slice();
  else if (initial) state.sources = [initial];
  return state;
}

export function placeOfCall(places: Places, call: Node): Place | undefined {
  const { tree, ev } = places;
  const requests = places.requestsAt.get(call);
  if (requests) return Object.assign(places.add('reply', call), { requests });
  if (tree.kind(call) === Kind.New) return undefined;
  const first = argument(tree, call, 0);
  switch (behaviourAt(ev, call)) {
    case 'element':
      return undefined;
    case 'identity':
    case 'unwrap':
    case 'run':
    case 'computed':
      return places.of(first);
    case 'merge':
      return places.best(tree.children(call, 1));
    case 'store':
      return places.of(tree.last(call));
    case 'state': {
      const pair = places.add('result', call, undefined, 'state pair');
      pair.element = ofState(places, call, first);
      return pair;
    }
    case 'signal':
    case 'ref':
      return ofState(places, call, first);
    default:
  }
  const isMethod = tree.kind(call + 1) === Kind.Member && !ev.bindings.of(call + 1);
  const known = (isMethod ? ofMethod(places, call, methodName(tree, call)) : undefined) ?? replyAmong(places, call);
  if (known) return known;
  const fn = appFunction(ev, call + 1);
  if (fn) return ofAppFunction(places, fn);
  // A signal, a store's hook, or a function that a hook gave.
  const callee = places.of(call + 1);
  if (callee && callee.root.kind !== 'foreign') {
    return !first || callee.root.kind === 'reply' ? callee : undefined;
  }
  // Vue's `computed(getter)` and `ref(first)`, and selectors.
  if (!first || tree.next(first) || isMethod) return undefined;
  return tree.kind(first) === Kind.Function ? places.of(first) : ofState(places, call, first);
}
