// One pass over the app's code that notes what is read from each place, and what flows into it.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { setterReads } from '../../evaluate/modelled.ts';
import { appFunction } from '../../flow/app-functions.ts';
import { svelteComponent } from '../../flow/svelte-components.ts';
import { shippedName } from '../../flow/written-names.ts';
import { IDENTITY_FIELD } from '../../lexicon/data-words.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, parametersOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { RequestFact } from '../requests/request.ts';
import { appended, type Place } from './place.ts';
import { isBlank, Places, readsRef } from './places.ts';

function flow(places: Places, value: Node, target: () => Place | undefined): void {
  const source = isBlank(places.tree, value) ? undefined : places.of(value);
  const into = source && source.root.kind !== 'foreign' ? target() : undefined;
  if (source && into && into !== source && into.kind !== 'foreign') into.sources = appended(into.sources, source);
}

function noteRead(owner: Place | undefined, read: Node): void {
  if (owner && owner.kind !== 'foreign') owner.reads = appended(owner.reads, read);
}

/** `{order: x}` names `x`, and so does `{orderId: x.id}`. */
function noteName(places: Places, key: string, value: Node): void {
  const { tree } = places;
  const kind = tree.kind(value);
  if (key.length < 3) return;
  if (kind === Kind.Member && IDENTITY_FIELD.test(tree.text(value))) {
    if (/.(?:Id|_id|ID)$/.test(key)) places.of(value + 1)?.addName(key.replace(/(?:Id|_id|ID)$/, ''));
  } else if (kind === Kind.Name) places.of(value)?.addName(key);
}

/** Code that was not minified still calls a variable after what it holds. */
function noteVariable(places: Places, name: Node): void {
  const { ev, tree } = places;
  const binding = ev.bindings.of(name);
  if (!binding || ev.bindings.declaration(binding) !== name) return;
  const written = shippedName(ev, binding);
  const isCode = tree.kind(ev.bindings.definition(binding)) === Kind.Function;
  if (written && !isCode) places.of(name)?.addName(written);
}

/** `/orders/${x.id}` names `x`. */
function noteAddress(places: Places, member: Node): void {
  const { tree } = places;
  const wrapped = tree.kind(tree.parent(member)) === Kind.Call && tree.kind(member - 1) === Kind.Global;
  const hole = wrapped ? tree.parent(member) : member;
  const joins = tree.kind(tree.parent(hole));
  // Babel's `"/orders/".concat(x.id)` also has the string just before the hole.
  if (tree.kind(hole - 1) !== Kind.String || (joins !== Kind.Template && joins !== Kind.Sum && joins !== Kind.Call))
    return;
  const noun = /\/([a-z][\w-]+)\/$/i.exec(tree.text(hole - 1))?.[1];
  if (noun) places.of(member + 1)?.addName(`/${noun}`);
}

function noteArguments(places: Places, call: Node): void {
  const { ev, tree } = places;
  const behaviour = behaviourAt(ev, call);
  if (behaviour === 'state') {
    const state = (): Place | undefined => places.elementOf(places.of(call));
    for (const setter of setterReads(ev, call)) {
      const parent = tree.parent(setter);
      if (callOf(tree, setter)) flow(places, argument(tree, parent, 0), state);
      else if (methodName(tree, parent) === 'then') flow(places, parent + 2, state);
    }
  } else if (behaviour === 'element') {
    const props = argument(tree, call, 1);
    const component = tree.kind(props) === Kind.Object ? appFunction(ev, argument(tree, call, 0)) : 0;
    const given = component && tree.next(component + 1) ? places.ofTarget(component + 1) : undefined;
    if (!given) return;
    given.addName(PROPS);
    for (const entry of tree.children(props)) {
      const key = tree.text(entry);
      if (key && key !== 'children' && tree.kind(entry + 1) !== Kind.Function)
        flow(places, entry + 1, () => places.member(given, key, entry));
    }
  } else if (!behaviour) noteCall(places, call);
}

/** The name given to a component's first parameter. */
export const PROPS = 'props';

function noteCall(places: Places, call: Node): void {
  const { ev, tree } = places;
  const first = tree.next(call + 1);
  if (!first) return;
  const method = methodName(tree, call);
  if ((method === 'set' || method === 'next') && !tree.next(first))
    return flow(places, first, () => places.of(call + 2));
  if (method === 'push') return flow(places, first, () => places.elementOf(places.of(call + 2)));
  // Backbone, Immutable and Parse keep fields behind `get("name")`.
  if (method === 'get' && tree.kind(first) === Kind.String && !tree.next(first) && /^[a-z]\w+$/.test(tree.text(first)))
    return noteRead(places.of(call + 2), first);
  const fn = appFunction(ev, call + 1);
  if (!fn || tree.size(fn) < 6) return;
  let given = first;
  for (const parameter of parametersOf(tree, fn)) {
    if (!given) break;
    if (tree.kind(given) !== Kind.Function) flow(places, given, () => places.ofTarget(parameter));
    given = tree.next(given);
  }
}

/** `x.length` and `x.value.name` say nothing of the fields of `x`. */
function isBuiltIn(tree: Tree, member: Node): boolean {
  const name = tree.text(member);
  return (
    name === 'length' ||
    (name === 'value' && tree.kind(member - 1) === Kind.Member && tree.parent(member) === member - 1)
  );
}

function visit(places: Places, node: Node): void {
  const { tree } = places;
  const kind = tree.kind(node);
  if (kind === Kind.Member) {
    if (tree.has(node, Flag.Linked) || isBuiltIn(tree, node)) return;
    const owner = places.of(node + 1);
    if (owner && !readsRef(places.ev, node, owner)) noteRead(owner, node);
    if (IDENTITY_FIELD.test(tree.text(node))) noteAddress(places, node);
  } else if (kind === Kind.Property) {
    const holder = tree.parent(node);
    if (tree.kind(holder) === Kind.ObjectPattern) noteRead(places.ofPattern(holder), node);
    else noteName(places, tree.text(node), node + 1);
  } else if (kind === Kind.Name) {
    noteVariable(places, node);
  } else if (kind === Kind.Call) {
    noteArguments(places, node);
  } else if (kind === Kind.Assign && tree.text(node) === '=' && !places.ev.bindings.of(node + 1)) {
    const target = tree.kind(node + 1);
    if (target === Kind.Member || target === Kind.Index) flow(places, tree.next(node + 1), () => places.of(node + 1));
  }
}

/** A place with one source is that source. With several it may be a helper for anything, and stays apart. */
function joinSoleSources(places: Places): void {
  for (const place of places.all) {
    if (place.self !== place || !place.sources) continue;
    const sources = new Set(place.sources.map((source) => source.self));
    sources.delete(place);
    const literals = [...sources].filter((source) => source.kind === 'literal');
    const others = [...sources].filter((source) => source.kind !== 'literal');
    place.sources = others;
    if (place.kind !== 'parameter' || sources.size === 1) for (const literal of literals) places.join(literal, place);
    else if (literals.length) continue;
    if (others.length !== 1 || others[0]!.root === place) continue;
    place.sources = undefined;
    places.join(place, others[0]!);
  }
}

export function findPlaces(ev: Evaluator, requests: readonly RequestFact[]): Places {
  const places = new Places(ev, requests);
  for (const [first, after] of ev.origins.appRanges) {
    for (let node = first; node < after; node++) visit(places, node);
  }
  for (const made of ev.tree.all(Kind.Class)) {
    const { instance = 0 } = svelteComponent(ev, made) ?? {};
    if (instance) places.ofTarget(ev.tree.child(instance, 1))?.addName(PROPS);
  }
  joinSoleSources(places);
  return places;
}
