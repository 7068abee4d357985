// A value is given to a variable, a pattern or a member.
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { type Node, Kind, Flag } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { wholeString } from '../../values/text.ts';
import { Flow, type Stack, ELEMENT, REF } from './graph.ts';
import { hintDefault } from './hints.ts';
import { homesAt, storeIn, isStoreState, storeShared } from './homes.ts';
import { giveContext, storeUpdatedAt } from './svelte.ts';

/** The strings that a computed key can be, when they are few and all known. */
export function fixedKeys(ev: Evaluator, key: Node): string[] {
  const names = ev.within(LIMITS.guardSteps, () => alternativesOf(ev.valueOf(key))).map(wholeString);
  return names.includes(undefined) ? [] : (names as string[]);
}

/** A variable outlives the calls that were made from inside its scope. */
export function stackAround(flow: Flow, declaration: Node): Stack | undefined {
  let { stack } = flow;
  while (stack && !flow.ev.tree.contains(stack.fn, declaration)) stack = stack.below;
  return stack;
}

/** Whether a later assignment always runs between a write and a read. Minifiers reuse variables. */
function isOverwritten({ tree }: Evaluator, write: Node, later: Node, read: Node): boolean {
  if (later <= write || read < tree.after(tree.parent(later))) return false;
  let statement = tree.parent(later);
  for (;;) {
    const parent = tree.parent(statement);
    if (tree.contains(parent, read))
      return (
        tree.kind(parent) !== Kind.Switch &&
        (statement === parent + 1 || ![Kind.If, Kind.Conditional].includes(tree.kind(parent)))
      );
    const isBranch = [Kind.If, Kind.Conditional, Kind.Logical, Kind.Switch, Kind.Function].includes(tree.kind(parent));
    if (isBranch && statement !== parent + 1) return false;
    statement = parent;
  }
}

const readsSeeing = tabled((ev, write: Node): Node[] => {
  const { tree, bindings } = ev;
  const binding = bindings.of(write);
  const writes = writesOf(ev, binding);
  const reads = bindings.reads(binding);
  if (writes.length < 2) return reads;
  const home = tree.enclosing(write, Kind.Function);
  const own = writes.filter((other) => tree.enclosing(other, Kind.Function) === home);
  const from = tree.kind(tree.parent(write)) === Kind.Assign ? tree.after(tree.parent(write)) : write;
  const isTemporary = own.length > 3 && own.length === writes.length;
  return reads.filter((read) => {
    if (!tree.contains(home, read) && home) return true;
    const isOwn = tree.enclosing(read, Kind.Function) === home;
    if (read < from) return !isOwn && !isTemporary;
    return !own.some((later) => isOverwritten(ev, write, later, read));
  });
});

function givePattern(flow: Flow, pattern: Node): void {
  const { tree } = flow.ev;
  const entries = tree.children(pattern);
  if (tree.kind(pattern) === Kind.ArrayPattern) flow.hint(pattern, (shape) => shape.types.add('array'));
  for (const [position, entry] of entries.entries()) {
    const isKeyed = tree.kind(entry) === Kind.Property;
    const index = flow.isBare ? ELEMENT : String(position);
    const name = isKeyed ? tree.text(entry) || ELEMENT : index;
    const isRest = tree.kind(entry) === Kind.Spread;
    const part = isRest ? flow.copied(entries.map((one) => tree.text(one)).filter(Boolean)) : flow.read(name, entry);
    if (part) give(part, isKeyed || isRest ? entry + 1 : entry);
  }
}

export function give(flow: Flow, target: Node): void {
  const { ev } = flow;
  const { tree, bindings } = ev;
  switch (tree.kind(target)) {
    case Kind.Default:
      hintDefault(flow, tree.last(target));
      return give(flow, target + 1);
    case Kind.ObjectPattern:
    case Kind.ArrayPattern:
      return givePattern(flow, target);
    case Kind.Name: {
      const kept = flow.within(stackAround(flow, bindings.declaration(bindings.of(target))));
      for (const read of readsSeeing(ev, target)) kept.to(read);
      return;
    }
    default:
      if (tree.kind(target) === Kind.Member) store(flow, target);
  }
}

export function giveElement(list: Flow, target: Node, site: Node): void {
  const element = elementOf(list, site);
  if (element) give(element, target);
}

export function elementOf(list: Flow, site: Node): Flow | undefined {
  list.hint(site, (shape) => shape.types.add('array'));
  return list.read(ELEMENT, site);
}

/** What an expression stands for now holds the value: `x = …`, `x.name = …`, `x.push(…)`. */
export function store(flow: Flow, target: Node): void {
  const { ev } = flow;
  const { tree, bindings } = ev;
  const kind = tree.kind(target);
  const binding = bindings.of(target);
  if (binding && !tree.has(target, Flag.Target)) {
    // The variable is not assigned: the object that it holds is changed.
    const [write = 0] = writesOf(ev, binding);
    const definition = bindings.definition(binding);
    if (tree.kind(definition) === Kind.Member) return store(flow, definition);
    // A helper that was given the value and a list puts the one into the other.
    const { stack } = flow;
    const declaration = bindings.declaration(binding);
    if (stack && flow.outer === ELEMENT && tree.parent(declaration) === stack.fn) {
      const given = argument(tree, stack.site, tree.position(declaration));
      if (given && tree.kind(stack.site) === Kind.Call) store(flow.within(stack.below), given);
    }
    return write ? give(flow, write) : undefined;
  }
  if (kind === Kind.Index) {
    const key = tree.last(target);
    if (tree.kind(key) === Kind.Number && giveContext(flow, target, tree.number(key))) return;
    const names = tree.kind(key) === Kind.Number ? [String(tree.number(key))] : fixedKeys(ev, key);
    for (const name of names.length ? names : [ELEMENT]) storeOn(flow, target + 1, name);
  } else if (kind === Kind.Member && !binding) storeOn(flow, target + 1, tree.text(target));
  else give(flow, target);
}

export function storeOn(flow: Flow, receiver: Node, name: string): void {
  const { ev } = flow;
  if (name === 'value' || name === 'current') {
    if (ev.tree.kind(receiver) !== Kind.This) return store(flow.wrap(REF), receiver);
  }
  const homes = name === ELEMENT || /^\d/.test(name) ? [] : homesAt(ev, receiver);
  for (const home of homes) storeIn(flow, home, name);
  if (isStoreState(ev, receiver) || storeUpdatedAt(ev, receiver)) storeShared(flow, name);
  if (!homes.length || ev.tree.kind(receiver) === Kind.Member) store(flow.wrap(name), receiver);
}

/** Each member of an object is stored: `setState({…})`, `Object.assign(this, …)`. */
export function storeMembers(flow: Flow, receiver: Node): void {
  const name = flow.outer;
  const member = name && flow.read(name, receiver);
  if (member) storeOn(member, receiver, name);
  else store(flow, receiver);
}
