// Turns what a condition demands into checks.
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import type { Node } from '../../../syntax/kinds.ts';
import { homeOf } from '../../views/homes.ts';
import type { Check } from '../../schemas/schema.ts';
import type { Demand } from '../conditions/comparisons.ts';
import { nameOfSubject } from '../forms/field-names.ts';
import type { Fields } from '../forms/fields.ts';
import type { FieldCheck } from '../rule.ts';

export function checkFrom(ev: Evaluator, { rule, value, site, other }: Demand, message?: Node): Check[] {
  return rule === 'absent' ? [] : [{ rule, value: value ?? nameOfSubject(ev, other), site, message }];
}

/** The checks on values that an input edits. */
export function inputChecks(
  ev: Evaluator,
  fields: Fields,
  demands: readonly Demand[],
  at: Node,
  message?: Node,
): FieldCheck[] {
  const home = homeOf(ev, at);
  return demands.flatMap((demand) => {
    const pair = [demand.subject, demand.other].map((subject) => subject && fields.editing(subject, home));
    const names = pair.map((control) => control && fields.nameOf(control));
    // Of two fields that must match, the rule belongs to the later one.
    const own = pair[1] && pair[1].site > (pair[0]?.site ?? 0) ? 1 : 0;
    const field = names[own];
    if (!field) return [];
    const settled = { ...demand, other: own ? demand.subject : demand.other, value: demand.value ?? names[1 - own] };
    return checkFrom(ev, settled, message).map((check) => ({
      ...check,
      field,
      home: pair[own]!.home,
      input: pair[own]!.site,
      usedAt: at,
      inferred: demand.isConditional,
    }));
  });
}
