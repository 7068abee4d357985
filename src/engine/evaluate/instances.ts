import { CLASS_MARKS, type ClassMark } from '../models/functions.ts';
import { addTo } from '../spec/grouping.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, assignedTo, callOf, forEachOwn, methodName } from '../syntax/shapes.ts';
import { alternativesOf, joinStored } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import {
  isNullish,
  isOpaque,
  listOf,
  UNDEFINED,
  unknown,
  type Frame,
  type FunctionValue,
  type Instance,
  type List,
  type Value,
} from '../values/value.ts';
import { changesTo } from './aliases.ts';
import { invoke } from './calls.ts';
import { shapeOf } from './classes.ts';
import { definitionOf } from './definitions.ts';
import { tabled, type Evaluator } from './evaluator.ts';
import { argumentsAt, frameAround, openFrame, parameterOf } from './frames.ts';
import { withWrites } from './later-writes.ts';
import { joinLists, listFrom } from './lists.ts';
import { memberOf } from './members.ts';
import { cellFrom } from './modelled.ts';
import { privateUseAt } from './private-fields.ts';
import { firstAnswer } from './semantics.ts';

const DEEPEST_INHERITANCE = 8;

/** `this`, or what a lowered class keeps it in: `var t=this`, `n=callSuper(this,C)`, `assertThis(n)`. */
function standsForThis(ev: Evaluator, expression: Node, depth = 0): boolean {
  const { tree } = ev;
  const node = definitionOf(ev, expression);
  if (tree.kind(node) === Kind.Logical) return tree.kind(tree.last(node)) === Kind.This;
  if (tree.kind(node) !== Kind.Call || depth > 1) return tree.kind(node) === Kind.This;
  const isHelper = ['', 'call', 'apply'].includes(methodName(tree, node)) || ev.bindings.of(node + 1) !== 0;
  return isHelper && standsForThis(ev, argument(tree, node, 0), depth + 1);
}

/** The values that a class's code stores in its instances, by field: `this.a=v` and `define(this,"a",v)`. */
const fieldsOf = tabled((ev, node: Node): Map<string, Node[]> => {
  const { tree } = ev;
  const fields = new Map<string, Node[]>();
  const add = (name: string, value: Node): void => addTo(fields, name, value);
  const methods = [...shapeOf(ev, node).members.values()].map((member) => member.value);
  for (const root of tree.kind(node) === Kind.Function ? [node, ...methods] : [node]) {
    for (let at = root + 1, after = tree.after(root); at < after; at++) {
      if (tree.kind(at) === Kind.Class) at = tree.after(at) - 1;
      else if (tree.kind(at) === Kind.Assign && tree.kind(at + 1) === Kind.Member) {
        if (standsForThis(ev, at + 2)) add(tree.text(at + 1), assignedTo(tree, at + 1) || at + 1);
      } else if (tree.kind(at) === Kind.Update && tree.kind(at + 2) === Kind.This) add(tree.text(at + 1), at);
      else if (tree.kind(at) === Kind.String && tree.kind(tree.parent(at)) === Kind.Call && tree.next(at)) {
        const call = tree.parent(at);
        const defines = tree.position(at) === 2 && tree.last(call) === tree.next(at) && ev.bindings.of(call + 1) !== 0;
        if (defines && standsForThis(ev, argument(tree, call, 0))) add(tree.text(at), tree.next(at));
      } else {
        const use = privateUseAt(ev, at);
        if (use?.value && standsForThis(ev, use.owner)) add(use.name, use.value);
      }
    }
  }
  return fields;
});

const markOf = tabled((ev, node: Node): ClassMark | undefined => {
  const { members } = shapeOf(ev, node);
  const has = (name: string): boolean => members.has(name) || fieldsOf(ev, node).has(name);
  return CLASS_MARKS.find((mark) => mark.members.some((name) => members.has(name)) && mark.members.every(has));
});

/** What `new` gives. Without `args`, an instance of which nothing is known but its class. */
export function instantiate(ev: Evaluator, of: FunctionValue, args: List | undefined, node: Node): Value {
  const mark = markOf(ev, of.node);
  if (mark?.as === 'cell' && args) return cellFrom(ev, args, node);
  if (mark && mark.as !== 'cell') {
    const [name = '', member] = mark.as.split('.');
    const library: Value = { kind: 'global', name, node };
    const callee: Value = member ? { kind: 'read', of: library, name: member, node } : library;
    return mark.keepsCall && args ? { kind: 'application', callee, args, node, frame: args.frame } : library;
  }
  return { kind: 'instance', of, args: args && (() => args), node, frame: args?.frame };
}

export function superclassOf(ev: Evaluator, of: FunctionValue): Value | undefined {
  const { parent } = shapeOf(ev, of.node);
  if (!parent) return undefined;
  const candidates = alternativesOf(ev.valueOf(parent, frameAround(ev, of.frame, parent)));
  return candidates.find((one) => one.kind === 'function' && one.node !== of.node);
}

/** What a constructor passes up: `super(a)`, `Base.call(this,a)`, `callSuper(this,C,[a])`. */
export function superArguments(ev: Evaluator, initialiser: Node, frame: Frame | undefined): List | undefined {
  const { tree } = ev;
  let call = 0;
  forEachOwn(tree, initialiser, (node) => {
    if (call || (tree.kind(node) !== Kind.Super && tree.kind(node) !== Kind.This)) return;
    const parent = tree.parent(node);
    if (tree.kind(node) === Kind.Super) call = callOf(tree, node);
    else if (tree.kind(parent) === Kind.Call && argument(tree, parent, 0) === node) {
      const third = tree.kind(argument(tree, parent, 2));
      if (
        ['call', 'apply'].includes(methodName(tree, parent)) ||
        (third !== Kind.Empty && tree.kind(node + 1) === Kind.Name)
      )
        call = parent;
    }
  });
  if (!call) return undefined;
  if (tree.kind(call + 1) === Kind.Super) return argumentsAt(ev, call, frame);
  if (methodName(tree, call) === 'call') return listFrom(ev, tree.children(call, 2), call, frame);
  return joinLists([ev.valueOf(tree.last(call), frame)], call, frame);
}

/** A member as one class of the chain gives it, or undefined. `args` are what its constructor gets. */
function memberAt(
  ev: Evaluator,
  self: Instance,
  of: FunctionValue,
  args: Instance['args'],
  name: string,
  depth: number,
): Value | undefined {
  const { tree } = ev;
  const { initialiser, members, mixins = [] } = shapeOf(ev, of.node);
  const receiver = (): Value => self;
  const classFrame = openFrame(of.node, of.frame, receiver);
  const building: Frame = { ...openFrame(initialiser, of.frame, receiver), args, site: self.node };
  const frameFor = (node: Node): Frame => {
    if (tree.contains(initialiser, node)) return building;
    if (tree.contains(of.node, node)) return classFrame;
    const method = [...members.values()].find((member) => tree.contains(member.value, node))?.value ?? node;
    return openFrame(method, of.frame, receiver);
  };
  const member = members.get(name);
  if (member && (member.getter || tree.kind(member.value) === Kind.Function || tree.kind(of.node) === Kind.Function)) {
    const method = ev.valueOf(member.value, tree.kind(of.node) === Kind.Class ? classFrame : of.frame);
    return member.getter ? invoke(ev, method, listOf([]), member.value, undefined, receiver) : method;
  }
  const stored = [
    ...(member && tree.kind(member.value) !== Kind.Empty ? [member.value] : []),
    ...(fieldsOf(ev, of.node).get(name) ?? []),
  ];
  const inherited = (): Value | undefined => {
    const mixed = mixins
      .map((mixin) => memberOf(ev, ev.valueOf(mixin, of.frame), name))
      .find((one) => !isOpaque(one) && !isNullish(one) && !ev.origins.isLibrary(one.node));
    if (mixed) return mixed;
    const parent = depth < DEEPEST_INHERITANCE ? superclassOf(ev, of) : undefined;
    const given =
      parent && !ev.origins.isLibrary(parent.node)
        ? undefined
        : firstAnswer(ev, (one) => one.inherited?.(ev, self, name));
    if (given || parent?.kind !== 'function') return given;
    const passed =
      initialiser && tree.kind(of.node) !== Kind.Call
        ? (): List => superArguments(ev, initialiser, building) ?? listOf([])
        : args;
    return memberAt(ev, self, parent, passed, name, depth + 1);
  };
  if (!stored.length) return inherited();
  const values = (): Value[] => stored.slice(0, LIMITS.writes).map((value) => ev.valueOf(value, frameFor(value)));
  // `this.load = this.load.bind(this)` reads the method that it replaces.
  return ev.once(
    stored[0]!,
    () => joinStored(values(), stored[0]!),
    () => inherited() ?? unknown(stored[0]!, 'cycle'),
  );
}

export function instanceMember(ev: Evaluator, self: Instance, name: string, node: Node): Value | undefined {
  if (name === 'constructor') return self.of;
  // React gives a component's first argument to it as `props`.
  if (name === 'props' && !self.args && shapeOf(ev, self.of.node).members.has('render')) {
    return parameterOf(ev, shapeOf(ev, self.of.node).initialiser || self.of.node, 0, undefined, false, node);
  }
  const own = (): Value => memberAt(ev, self, self.of, self.args, name, 0) ?? { kind: 'read', of: self, name, node };
  return self.args ? withWrites(ev, self.node, self.frame, name, own) : own();
}

/** A member of a superclass, as `super.name` reads it. */
export function inheritedMember(ev: Evaluator, self: Instance, of: FunctionValue, name: string): Value | undefined {
  const parent = superclassOf(ev, of);
  const given =
    parent && !ev.origins.isLibrary(parent.node)
      ? undefined
      : firstAnswer(ev, (one) => one.inherited?.(ev, self, name));
  return given ?? (parent?.kind === 'function' ? memberAt(ev, self, parent, undefined, name, 1) : undefined);
}

export function staticMember(ev: Evaluator, fn: FunctionValue, name: string, node: Node, depth = 0): Value | undefined {
  if (name === 'call' || name === 'apply' || name === 'bind') return undefined;
  if (name === 'prototype') return instantiate(ev, fn, undefined, node);
  const member = shapeOf(ev, fn.node).statics.get(name);
  const own = (): Value => {
    const value = member ? ev.valueOf(member.value, fn.frame) : UNDEFINED;
    return member?.getter ? invoke(ev, value, listOf([]), member.value, undefined, () => fn) : value;
  };
  if (member || changesTo(ev, fn.node).writes.has(name) || changesTo(ev, fn.node).assigned.length) {
    const value = withWrites(ev, fn.node, fn.frame, name, own);
    if (value !== UNDEFINED) return value;
  }
  const parent = depth < DEEPEST_INHERITANCE ? superclassOf(ev, fn) : undefined;
  return parent?.kind === 'function' ? staticMember(ev, parent, name, node, depth + 1) : undefined;
}

/** A class and the app's classes above it, nearest first. */
export const ancestryOf = tabled((ev, node: Node): Node[] => {
  const parent = superclassOf(ev, { kind: 'function', node, frame: undefined });
  return [node, ...(parent && !ev.origins.isLibrary(parent.node) ? ancestryOf(ev, parent.node) : [])];
}, []);

/** An instance of which nothing is known but its class. */
export const someInstance = (ev: Evaluator, made: Node): Value =>
  instantiate(ev, { kind: 'function', node: made, frame: undefined }, undefined, made);
