// The places that a call's result and a callback's parameters stand for.
import { behaviourAt, behaviourOfFunction } from '../../evaluate/behaviours.ts';
import { awaitedBefore, finalValue, generatorIn, stateMachineIn } from '../../evaluate/coroutines.ts';
import { appFunction } from '../../flow/app-functions.ts';
import { DELIVERS, LOADERS, ONE_ELEMENT, SAME_DATA, SAME_LIST, VISITS_ELEMENTS } from '../../lexicon/data-words.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';

/** A reply among what a call is given: `useQuery({queryFn})`, `useSWR(key, load)`, `firstValueFrom(request)`. */
function replyAmong(places: Places, call: Node): Place | undefined {
  const { tree, ev } = places;
  for (const given of tree.children(call, 1).slice(0, 3)) {
    const kind = tree.kind(given);
    const loaders =
      kind === Kind.Object
        ? LOADERS.map((name) => propertyValue(tree, given, name))
        : [kind === Kind.Call || kind === Kind.Function || kind === Kind.Sequence ? given : appFunction(ev, given)];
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
  else if (initial && initial.kind !== 'foreign') state.sources = [initial];
  return state;
}

export function placeOfCall(places: Places, call: Node): Place | undefined {
  const { tree, ev } = places;
  const requests = places.requestsAt.get(call);
  if (requests) return Object.assign(places.add('reply', call), { requests });
  if (tree.kind(call) === Kind.New) return undefined;
  const first = argument(tree, call, 0);
  const machine = stateMachineIn(ev, call);
  if (machine) return places.best(returnsOf(tree, machine).map((returned) => finalValue(ev, returned)));
  const generator = generatorIn(ev, tree.last(call));
  if (generator) return places.resultOf(generator);
  switch (tree.kind(call + 1) === Kind.Function ? behaviourOfFunction(ev, call + 1) : behaviourAt(ev, call)) {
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
    const isLoader = callee.root.kind === 'reply' && !(isMethod && callee.key === methodName(tree, call));
    return !first || isLoader ? callee : undefined;
  }
  // Vue's `computed(getter)` and `ref(first)`, and selectors.
  if (!first || tree.next(first) || isMethod) return undefined;
  return tree.kind(first) === Kind.Function ? places.of(first) : ofState(places, call, first);
}

/** What a callback is given by `list.map(…)`, `promise.then(…)` or a template's `renderList(list, …)`. */
export function placeOfCallback(places: Places, fn: Node, parameter: Node): Place | undefined {
  const { tree } = places;
  const isObserver = tree.is(fn - 1, Kind.Property, 'next') && tree.parent(fn) === fn - 1;
  const given = isObserver ? tree.parent(fn - 1) : fn;
  const call = tree.parent(given);
  if (tree.kind(call) !== Kind.Call || given === call + 1) return undefined;
  const method = places.ev.bindings.of(call + 1) ? '' : methodName(tree, call);
  const position = tree.position(parameter);
  const first = tree.next(call + 1);
  if (given === first) {
    if (DELIVERS.has(method)) return position ? undefined : places.of(call + 2);
    const visits = method === 'reduce' ? position === 1 : !position || method === 'sort' || method === 'toSorted';
    return visits && (VISITS_ELEMENTS.has(method) || method === 'reduce')
      ? places.elementOf(places.of(call + 2))
      : undefined;
  }
  const rendersList = method === '_l' || (!method && tree.kind(tree.parent(call)) === Kind.Call);
  return rendersList && !position && given === tree.next(first) && !tree.next(given)
    ? places.elementOf(places.of(first))
    : undefined;
}
