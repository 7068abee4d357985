// What the users of a function or a component set its switches to.
import { returnedFrom } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf } from '../../syntax/shapes.ts';
import { type Condition, isPlainlyWrapped, type Switch, switchAt } from './switches.ts';

/** Whether a use can meet a condition; or the condition on its own users that decides it. */
export type Verdict = boolean | Condition;

const ABSENT = 0;
const UNKNOWN = -1;

const plainKey = (key: string): string => key.replaceAll('-', '').toLowerCase();

function entryIn({ tree }: Evaluator, object: Node, key: string): Node {
  if (!object || tree.kind(object) === Kind.Null || tree.kind(object) === Kind.Undefined) return ABSENT;
  if (tree.kind(object) !== Kind.Object) return UNKNOWN;
  let value = ABSENT;
  for (const entry of tree.children(object)) {
    if (tree.kind(entry) === Kind.Spread || tree.has(entry, Flag.Computed)) value = UNKNOWN;
    else if (plainKey(tree.text(entry)) === plainKey(key)) value = tree.has(entry, Flag.Getter) ? UNKNOWN : entry + 1;
  }
  return value;
}

/** Vue hands a component's undeclared attributes on to the element at its root. */
function isRootElement(ev: Evaluator, element: Node): boolean {
  let node = element;
  while ([Kind.Sequence, Kind.Conditional].includes(ev.tree.kind(ev.tree.parent(node)))) node = ev.tree.parent(node);
  return returnedFrom(ev, node) !== 0;
}

/** Vue's `createVNode` may have lost its name, but a library call on a component in a list of children is one. */
function isListedChild(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  const isListed = tree.kind(call) === Kind.Call && tree.kind(tree.parent(call)) === Kind.Array;
  return isListed && !behaviourAt(ev, call) && ev.origins.isLibrary(definitionOf(ev, call + 1));
}

function givenAt(ev: Evaluator, site: Node, { position, key, isVueProp }: Switch): Node {
  const { tree } = ev;
  const use = behaviourAt(ev, tree.parent(site)) === 'unwrap' ? tree.parent(site) : site;
  const call = tree.parent(use);
  if (callOf(tree, use) && !isVueProp) {
    if (tree.children(call, 1).some((given) => tree.kind(given) === Kind.Spread)) return UNKNOWN;
    return key ? entryIn(ev, argument(tree, call, position), key) : argument(tree, call, position);
  }
  const isElement = behaviourAt(ev, call) === 'element' || (isVueProp && isListedChild(ev, call));
  if (!isElement || argument(tree, call, 0) !== use || position > 0 || !key) return UNKNOWN;
  const prop = entryIn(ev, argument(tree, call, 1), key);
  return prop === ABSENT && isVueProp && isRootElement(ev, call) ? UNKNOWN : prop;
}

function meets(ev: Evaluator, given: Node, condition: Condition): Verdict {
  const { tree } = ev;
  const { of, holds, equals } = condition;
  if (given === UNKNOWN) return true;
  const value = given === ABSENT || tree.kind(given) === Kind.Undefined ? of.fallback : given;
  const asTruth = (isTrue: boolean): boolean => (equals === undefined && isTrue) === holds;
  switch (value ? tree.kind(value) : Kind.Undefined) {
    case Kind.Undefined:
    case Kind.Null:
    case Kind.False:
      return asTruth(false);
    case Kind.True:
    case Kind.Function:
    case Kind.Object:
    case Kind.Array:
      // A Vue prop's default may be a function that makes it.
      return (of.isVueProp && value !== given && tree.kind(value) === Kind.Function) || asTruth(true);
    case Kind.String:
      if (equals !== undefined) return (tree.text(value) === equals) === holds;
      // An attribute without a value is `""`, which Vue reads as true.
      return !tree.text(value) || holds;
    default: {
      const outer = switchAt(ev, value);
      if (!outer || (of.fallback && meets(ev, ABSENT, condition) !== false)) return true;
      return { ...condition, of: outer };
    }
  }
}

/** `site` refers to the switch's owner, and stands in the code at `root`. It is 0 for a use that is not in sight. */
export function verdictsAt(ev: Evaluator, root: Node, site: Node, condition: Condition): Verdict[] {
  const { tree, bindings } = ev;
  if (!site) return [true];
  const { of } = condition;
  const isAlias = site === root || (tree.parent(site) === root && isPlainlyWrapped(ev, site, of.isVueProp));
  if (isAlias && behaviourAt(ev, root) !== 'element' && tree.kind(site) !== Kind.Property)
    return [{ ...condition, of: { ...of, owner: root } }];
  // `{save}=useOrders()` is used wherever `save` is.
  const taken = tree.kind(site) === Kind.Property ? bindings.of(site + 1) : 0;
  return (taken ? bindings.reads(taken) : [site]).map((use) => meets(ev, givenAt(ev, use, of), condition));
}
