import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { alternativesOf, choose, either, loosen, orElse, preferring } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { wholeString } from '../values/text.ts';
import {
  type Frame,
  listOf,
  literal,
  type Merged,
  type ObjectValue,
  UNDEFINED,
  unknown,
  type Value,
} from '../values/value.ts';
import { changesTo } from './aliases.ts';
import { invoke } from './calls.ts';
import { conditionsAt } from './conditions.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { frameAround } from './frames.ts';
import { withWrites } from './later-writes.ts';
import { memberOf } from './members.ts';

interface Layout {
  readonly named: ReadonlyMap<string, Node>;
  /** Spreads and computed Properties, last first. */
  readonly open: readonly Node[];
}

const layoutOf = tabled(({ tree }, object: Node): Layout => {
  const named = new Map<string, Node>();
  const open: Node[] = [];
  for (const entry of tree.children(object)) {
    if (tree.kind(entry) === Kind.Spread || tree.has(entry, Flag.Computed)) open.push(entry);
    else if (!tree.has(entry, Flag.Setter)) named.set(tree.text(entry), entry);
  }
  return { named, open: open.reverse() };
});

export function keyName(value: Value): string | undefined {
  return value.kind === 'literal' ? String(value.value) : wholeString(value);
}

/** A Property's value, as read from `owner`. */
function propertyOf(ev: Evaluator, property: Node, frame: Frame | undefined, owner: Value): Value {
  const value = ev.valueOf(property + 1, frame);
  return ev.tree.has(property, Flag.Getter) ? invoke(ev, value, listOf([]), property, frame, () => owner) : value;
}

/** In `setForm({...form, a})` the object is one of the values that it spreads. The first of them stands for all. */
function spreadIn(ev: Evaluator, object: ObjectValue, spread: Node): Value {
  const source = ev.valueOf(spread + 1, object.frame);
  const alternatives = alternativesOf(source);
  // Each call of a fluent method makes another object at the same place.
  const isEarlierCall = ev.tree.kind(spread + 1) === Kind.This && object.frame !== undefined;
  if (isEarlierCall || !alternatives.some((one) => one.node === object.node)) return source;
  return alternatives[0]!.node === object.node ? unknown(spread, 'cycle') : alternatives[0]!;
}

function literalMember(ev: Evaluator, object: ObjectValue, name: string, node: Node): Value {
  const { tree } = ev;
  const { named, open } = layoutOf(ev, object.node);
  const property = named.get(name) ?? 0;
  const from = (first: number): Value => {
    for (let at = first; at < open.length && open[at]! > property; at++) {
      const entry = open[at]!;
      if (tree.kind(entry) === Kind.Spread) {
        return orElse(spreadMember(ev, spreadIn(ev, object, entry), name, node), () => from(at + 1));
      }
      if (keyName(ev.valueOf(tree.last(entry), object.frame)) === name)
        return propertyOf(ev, entry, object.frame, object);
    }
    return property ? propertyOf(ev, property, object.frame, object) : UNDEFINED;
  };
  return from(0);
}

/** Spreading `false` or a string adds nothing. */
export function spreadMember(ev: Evaluator, source: Value, name: string, node: Node): Value {
  if (source.kind !== 'choice') return source.kind === 'literal' ? UNDEFINED : memberOf(ev, source, name, node);
  return choose(source.options.map(({ value, when }) => ({ value: spreadMember(ev, value, name, node), when })));
}

function mergedMember(ev: Evaluator, merged: Merged, name: string, node: Node, at = merged.parts.length - 1): Value {
  const part = merged.parts[at];
  if (!part) return UNDEFINED;
  const value = typeof part === 'function' ? spreadMember(ev, part(), name, node) : (part.get(name)?.() ?? UNDEFINED);
  return orElse(value, () => mergedMember(ev, merged, name, node, at - 1));
}

/** Vue and Pinia lift what stands under these keys of an options object onto the instance. */
const GROUPS = ['methods', 'actions', 'computed', 'getters', 'data', 'state', 'setup'];

function optionsMember(ev: Evaluator, object: ObjectValue, name: string, node: Node): Value {
  const { named } = layoutOf(ev, object.node);
  if (!named.has('methods') && !named.has('actions') && !named.has('computed') && !named.has('getters')) {
    if (ev.tree.kind((named.get('data') ?? -1) + 1) !== Kind.Function) return UNDEFINED;
  }
  const run = (fn: Value): Value => invoke(ev, fn, listOf([object]), node, undefined, () => object);
  for (const group of GROUPS) {
    if (!named.has(group)) continue;
    const holder = literalMember(ev, object, group, node);
    const found = preferring(
      memberOf(ev, holder.kind === 'function' ? run(holder) : holder, name, node),
      (one) => one.kind !== 'read',
    );
    if (found === UNDEFINED || found.kind === 'read') continue;
    if (group === 'data' || group === 'state') return loosen(found, node);
    return group === 'computed' || group === 'getters' ? run(found) : found;
  }
  return { kind: 'read', of: unknown(object.node), name, node };
}

export function objectMember(ev: Evaluator, object: ObjectValue | Merged, name: string, node: Node): Value {
  const value = withWrites(ev, object.node, object.frame, name, () =>
    object.kind === 'object' ? literalMember(ev, object, name, node) : mergedMember(ev, object, name, node),
  );
  if (object.kind === 'merged') return value;
  const found = value === UNDEFINED ? optionsMember(ev, object, name, node) : value;
  if (!object.loose) return found;
  const later: Value = { kind: 'read', of: unknown(object.node), name, node };
  return either(alternativesOf(loosen(found, node)).map((one) => (one.kind === 'unknown' ? later : one)));
}

export interface Key {
  readonly name: string;
  /** The Property or the assignment's target. */
  readonly node: Node;
  /** Whether it is there only under some condition. */
  readonly optional: boolean;
}

/** The members that an object is known to have. What it spreads and we cannot see is added to `unseen`. */
export function keysOf(ev: Evaluator, value: Value, unseen: Value[] = [], depth = 0): Key[] {
  const { tree } = ev;
  const keys = new Map<string, Key>();
  const add = (name: string | undefined, node: Node, optional: boolean): void => {
    if (name !== undefined && !(optional && keys.has(name))) keys.set(name, { name, node, optional });
  };
  const addAll = (source: Value): void => {
    if (depth < 8) for (const key of keysOf(ev, source, unseen, depth + 1)) add(key.name, key.node, key.optional);
  };
  if (value.kind === 'choice') {
    const sets = alternativesOf(value).map((one) => (depth < 8 ? keysOf(ev, one, unseen, depth + 1) : []));
    const everywhere = (key: Key): boolean => sets.every((set) => set.some((other) => other.name === key.name));
    for (const key of sets.flat()) add(key.name, key.node, key.optional || !everywhere(key));
  } else if (value.kind === 'cell') addAll(value.content());
  else if (value.kind === 'module') for (const name of value.module.exports.keys()) add(name, value.node, false);
  else if (value.kind === 'merged') {
    for (const part of value.parts) {
      if (typeof part === 'function') addAll(part());
      else for (const name of part.keys()) add(name, value.node, false);
    }
  } else if (value.kind === 'object') {
    for (const entry of tree.children(value.node)) {
      if (tree.kind(entry) === Kind.Spread) addAll(spreadIn(ev, value, entry));
      else
        add(
          tree.has(entry, Flag.Computed) ? keyName(ev.valueOf(tree.last(entry), value.frame)) : tree.text(entry),
          entry,
          false,
        );
    }
  } else if (value.kind !== 'literal') unseen.push(value);
  if (value.kind === 'object' || value.kind === 'merged') {
    const { writes, assigned } = changesTo(ev, value.node);
    for (const [name, [target = 0]] of writes) add(name, target, conditionsAt(ev, target, value.frame)?.length !== 0);
    for (const source of assigned) addAll(ev.valueOf(source, frameAround(ev, value.frame, source)));
  }
  return [...keys.values()];
}

/** How many entries of a table are told apart. A long table of icons or translations is not worth it; one of paths is. */
export function mostEntries({ tree }: Evaluator, keys: readonly Key[]): number {
  const isPath = ({ node }: Key): boolean => {
    for (let at = node + 1; at < tree.after(node) && at < node + 5; at++) {
      if (tree.kind(at) === Kind.String && /^[\w.:-]*\/[\w/{}:?=&-]+$/.test(tree.text(at))) return true;
    }
    return false;
  };
  return keys.length > LIMITS.options && keys.slice(0, 3).every(isPath) ? LIMITS.listed : LIMITS.options;
}

/** Told without listing its keys, which for a table of translations is costly. */
export function isLongTable(ev: Evaluator, table: Value): boolean {
  return table.kind === 'object' && layoutOf(ev, table.node).named.size > LIMITS.listed;
}

/** The key in a `for…in`. */
export function anyKey(ev: Evaluator, object: Value, loop: Node): Value {
  const keys = keysOf(ev, object);
  if (!keys.length || keys.length > mostEntries(ev, keys))
    return unknown(loop, keys.length ? 'budget' : 'runtime-input');
  return choose(
    keys.map(({ name, node }) => ({
      value: literal(name, node),
      when: [{ key: `each${loop}`, branch: name, subject: object }],
    })),
  );
}
