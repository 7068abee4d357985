// The rules in schemas that a user can meet.
import { aliasesOf, returnedFrom } from '../../../evaluate/aliases.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { mentions } from '../../../syntax/shapes.ts';
import { homeOf } from '../../views/homes.ts';
import type { Reading } from '../../../flow/reading.ts';
import type { Check, Schema, SchemaField } from '../../schemas/schema.ts';
import { findSchemas } from '../../schemas/schemas.ts';
import { functionAt } from '../conditions/demands.ts';
import { isFieldName } from '../forms/field-names.ts';
import type { Fields } from '../forms/fields.ts';
import type { FieldCheck } from '../rule.ts';
import { functionChecks } from './validators.ts';

const TYPED_BY_USERS =
  /^(?:(?:first|last|user|display|full)_?name|name|title|label|description|email|password|phone)$/i;
const REPEATING_FIELD = /confirm|repeat|verify|again|password|2$/i;

/** Where a form takes the schema, otherwise 0. */
function formUsing(ev: Evaluator, fields: Fields, schema: Schema): Node {
  const { tree } = ev;
  const isGiven = (alias: Node): boolean =>
    /^(?:resolver|schema|validation-?schema|validate|validators|onChange|onSubmit)$/i.test(
      tree.text(tree.enclosing(alias, Kind.Property)),
    );
  // A schema with translated messages is made by a function: `schemaFor(t)`.
  const maker = returnedFrom(ev, schema.whole);
  const uses = [...aliasesOf(ev, schema.whole), ...(maker ? aliasesOf(ev, maker) : [])];
  return uses.find((use) => isGiven(use) || fields.byHome.has(homeOf(ev, use))) ?? 0;
}

/**
 * Outside a form, a schema describes a message, and most of its checks are types. A rule that a user can meet
 * has a message, or limits something that people type.
 */
function checksUsersMeet({ name, checks }: SchemaField): Check[] {
  const isTyped = TYPED_BY_USERS.test(name);
  return checks.filter(({ rule, message }) =>
    message ? isTyped || rule !== 'custom' : isTyped && /^(?:m(?:in|ax)(?:Length)?|pattern|email|url)$/.test(rule),
  );
}

/** A refinement whose function states one rule is that rule. */
function withTestRead(reading: Reading, check: Check, field: string, schema: Schema): Check[] {
  const { ev } = reading;
  const fn = check.test ? functionAt(ev, check.test) : 0;
  const [read, another] = fn ? functionChecks(reading, fn) : [];
  const isUnlikely = read?.rule === 'required' || (read?.rule === 'matches' && !REPEATING_FIELD.test(field));
  if (!read || another || isUnlikely) return check.rule !== 'custom' || check.message || check.value ? [check] : [];
  const other = schema.fields.find(
    ({ name, type }) => name !== field && type !== 'object' && mentions(ev.tree, fn, name),
  );
  const value = read.rule === 'matches' ? other?.name : read.value;
  return [{ ...read, value, site: check.site, message: check.message }];
}

export function schemaChecks(reading: Reading, fields: Fields): FieldCheck[] {
  const { ev } = reading;
  return findSchemas(ev).flatMap((schema) => {
    const usedAt = schema.fields.some((field) => field.checks.length) ? formUsing(ev, fields, schema) : 0;
    const home = usedAt ? homeOf(ev, usedAt) : schema.site;
    return schema.fields.flatMap(({ name, site, checks }) =>
      (usedAt ? checks : isFieldName(name) ? checksUsersMeet({ name, site, checks }) : [])
        .flatMap((check) => withTestRead(reading, check, name, schema))
        // A chain starts at its builder, so the entry shows more than the call does.
        .map((check) => ({
          ...check,
          site: ev.tree.contains(site, check.site) ? site : check.site,
          field: name,
          home,
          usedAt: usedAt || site,
        })),
    );
  });
}
