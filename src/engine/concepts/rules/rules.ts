// The rules that the app puts on what a user enters. `forms/` finds and names the inputs, `conditions/` reads a
// condition as demands on a value, and `checks/` has a file for each way in which a rule is written.

import type { Reading } from '../../flow/reading.ts';
import { VIEW_CONTROL } from '../../lexicon/validation.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import { messageAt } from '../messages/message-at.ts';
import type { RequestFact } from '../requests/request.ts';
import { barrierChecks } from './checks/barriers.ts';
import { flagChecks } from './checks/flags.ts';
import { schemaChecks } from './checks/in-schemas.ts';
import { tableChecks } from './checks/in-tables.ts';
import { markChecks } from './checks/marks.ts';
import { markupChecks } from './checks/markup.ts';
import { controlChecks } from './checks/on-controls.ts';
import { reactiveChecks } from './checks/reactive-forms.ts';
import { refusalChecks } from './checks/refusals.ts';
import { findControls } from './forms/controls.ts';
import { Fields } from './forms/fields.ts';
import { FormNames } from './forms/form-names.ts';
import type { FieldCheck, RuleFact } from './rule.ts';

function ruleFact(reading: Reading, check: FieldCheck, form: string): RuleFact {
  const { field, rule, value, site, usedAt, inferred = false } = check;
  const message = check.message ? messageAt(reading, check.message)?.text : undefined;
  return { field, rule, value, message, form, sites: usedAt ? [site, usedAt] : [site], inferred };
}

export function findRules(reading: Reading, requests: readonly RequestFact[]): RuleFact[] {
  const { ev } = reading;
  const controls = findControls(ev);
  const fields = new Fields(reading, controls);
  const used = new Set<Node>();
  const onControls = controls.flatMap((control): FieldCheck[] => {
    const checks = controlChecks(reading, control, used);
    const field = checks.length ? fields.nameOf(control) : undefined;
    return field
      ? checks.map((check) => ({ ...check, field, home: control.home, input: control.site, usedAt: control.site }))
      : [];
  });
  const declared = [
    ...onControls,
    ...tableChecks(reading, used),
    ...reactiveChecks(reading),
    ...schemaChecks(reading, fields),
    ...markupChecks(ev),
  ];
  const checks = [
    ...declared,
    ...refusalChecks(reading, fields, new Set(declared.map((check) => check.message))),
    ...flagChecks(ev),
    ...markChecks(ev),
    ...barrierChecks(reading, fields, requests),
  ].filter((check) => !VIEW_CONTROL.test(check.field));

  const forms = new FormNames(reading, fields, requests);
  const inCode = [...groupBy(checks, (check) => check.home)].flatMap(([home, own]) => {
    const names = forms.of(home, own);
    return own.map((check, index) => ruleFact(reading, check, names[index]!));
  });
  return inCode.filter((fact) => fact.rule !== 'custom' || fact.value || fact.message);
}
