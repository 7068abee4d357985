// What one use of a function or a component gives for one of its switches.
import { returnedFrom } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, mentions, methodName, propertyValue } from '../../syntax/shapes.ts';
import { attributeAround, keyOf, type Switch, switchAt } from './switches.ts';
import { plainName } from './templates.ts';

/** An expression, one of the two values below, or a switch of the user's own that it hands on. */
export type Given = Node | Switch;

export const ABSENT = 0;
export const UNKNOWN = -1;

const isSameKey = (written: string, key: string): boolean =>
  written === key || (written.includes('-') && plainName(written) === plainName(key));

/** The parts that an object is put together from: entries, and whole objects that are spread into it. */
function partsOf(ev: Evaluator, object: Node): Node[] | undefined {
  const { tree } = ev;
  if (tree.kind(object) === Kind.Object)
    return tree.children(object).map((entry) => (tree.kind(entry) === Kind.Spread ? entry + 1 : entry));
  const isMerged = behaviourAt(ev, object) === 'merge' || methodName(tree, object) === 'assign';
  return isMerged ? tree.children(object, 1) : undefined;
}

function entryIn(ev: Evaluator, object: Node, key: string): Given[] {
  const { tree } = ev;
  if (!object || tree.kind(object) === Kind.Null || tree.kind(object) === Kind.Undefined) return [ABSENT];
  if (tree.kind(object) === Kind.Property) {
    if (tree.has(object, Flag.Computed)) return [UNKNOWN];
    return [isSameKey(tree.text(object), key) ? (tree.has(object, Flag.Getter) ? UNKNOWN : object + 1) : ABSENT];
  }
  const parts = partsOf(ev, object);
  if (!parts) {
    const whole = switchAt(ev, object);
    return [whole && whole.without?.includes(key) ? ABSENT : keyOf(ev, whole, key, 0) || UNKNOWN];
  }
  let given: Given[] = [ABSENT];
  for (const part of parts) {
    const own = entryIn(ev, part, key);
    // What is spread in may lack the key, and so leaves what came before.
    if (own.every((one) => typeof one === 'number' && one > ABSENT)) given = own;
    else if (own[0] !== ABSENT) given = given[0] === ABSENT ? own : [...given, ...own];
  }
  return given;
}

/** Vue 3 hands a component's undeclared attributes on to the element at its root. */
function isRootElement(ev: Evaluator, element: Node): boolean {
  let node = element;
  while ([Kind.Sequence, Kind.Conditional].includes(ev.tree.kind(ev.tree.parent(node)))) node = ev.tree.parent(node);
  return returnedFrom(ev, node) !== 0;
}

/** Vue's functions may have lost their names: `[createVNode(Card)]` and `(openBlock(),createBlock(Card))`. */
function isVueElement(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  const parent = tree.parent(call);
  const isBlock = tree.kind(parent) === Kind.Sequence && tree.kind(parent + 1) === Kind.Call && call !== parent + 1;
  const isPlaced = tree.kind(call) === Kind.Call && (isBlock || tree.kind(parent) === Kind.Array);
  return isPlaced && !behaviourAt(ev, call) && ev.origins.of(definitionOf(ev, call + 1)) !== 'app';
}

/** A screen that tests a prop which its one route does not give gets it another way, as from a layout that clones it. */
function isOnlyRouted({ tree, bindings }: Evaluator, use: Node): boolean {
  return (
    tree.is(tree.parent(tree.parent(use)), Kind.Property, 'element') && bindings.reads(bindings.of(use)).length === 1
  );
}

/** Vue 2's `h("Card",{attrs:{…}},children)`, where the data may be left out. */
function givenToTag(ev: Evaluator, tag: Node, key: string): Given[] {
  const { tree } = ev;
  const data = tree.next(tag);
  if (!data || tree.kind(data) === Kind.Array) return [ABSENT];
  if (tree.kind(data) !== Kind.Object || propertyValue(tree, data, 'model')) return [UNKNOWN];
  return entryIn(ev, propertyValue(tree, data, 'props') || propertyValue(tree, data, 'attrs'), key);
}

/** An Angular template lists the name of every input that it binds in its `consts`. */
function givenToDependency({ tree }: Evaluator, site: Node, key: string): Given {
  const definition = tree.kind(tree.parent(site)) === Kind.Array ? tree.enclosing(site, Kind.Object) : 0;
  if (!propertyValue(tree, definition, 'selectors')) return UNKNOWN;
  return mentions(tree, propertyValue(tree, definition, 'consts'), key) ? UNKNOWN : ABSENT;
}

/** Everything that may be given where `site` refers to a switch's owner. */
export function givenAt(ev: Evaluator, site: Node, { position, key, style }: Switch): Given[] {
  const { tree } = ev;
  if (style === 'angular') return [givenToDependency(ev, site, key)];
  const isVue = style === 'vue';
  if (tree.kind(site) === Kind.String) return isVue ? givenToTag(ev, site, key) : [UNKNOWN];
  const use = behaviourAt(ev, tree.parent(site)) === 'unwrap' ? tree.parent(site) : site;
  const call = tree.parent(use);
  if (callOf(tree, use) && !isVue) {
    if (tree.children(call, 1).some((given) => tree.kind(given) === Kind.Spread)) return [UNKNOWN];
    return key ? entryIn(ev, argument(tree, call, position), key) : [argument(tree, call, position)];
  }
  const isElement = behaviourAt(ev, call) === 'element' || (isVue && isVueElement(ev, call));
  if (!isElement || argument(tree, call, 0) !== use || position > 0 || !key || isOnlyRouted(ev, use)) return [UNKNOWN];
  const given = entryIn(ev, argument(tree, call, 1), key);
  const isInherited = given[0] === ABSENT && isVue && isRootElement(ev, call);
  return isInherited ? [ABSENT, attributeAround(ev, call, key) || UNKNOWN] : given;
}
