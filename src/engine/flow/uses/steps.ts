// One step from an expression that holds the value, by what its parent does with it.
import { readsOfExpression } from '../../evaluate/aliases.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { type Node, Flag, Kind } from '../../syntax/kinds.ts';
import { assignedTo, callOf, methodName } from '../../syntax/shapes.ts';
import { asCallee, asArgument } from './calls.ts';
import { ELEMENT, Flow, REF, RESULT } from './graph.ts';
import { hintChained, hintDefault, hintOverlaid, hintUse } from './hints.ts';
import { storeIn, storeShared } from './homes.ts';
import { throughMethod } from './methods.ts';
import { giveProp } from './props.ts';
import { returnsFromMachine, returned } from './returns.ts';
import { giveContext } from './svelte.ts';
import { fixedKeys, store, give, giveElement, elementOf } from './targets.ts';

function laterKeys({ tree }: Evaluator, entry: Node): string[] {
  const keys: string[] = [];
  for (let later = tree.next(entry); later; later = tree.next(later)) if (tree.text(later)) keys.push(tree.text(later));
  return keys;
}

function throughMember(flow: Flow, member: Node): void {
  const { tree } = flow.ev;
  const name = tree.text(member);
  if (tree.has(member, Flag.Linked)) return;
  if (assignedTo(tree, member)) {
    if (flow.isBare) (flow.vertex.writes ??= []).push(member);
    return;
  }
  // `{subscribe: store.subscribe}` is the store again.
  if (name === 'subscribe' && flow.wraps[0] === REF && tree.is(member - 1, Kind.Property, name))
    return flow.to(tree.parent(member - 1));
  hintChained(flow, member);
  const call = callOf(tree, member);
  if (call && flow.outer !== name) throughMethod(flow, call, name);
  else if (name !== 'length') flow.read(name, member)?.to(member);
  else flow.hint(member, (shape) => (shape.hasLength = true));
}

function throughIndex(flow: Flow, index: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const key = tree.last(index);
  if (assignedTo(tree, index)) return;
  // `name[0].toUpperCase()`
  if (tree.number(key) === 0 && /^to(?:Locale)?UpperCase$/.test(tree.text(tree.parent(index))))
    return flow.hint(index, (shape) => shape.types.add('string'));
  if (tree.kind(key) === Kind.Number) {
    flow.hint(index, (shape) => shape.types.add('array'));
    return flow.read(flow.isBare ? ELEMENT : String(tree.number(key)), index)?.to(index);
  }
  const isCounted = ev.bindings
    .references(ev.bindings.of(key))
    .some((use) => tree.kind(tree.parent(use)) === Kind.Update);
  if (isCounted) return elementOf(flow, index)?.to(index);
  const names = fixedKeys(ev, key);
  for (const name of names.length ? names : [ELEMENT]) flow.read(name, index)?.to(index);
}

function intoProperty(flow: Flow, property: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const holder = tree.parent(property);
  const held = tree.has(property, Flag.Getter) ? flow.read(RESULT, property) : flow;
  if (!held) return;
  const name = tree.text(property);
  if (tree.kind(holder) === Kind.Class) return storeIn(held, holder, name);
  if (tree.kind(holder) !== Kind.Object) return;
  const group =
    tree.kind(holder - 1) === Kind.Property && tree.parent(holder) === holder - 1 ? tree.text(holder - 1) : '';
  // Vue reads a computed value as a field of the component.
  if (group === 'computed' || group === 'getters') {
    const value = held.read(RESULT, property) ?? held.read('get', property)?.read(RESULT, property);
    if (value) storeIn(value, tree.parent(holder - 1), name);
    if (value && group === 'getters') storeShared(value, name);
    return;
  }
  if (giveProp(held, holder, name)) return;
  held.wrap(tree.has(property, Flag.Computed) ? ELEMENT : name).to(holder);
}

function intoArray(flow: Flow, element: Node, array: Node): void {
  const { tree } = flow.ev;
  if (tree.kind(tree.parent(array)) >= Kind.Sequence && giveContext(flow, array, tree.position(element))) return;
  flow.wrap(tree.next(array + 1) ? String(tree.position(element)) : ELEMENT).to(array);
}

function spread(flow: Flow, entry: Node): void {
  const { tree } = flow.ev;
  const holder = tree.parent(entry);
  if (tree.kind(holder) === Kind.Object && entry > holder + 1 && tree.kind(holder + 1) === Kind.Spread)
    hintOverlaid(flow, entry);
  if (tree.kind(holder) === Kind.Object) return flow.copied(laterKeys(flow.ev, entry))?.to(holder);
  flow.hint(entry, (shape) => shape.types.add('array'));
  if (tree.kind(holder) === Kind.Array) flow.to(holder);
  else if (methodName(tree, holder) === 'push') store(flow, holder + 2);
}

function throughOperator(flow: Flow, node: Node, operator: Node): void {
  const { tree } = flow.ev;
  const isFirst = node === operator + 1;
  if (isFirst) hintUse(flow, node);
  if (isFirst && tree.text(operator) === '&&') return;
  if (isFirst) hintDefault(flow, tree.next(node));
  flow.to(operator);
}

export function step(flow: Flow, node: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  const parent = tree.parent(node);
  const isFirst = node === parent + 1;
  for (const read of readsOfExpression(ev, node)) flow.within(undefined).to(read);
  switch (tree.kind(parent)) {
    case Kind.Member:
      return throughMember(flow, parent);
    case Kind.Index:
      return isFirst ? throughIndex(flow, parent) : undefined;
    case Kind.Call:
    case Kind.New:
      return isFirst ? asCallee(flow, parent) : asArgument(flow, node, parent);
    case Kind.Property:
      return isFirst ? intoProperty(flow, parent) : undefined;
    case Kind.Array:
      return returnsFromMachine(flow, node, parent) ? undefined : intoArray(flow, node, parent);
    case Kind.Spread:
      return spread(flow, parent);
    case Kind.Declarator:
    case Kind.Default:
      return isFirst ? undefined : give(flow, parent + 1);
    case Kind.Assign:
      if (isFirst || !assignedTo(tree, parent + 1)) return;
      store(flow, parent + 1);
      return flow.to(parent);
    case Kind.ForEach:
      if (node !== tree.next(parent + 1) || tree.has(parent, Flag.Keys)) return;
      return giveElement(flow, tree.kind(parent + 1) === Kind.Declarator ? parent + 2 : parent + 1, parent);
    case Kind.Await:
      return flow.to(parent);
    case Kind.Sequence:
      return tree.next(node) ? undefined : flow.to(parent);
    case Kind.Conditional:
      return isFirst ? hintUse(flow, node) : flow.to(parent);
    case Kind.Logical:
      return throughOperator(flow, node, parent);
    case Kind.Return:
    case Kind.Function:
      return returned(flow, node);
    default:
      return hintUse(flow, node);
  }
}
