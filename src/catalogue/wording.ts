// The words in which the interface shows what a specification holds.
import type { Call, Certainty, Evidence, Field, GapCause, Point, Rule } from '../engine/spec/types.ts';
import { valueText } from '../export/labels.ts';
import type { PointFinding } from '../review/review.ts';

export const SHORT_TITLES: Record<Point, string> = {
  purpose: 'Purpose',
  routes: 'Screens',
  entities: 'Entities',
  states: 'States',
  validation: 'Validation',
  roles: 'Roles',
  calls: 'Calls',
  errors: 'Errors',
  constants: 'Constants',
};

export const SINGULARS: Record<Point, string> = {
  purpose: 'Purpose',
  routes: 'Screen',
  entities: 'Entity',
  states: 'State set',
  validation: 'Rule',
  roles: 'Role or permission',
  calls: 'Call',
  errors: 'Error',
  constants: 'Constant',
};

export const CERTAINTY_MEANINGS: Record<Certainty, string> = {
  observed: 'Seen in a recording',
  derived: 'Followed through the code',
  inferred: "Taken from the code's shape",
};

export const SEEN_IN = { code: 'code only', traffic: 'traffic only', both: 'code and traffic' };

export const GAP_TITLES: Record<GapCause, string> = {
  'missing-chunk': 'Chunks missing from the input',
  'missing-body': 'Scripts missing from the recording',
  'parse-error': 'Code that did not parse',
  unreadable: 'Files that could not be read',
  'source-map': 'Source maps that could not be used',
  'runtime-input': 'Values known only at run time',
  'no-caller': 'Functions with no visible caller',
  'dynamic-key': 'Members chosen at run time',
  'unmodelled-library': 'Libraries that were not recognised',
  budget: 'Values too costly to follow',
  'not-understood': 'Not understood',
};

export const formatCount = (count: number): string => count.toLocaleString('en');

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function joinParts(parts: readonly (string | number | false | null | undefined)[], separator = ' · '): string {
  return parts.filter((part) => part || part === 0).join(separator);
}

export function placeOf({ file, source, line, column }: Evidence): string {
  return joinParts([source ?? file, line, column], ':');
}

export function verbOf(call: Call): string {
  if (call.operation) return call.operation.type.toUpperCase();
  if (call.protocol === 'http') return call.method ?? 'UNKNOWN';
  return call.protocol === 'websocket' ? 'WS' : call.protocol.toUpperCase();
}

export function targetOf(call: Call): string {
  return call.operation?.name ?? ((call.origin ?? '') + (call.path ?? '') || 'address not shown');
}

export function typeOf(field: Field): string {
  return field.values?.length ? field.values.join(' | ') : (field.type ?? '');
}

export function ruleText({ rule, value }: Rule): string {
  if (value === undefined) return rule === 'custom' ? 'custom check' : rule;
  const shown = valueText(value);
  switch (rule) {
    case 'minLength':
      return `length at least ${shown}`;
    case 'maxLength':
      return `length at most ${shown}`;
    case 'min':
      return `at least ${shown}`;
    case 'max':
      return `at most ${shown}`;
    case 'oneOf':
      return `one of ${shown}`;
    default:
      return value === true ? rule : `${rule} ${shown}`;
  }
}

/** What a finding says, in one line. */
export function labelOf({ point, finding }: PointFinding): string {
  switch (point) {
    case 'purpose':
      return finding.text;
    case 'routes':
      return finding.path;
    case 'entities':
    case 'states':
    case 'roles':
      return finding.name;
    case 'validation':
      return `${finding.field}: ${ruleText(finding)}`;
    case 'calls':
      return `${verbOf(finding)} ${targetOf(finding)}`;
    case 'errors':
      return finding.message;
    case 'constants':
      return `${finding.display ?? finding.value}: ${finding.meaning}`;
  }
}

/** The rest of what a finding says, to stand beside its label and to be searched. */
export function summaryOf({ point, finding }: PointFinding): string {
  const names = (fields: readonly Field[]): string => fields.map(({ name }) => name).join(', ');
  switch (point) {
    case 'purpose':
    case 'constants':
      return finding.kind;
    case 'routes':
      return joinParts([
        finding.title,
        finding.name,
        finding.redirect && `→ ${finding.redirect}`,
        finding.guards?.join(', '),
      ]);
    case 'entities':
      return names(finding.fields);
    case 'states':
      return finding.values.join(', ');
    case 'validation':
      return joinParts([finding.form, finding.message]);
    case 'roles':
      return joinParts([finding.kind, finding.gates.controls.join(', ')]);
    case 'calls':
      return joinParts([finding.name, finding.query.length > 0 && `?${finding.query.join('&')}`, names(finding.body)]);
    case 'errors':
      return joinParts([finding.status, finding.code, finding.key]);
  }
}
