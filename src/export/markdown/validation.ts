import { groupBy } from '../../engine/spec/grouping.ts';
import type { Rule } from '../../engine/spec/types.ts';
import { valueText } from '../labels.ts';
import type { Context } from './context.ts';
import { code, heading, table, text } from './syntax.ts';

export function ruleCell({ rule, value }: Rule): string {
  return value === true ? rule : `${rule} ${code(valueText(value))}`.trimEnd();
}

export function validationSection({ spec, mention, cite }: Context): string[] {
  const entityName = (id: string | undefined): string | undefined =>
    spec.points.entities.findings.find((entity) => entity.id === id)?.name;
  const forms = groupBy(spec.points.validation.findings, ({ form, entity }) => form ?? entityName(entity));
  const ordered = [...forms].toSorted(([a], [b]) => Number(a === undefined) - Number(b === undefined));
  return ordered.flatMap(([form, rules]) => {
    const owners = mention([...new Set(rules.map(({ entity }) => entity))]);
    const rows = [...groupBy(rules, ({ field }) => field).values()]
      .flat()
      .map((rule) => [code(rule.field), ruleCell(rule), text(rule.message ?? ''), cite(rule)]);
    return [
      heading(3, form === undefined ? 'Rules outside a named form' : `Rules: ${text(form)}`),
      owners && `For ${owners}.`,
      table(['Field', 'Rule', 'Message', 'Evidence'], rows),
    ];
  });
}
