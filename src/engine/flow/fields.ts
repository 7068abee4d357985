// The named parts of a request's body, query or headers.
import { aliasesOf, callsThrough, memberAliases } from '../evaluate/aliases.ts';
import { conditionsAt } from '../evaluate/conditions.ts';
import type { Evaluator } from '../evaluate/evaluator.ts';
import { frameAround } from '../evaluate/frames.ts';
import { memberOf } from '../evaluate/members.ts';
import { keysOf } from '../evaluate/objects.ts';
import type { Field } from '../spec/types.ts';
import type { Node } from '../syntax/kinds.ts';
import { argument } from '../syntax/shapes.ts';
import { alternativesOf } from '../values/choice.ts';
import { globalPath } from '../values/terms.ts';
import { partsOf, wholeString } from '../values/text.ts';
import { type Application, isNullish, stringOf, type Value } from '../values/value.ts';

export interface FieldFact extends Field {
  readonly site: Node;
}

const MOST_FIELDS = 120;
const CONTAINERS = new Set(['FormData', 'URLSearchParams', 'Headers', 'URL']);

function typeOfOne(value: Value): Field['type'] {
  if (value.kind === 'literal') {
    const type = typeof value.value;
    return type === 'string' || type === 'number' || type === 'boolean' ? type : undefined;
  }
  if (value.kind === 'text') return 'string';
  if (value.kind === 'list') return 'array';
  if (value.kind === 'operation') return /^[!=<>]/.test(value.operator) ? 'boolean' : undefined;
  return value.kind === 'object' || value.kind === 'merged' ? 'object' : undefined;
}

/** A value's type, when all that is known of it agrees. */
function typeOfValue(value: Value): Field['type'] {
  const types = new Set(alternativesOf(value).flatMap((one) => typeOfOne(one) ?? []));
  return types.size === 1 ? [...types][0] : undefined;
}

/** `new FormData`, `new URLSearchParams(…)` and the like, with what is appended to them. */
function containerFields(ev: Evaluator, made: Application, unseen: Value[], depth: number): FieldFact[] {
  const isUrl = globalPath(made.callee) === 'URL';
  const own = aliasesOf(ev, made.node);
  const appended = callsThrough(ev, isUrl ? memberAliases(ev, own, 'searchParams') : own, ['append', 'set']).flatMap(
    (call) => {
      const frame = frameAround(ev, made.frame, call);
      const when = conditionsAt(ev, call, frame);
      const names = when
        ? alternativesOf(ev.valueOf(argument(ev.tree, call, 0), frame)).flatMap((key) => wholeString(key) ?? [])
        : [];
      return names.map((name): FieldFact => ({ name, site: call, ...(when?.length && { optional: true }) }));
    },
  );
  const first = isUrl ? undefined : made.args.items[0]?.();
  return [...(first ? fieldsIn(ev, first, unseen, depth + 1) : []), ...appended];
}

function fieldsOfOpaque(ev: Evaluator, value: Value, unseen: Value[], depth: number): FieldFact[] {
  if (value.kind === 'text' || stringOf(value) !== undefined) return encodedFields(ev, value, unseen, depth);
  if (value.kind === 'application') {
    if (CONTAINERS.has(globalPath(value.callee))) return containerFields(ev, value, unseen, depth);
    const serialises = value.callee.kind === 'read' && value.callee.name === 'stringify';
    const first = serialises ? value.args.items[0]?.() : undefined;
    if (first) return fieldsIn(ev, first, unseen, depth + 1);
  }
  unseen.push(value);
  return [];
}

/** `a=1&b=${x}` */
function encodedFields(ev: Evaluator, text: Value, unseen: Value[], depth: number): FieldFact[] {
  let afterEquals = false;
  return partsOf(text).flatMap((part) => {
    const piece = stringOf(part);
    if (piece === undefined) return afterEquals && part.kind !== 'choice' ? [] : fieldsIn(ev, part, unseen, depth + 1);
    if (piece) afterEquals = piece.endsWith('=');
    return [...piece.matchAll(/(?:^|[?&])([A-Za-z_$][\w$.[\]-]{0,60})=/g)].map((match) => ({
      name: match[1]!,
      site: part.node,
    }));
  });
}

/** The fields that a value is known to have. What may hold more, and cannot be seen into, is added to `unseen`. */
export function fieldsIn(ev: Evaluator, value: Value, unseen: Value[] = [], depth = 0): FieldFact[] {
  if (depth > 5) return [];
  const hidden: Value[] = [];
  const keys = keysOf(ev, value, hidden).slice(0, MOST_FIELDS);
  const own = keys.flatMap(({ name, node, optional }): FieldFact[] => {
    const member = alternativesOf(memberOf(ev, value, name, node));
    if (member.every((one) => one.kind === 'function' || (one.kind === 'literal' && one.value === undefined)))
      return [];
    const type = typeOfValue(memberOf(ev, value, name, node));
    return [
      { name, site: node, ...(type && { type }), ...((optional || member.some(isNullish)) && { optional: true }) },
    ];
  });
  const encoded = alternativesOf(value).filter((one) => stringOf(one) !== undefined);
  return [...own, ...[...hidden, ...encoded].flatMap((one) => fieldsOfOpaque(ev, one, unseen, depth))];
}
