// Members that scripts add at start-up to what a factory made, or to a part of a namespace: `App.orders.list = …`.
import { Kind, type Node } from '../syntax/kinds.ts';
import { assignedTo, callOf } from '../syntax/shapes.ts';
import { isNullish, type Value } from '../values/value.ts';
import { definitionOf } from './definitions.ts';
import { type Evaluator, tabled } from './evaluator.ts';

const startUpWrites = tabled(({ tree, origins, program }, name: string): Node[] =>
  tree.named(name, Kind.Member).filter((target) => {
    if (!assignedTo(tree, target) || tree.kind(target + 1) === Kind.This || origins.isProven(target)) return false;
    const fn = tree.enclosing(target, Kind.Function);
    return !fn || program.modules.at(fn) !== undefined || callOf(tree, fn) !== 0;
  }),
);

function isSameOwner(ev: Evaluator, one: Node, other: Node): boolean {
  const { tree } = ev;
  const [first, second] = [definitionOf(ev, one), definitionOf(ev, other)];
  if (first === second) return true;
  const isNamed = tree.kind(first) === Kind.Member || tree.kind(first) === Kind.Global;
  if (!isNamed || !tree.is(second, tree.kind(first), tree.text(first)) || tree.text(first) === 'prototype')
    return false;
  return tree.kind(first) === Kind.Global || isSameOwner(ev, first + 1, second + 1);
}

/** `found` is what the owner itself is known to hold. */
export function withStartUpWrites(ev: Evaluator, member: Node, found: Value): Value {
  const { tree } = ev;
  if (found.kind !== 'read' && !isNullish(found)) return found;
  const all = startUpWrites(ev, tree.text(member));
  const owner = all.length ? definitionOf(ev, member + 1) : 0;
  if (tree.kind(owner) !== Kind.Call && tree.kind(owner) !== Kind.Member) return found;
  const [only, other] = all
    .filter((target) => !tree.contains(tree.parent(target), member) || tree.enclosing(member, Kind.Function) > target)
    .filter((target) => isSameOwner(ev, target + 1, owner));
  const isCode = [Kind.Call, Kind.Function, Kind.Class, Kind.Object].includes(tree.kind(assignedTo(tree, only ?? 0)));
  return only && !other && isCode
    ? ev.once(
        only,
        () => ev.valueOf(assignedTo(tree, only)),
        () => found,
      )
    : found;
}
