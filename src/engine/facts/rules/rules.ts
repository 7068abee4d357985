// The rules that the app puts on what a user enters.
import { VIEW_CONTROL } from '../../models/validation.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import { messageAt } from '../messages/message-at.ts';
import type { Reading } from '../reading.ts';
import type { RequestFact } from '../requests/request.ts';
import { barrierChecks } from './barriers.ts';
import { controlChecks, tableChecks } from './control-checks.ts';
import { findControls } from './controls.ts';
import { Fields } from './fields.ts';
import { FormNames } from './form-names.ts';
import { markupChecks, pageRules } from './markup.ts';
import { reactiveChecks } from './reactive-forms.ts';
import { refusalChecks } from './refusals.ts';
import type { FieldCheck, RuleFact } from './rule.ts';
import { schemaChecks } from './schema-checks.ts';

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
    ...barrierChecks(reading, fields, requests),
  ].filter((check) => !VIEW_CONTROL.test(check.field));

  const forms = new FormNames(reading, fields, requests);
  const inCode = [...groupBy(checks, (check) => check.home)].flatMap(([home, own]) => {
    const names = forms.of(home, own);
    return own.map(({ field, rule, value, message, site, usedAt, inferred = false }, index): RuleFact => {
      const text = message ? messageAt(reading, message)?.text : undefined;
      return {
        field,
        rule,
        value,
        message: text,
        form: names[index]!,
        sites: usedAt ? [site, usedAt] : [site],
        inferred,
      };
    });
  });
  return [
    ...inCode.filter((fact) => fact.rule !== 'custom' || fact.value || fact.message),
    ...ev.program.input.pages.flatMap(pageRules),
  ];
}
