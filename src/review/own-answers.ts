// An own finding as the answers to its form: to check them, to edit it, and to put it into words.
import type { Field } from '../engine/spec/types.ts';
import { valueText } from '../export/labels.ts';
import { listIn, type AddablePoint } from './own-finding.ts';
import type { PointFinding } from './review.ts';

export interface Objection {
  readonly field: string;
  readonly message: string;
}

const namesOf = (fields: readonly Field[]): string => fields.map(({ name }) => name).join(', ');

export function answersOf({ point, finding }: PointFinding): Readonly<Record<string, string | undefined>> {
  switch (point) {
    case 'purpose':
      return { text: finding.text };
    case 'routes':
      return { path: finding.path, title: finding.title };
    case 'entities':
      return { name: finding.name, fields: namesOf(finding.fields) };
    case 'states':
      return { name: finding.name, values: finding.values.join(', ') };
    case 'validation': {
      const { field, rule, value, message, form, entity } = finding;
      return { field, rule, value: value === true ? '' : valueText(value), message, form, entity };
    }
    case 'roles':
      return { name: finding.name, kind: finding.kind };
    case 'calls': {
      const { method, path, query, body } = finding;
      return { method: method ?? '', path: path ?? '', query: query.join(', '), body: namesOf(body) };
    }
    case 'errors':
      return { message: finding.message, code: finding.code };
    case 'constants':
      return { meaning: finding.meaning, value: String(finding.value), kind: finding.kind, display: finding.display };
  }
}

/** Such as "name: Order; fields: id, total". */
export function describeOwn(entry: PointFinding): string {
  return Object.entries(answersOf(entry))
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('; ');
}

export function isSameFinding(a: PointFinding | undefined, b: PointFinding | undefined): boolean {
  return (a && describeOwn(a)) === (b && describeOwn(b));
}

function ruleValueObjection(rule: string, value: string): string | undefined {
  if (/^(min|max)Length$/.test(rule)) return /^\d+$/.test(value) ? undefined : 'A length is a whole number.';
  if (rule === 'min' || rule === 'max') {
    const isBound = (value !== '' && Number.isFinite(Number(value))) || /^\d{4}-\d\d-\d\d/.test(value);
    return isBound ? undefined : 'A bound is a number, or a date such as 2030-01-31.';
  }
  if (rule === 'oneOf') return listIn(value).length > 0 ? undefined : 'List the values, with commas between them.';
  if (rule === 'matches') return value ? undefined : 'Name the field that it must match.';
  if (rule !== 'pattern') return undefined;
  try {
    return value && RegExp(value) ? undefined : 'Give the regular expression.';
  } catch {
    return 'This is not a regular expression.';
  }
}

/** What is wrong with a form whose required answers are all there. */
export function objectionTo(point: AddablePoint, answers: ReadonlyMap<string, string>): Objection | undefined {
  const text = (name: string): string => answers.get(name)?.trim() ?? '';
  const at = (field: string, message: string | false | undefined): Objection | undefined =>
    message ? { field, message } : undefined;
  switch (point) {
    case 'validation':
      return at('value', ruleValueObjection(text('rule'), text('value')));
    case 'states':
      return at('values', listIn(text('values')).length === 0 && 'List the values, with commas between them.');
    case 'calls':
      return at('path', /[?#]/.test(text('path')) && 'A path has no query. Put its names under “Query names”.');
    case 'routes':
      // The `?` of `/:name?` marks an optional parameter.
      return at('path', /[?#]/.test(text('path').replace(/(:\w+)\?(?=\/|$)/g, '$1')) && 'A path has no query.');
    default:
      return undefined;
  }
}
