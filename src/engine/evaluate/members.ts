import type { Node } from '../syntax/kinds.ts';
import { choose, mapChoice, preferring } from '../values/choice.ts';
import { isGlobalObject, keyOf } from '../values/terms.ts';
import {
  ANY_ELEMENT,
  isNullish,
  isOpaque,
  type List,
  literal,
  type Option,
  stringOf,
  type Text,
  UNDEFINED,
  unknown,
  type Value,
} from '../values/value.ts';
import type { Evaluator } from './evaluator.ts';
import { evaluateGlobal, installedAs } from './globals.ts';
import { instanceMember, staticMember } from './instances.ts';
import { anyElement } from './lists.ts';
import { hookMember } from './modelled.ts';
import { isLongTable, keyName, keysOf, mostEntries, objectMember } from './objects.ts';
import { firstAnswer } from './semantics.ts';
import { valueOfBinding } from './variables.ts';

function listMember(ev: Evaluator, list: List, name: string, node: Node): Value | undefined {
  if (name === 'length' && !list.rest) return literal(list.items.length, node);
  if (!/^\d+$/.test(name)) return undefined;
  const index = Number(name);
  if (index < list.items.length) return list.items[index]!();
  return list.rest ? memberOf(ev, list.rest, String(index - list.items.length), node) : UNDEFINED;
}

function withoutOrigin({ parts, node }: Text): Value {
  const [first = UNDEFINED, ...others] = parts;
  const path = stringOf(first)?.replace(/^\w+:\/\/[^/]+/, '');
  return { kind: 'text', parts: path === undefined ? parts : [literal(path, first.node), ...others], node };
}

/** What is known of a member, or undefined. */
function knownMember(ev: Evaluator, value: Value, name: string, node: Node): Value | undefined {
  switch (value.kind) {
    case 'object':
    case 'merged': {
      const found = objectMember(ev, value, name, node);
      if (found !== UNDEFINED) return found;
      // core-js keeps its stand-ins for the globals in a module that starts as `{}`.
      const whole = ev.tree.size(value.node) === 1 && ev.program.modules.around(value.node)?.whole;
      return whole && ev.bindings.declaration(whole) === value.node ? evaluateGlobal(ev, name, node) : found;
    }
    case 'list':
      return listMember(ev, value, name, node);
    case 'function':
      return staticMember(ev, value, name, node);
    case 'instance':
      return instanceMember(ev, value, name, node);
    case 'module': {
      const binding = value.module.exports.get(name);
      return binding ? valueOfBinding(ev, binding) : undefined;
    }
    case 'cell':
      if (name === '__v_isRef') return literal(true, node);
      return name === 'value' ? value.content() : memberOf(ev, value.content(), name, node);
    case 'literal':
      if (isNullish(value)) return UNDEFINED;
      return name === 'length' && typeof value.value === 'string' ? literal(value.value.length, node) : undefined;
    case 'text':
      // A URL object is kept as its text.
      return name === 'href' ? value : name === 'pathname' ? withoutOrigin(value) : undefined;
    case 'parameter':
      return value.rest && /^\d+$/.test(name)
        ? { ...value, index: value.index + Number(name), rest: false }
        : undefined;
    case 'global':
      return isGlobalObject(value) ? evaluateGlobal(ev, name, node) : undefined;
    case 'application':
      return hookMember(ev, value, name, node);
    default:
      return undefined;
  }
}

export function memberOf(ev: Evaluator, owner: Value, name: string, node: Node = 0): Value {
  return mapChoice(
    preferring(owner, (value) => !isNullish(value)),
    (value) =>
      ev.step(node, () => {
        const given = firstAnswer(ev, (one) => one.memberOf?.(ev, value, name, node));
        if (given) return given;
        const known = knownMember(ev, value, name, node);
        if (known && known !== UNDEFINED && known.kind !== 'read') return known;
        // Interop helpers read as what they wrap, so its default export is itself.
        if (name === 'default' && (value.kind === 'function' || value.kind === 'global')) return value;
        return (name.startsWith('$') && installedAs(ev, name)) || known || { kind: 'read', of: value, name, node };
      }),
  );
}

/** `owner[key]`. With a key that is not known, a small table gives each of its entries. */
export function elementAt(ev: Evaluator, owner: Value, key: Value, node: Node): Value {
  return mapChoice(key, (one) => {
    const name = keyName(one);
    if (name !== undefined) return memberOf(ev, owner, name, node);
    return mapChoice(owner, (table) => {
      if (table.kind === 'list') return anyElement(table, node);
      if (isLongTable(ev, table)) return { kind: 'read', of: unknown(node, 'budget'), name: ANY_ELEMENT, node };
      const keys = isOpaque(table) ? [] : keysOf(ev, table);
      if (!keys.length || keys.length > mostEntries(ev, keys)) {
        const of = isOpaque(table) ? table : unknown(node, keys.length ? 'budget' : 'runtime-input');
        return { kind: 'read', of, name: ANY_ELEMENT, node };
      }
      const entry = (branch: string): Option => ({
        value: memberOf(ev, table, branch, node),
        when: [{ key: `key ${keyOf(one)}`, branch, subject: one }],
      });
      return choose(keys.map((known) => entry(known.name)));
    });
  });
}
