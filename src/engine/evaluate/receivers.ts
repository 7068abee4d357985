import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { alternativesOf, choose, preferring } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import {
  isNullish,
  isOpaque,
  unknown,
  type Frame,
  type FunctionValue,
  type Option,
  type Value,
} from '../values/value.ts';
import { aliasesOf } from './aliases.ts';
import { classOfDescriptors, isBuilt, isConstructor, subclassesOf } from './classes.ts';
import { definitionOf } from './definitions.ts';
import { tabled, type Evaluator } from './evaluator.ts';
import { extensionWith, isExtension } from './extensions.ts';
import { frameAround, frameOf } from './frames.ts';
import { instantiate } from './instances.ts';
import { firstAnswer } from './semantics.ts';

/** Keys under which Vue and Pinia keep functions whose `this` is the whole component or store. */
const GROUPS = new Set(['methods', 'computed', 'watch', 'actions', 'getters']);

/** What a function's place says of its `this`: an instance of a class, or the value of an expression. */
type Owner = { readonly instanceOf: Node } | { readonly expression: Node };

function ownerOfProperty(ev: Evaluator, property: Node): Owner | undefined {
  const { tree } = ev;
  const holder = tree.parent(property);
  if (tree.kind(holder) === Kind.Class) {
    return tree.has(property, Flag.Static) ? { expression: holder } : { instanceOf: holder };
  }
  if (extensionWith(ev, holder)) return { instanceOf: tree.parent(holder) };
  // Ember keeps a class's actions one level down.
  if (tree.is(holder - 1, Kind.Property, 'actions') && extensionWith(ev, tree.parent(holder - 1)))
    return { instanceOf: tree.parent(tree.parent(holder - 1)) };
  const list = tree.parent(holder);
  const lowered = tree.kind(list) === Kind.Array ? classOfDescriptors(ev, list) : 0;
  if (lowered)
    return tree.position(list) === 3 && tree.kind(tree.parent(list)) === Kind.Call
      ? { expression: lowered }
      : { instanceOf: lowered };
  const isMethod = tree.kind(property + 1) === Kind.Function && !tree.has(property + 1, Flag.Arrow);
  const isLoweredAsync = tree.kind(property + 1) === Kind.Call && tree.kind(property + 2) === Kind.Function;
  if (!isMethod && !isLoweredAsync) return undefined;
  if (tree.kind(list) === Kind.Assign && tree.is(list + 1, Kind.Member, 'prototype'))
    return { instanceOf: definitionOf(ev, list + 2) };
  // `watch:{x:{handler(){…}}}` is one level deeper than `methods:{load(){…}}`.
  for (const group of [list, tree.parent(tree.parent(list))]) {
    if (tree.kind(group) === Kind.Property && GROUPS.has(tree.text(group))) return { expression: tree.parent(group) };
  }
  return { expression: holder };
}

function ownerAt(ev: Evaluator, node: Node): Owner | undefined {
  const { tree } = ev;
  if (tree.kind(node) === Kind.Property) return ownerOfProperty(ev, node);
  if (tree.kind(node) !== Kind.Function || tree.has(node, Flag.Arrow)) return undefined;
  const parent = tree.parent(node);
  if (
    tree.kind(parent) === Kind.Assign &&
    tree.kind(parent + 1) === Kind.Member &&
    tree.kind(parent + 2) !== Kind.This
  ) {
    const target = definitionOf(ev, parent + 2);
    return tree.is(target, Kind.Member, 'prototype')
      ? { instanceOf: definitionOf(ev, target + 1) }
      : { expression: parent + 2 };
  }
  return tree.kind(parent) !== Kind.Property && isConstructor(ev, node) ? { instanceOf: node } : undefined;
}

/** A class and those below it that are really built. A base class is left out, as its paths are not whole. */
const concreteClasses = tabled((ev, node: Node): Node[] => {
  const family = new Set([node]);
  for (const member of family) {
    for (const subclass of subclassesOf(ev, member)) family.add(subclass);
    if (family.size > LIMITS.subclasses) return [node];
  }
  return [...family].filter((member) => !subclassesOf(ev, member).length || isBuilt(ev, member));
});

export function anyInstance(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  const kind = ev.tree.kind(node);
  if (kind !== Kind.Class && kind !== Kind.Function && !isExtension(ev, node)) return unknown(node);
  const options = concreteClasses(ev, node).map((branch): Option => {
    const of: FunctionValue = { kind: 'function', node: branch, frame: frameAround(ev, frame, branch) };
    return { value: instantiate(ev, of, undefined, branch), when: [{ key: `this${node}`, branch, subject: of }] };
  });
  return options.length ? choose(options) : unknown(node);
}

/** An object of methods that is spread into others, whose further members only a caller can tell. */
const isMixin = tabled(
  (ev, object: Node): boolean =>
    ev.tree.kind(object) === Kind.Object &&
    ev.tree.children(object).every((entry) => ev.tree.kind(entry + 1) === Kind.Function) &&
    aliasesOf(ev, object).some((alias) => ev.tree.kind(ev.tree.parent(alias)) === Kind.Spread),
);

/** Lowered code passes `this` through functions that are no methods, so those are looked past. */
export function evaluateThis(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  for (let around = tree.parent(node); around; around = tree.parent(around)) {
    const kind = tree.kind(around);
    const takesReceiver = kind === Kind.Function && !tree.has(around, Flag.Arrow);
    if (takesReceiver) {
      const given = (frameOf(around, frame) ?? ev.assumedFrame(around))?.receiver?.();
      const usable = given && preferring(given, (one) => !isOpaque(one) && !isNullish(one));
      if (usable && alternativesOf(usable).every((one) => !isOpaque(one) && !isNullish(one) && one.kind !== 'module'))
        return usable;
    }
    const owner = takesReceiver || kind === Kind.Property ? ownerAt(ev, around) : undefined;
    if (!owner) continue;
    if ('expression' in owner) {
      const own = ev.valueOf(owner.expression, frameAround(ev, frame, owner.expression));
      if (!isMixin(ev, owner.expression) || kind !== Kind.Property) return own;
      const receiver: Value = { kind: 'parameter', fn: around + 1, index: -1, rest: false, node };
      return { kind: 'merged', parts: [() => receiver, () => own], node: 0, frame: undefined };
    }
    const framed = frameOf(owner.instanceOf, frame) ?? frameOf(around + 1, frame);
    return framed?.receiver?.() ?? anyInstance(ev, owner.instanceOf, frame);
  }
  return firstAnswer(ev, (one) => one.thisAt?.(ev, node)) ?? unknown(node);
}
