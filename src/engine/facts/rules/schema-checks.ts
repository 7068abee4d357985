// The rules in schemas that a user can meet.
import { aliasesOf } from '../../evaluate/aliases.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Reading } from '../reading.ts';
import type { Check, Schema } from '../schemas/schema.ts';
import { findSchemas } from '../schemas/schemas.ts';
import { functionAt } from './demands.ts';
import type { Fields } from './fields.ts';
import { homeOf } from './homes.ts';
import type { FieldCheck } from './rule.ts';
import { functionChecks } from './validators.ts';

/** Where a form takes the schema, otherwise 0. */
function formUsing(ev: Evaluator, fields: Fields, schema: Schema): Node {
  const { tree } = ev;
  const isGiven = (alias: Node): boolean =>
    /^(?:resolver|validation-?schema|validate|validators|onChange|onSubmit)$/i.test(tree.text(tree.enclosing(alias, Kind.Property)));
  return aliasesOf(ev, schema.whole).find((alias) => isGiven(alias) || fields.byHome.has(homeOf(ev, alias))) ?? 0;
}

/** Outside a form, a schema describes a message. Its types are the entities' matter, and only its limits are rules. */
function isLimit({ rule, value, message }: Check): boolean {
  return Boolean(message) || /^(?:maxLength|minLength|max|pattern|email|url)$/.test(rule) || (rule === 'min' && Number(value) > 1);
}

function opened(reading: Reading, check: Check, field: string): Check[] {
  const fn = check.test ? functionAt(reading.ev, check.test) : 0;
  const read = fn ? functionChecks(reading, fn) : [];
  if (read.length !== 1 || read[0]!.rule === 'required') return check.rule !== 'custom' || check.message || check.value ? [check] : [];
  return [{ ...read[0]!, value: read[0]!.value === field ? undefined : read[0]!.value, site: check.site, message: check.message }];
}

export function schemaChecks(reading: Reading, fields: Fields): FieldCheck[] {
  const { ev } = reading;
  return findSchemas(ev).flatMap((schema) => {
    const usedAt = schema.fields.some((field) => field.checks.length) ? formUsing(ev, fields, schema) : 0;
    const home = usedAt ? homeOf(ev, usedAt) : schema.site;
    return schema.fields.flatMap(({ name, site, checks }) =>
      checks
        .filter((check) => usedAt || isLimit(check))
        .flatMap((check) => opened(reading, check, name))
        // A chain starts at its builder, so the entry shows more than the call does.
        .map((check) => ({ ...check, site: ev.tree.contains(site, check.site) ? site : check.site, field: name, home, usedAt: usedAt || site })),
    );
  });
}
