// Each finding in one line of plain text.
import type {
  Call,
  Constant,
  Entity,
  Evidence,
  Finding,
  FindingOf,
  Point,
  Rule,
  StateSet,
} from '../engine/spec/types.ts';

export function callLabel({ protocol, method, origin, path, operation }: Call): string {
  const address = (origin ?? '') + (path ?? '');
  if (operation) {
    const event = `${protocol} ${operation.type} ${operation.name}`;
    return address ? `${event} at ${address}` : event;
  }
  const verb = protocol === 'http' ? (method ?? '?') : protocol;
  return `${verb} ${address || '(address not shown)'}`;
}

export function valueText(value: Rule['value']): string {
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}

export function ruleText({ rule, value }: Rule): string {
  return value === true ? rule : `${rule} ${valueText(value)}`.trimEnd();
}

export function amountOf({ value, display }: Constant): string {
  return display ?? String(value);
}

const LABELS: { readonly [P in Point]: (finding: FindingOf<P>) => string } = {
  purpose: ({ kind, text }) => `${kind}: ${text}`,
  routes: ({ path }) => path,
  entities: ({ name }) => name,
  states: ({ name }) => name,
  validation: (rule) => `${rule.form ? `${rule.form}: ` : ''}${rule.field} ${ruleText(rule)}`,
  roles: ({ name }) => name,
  calls: callLabel,
  errors: ({ message }) => message,
  constants: (constant) => `${constant.meaning} = ${amountOf(constant)}`,
};

export function labelOf<P extends Point>(point: P, finding: FindingOf<P>): string {
  return LABELS[point](finding);
}

/** What a reviewer said of a finding, in words that mark it as theirs. */
export function reviewRemarks({ review }: Pick<Finding, 'review'>): string[] {
  return [
    review?.status === 'added' && 'Added by the reviewer.',
    review?.status === 'confirmed' && 'Confirmed by the reviewer.',
    review?.name && `Reviewer's name: ${review.name}.`,
    review?.note && `Reviewer's note: ${review.note}`,
  ].filter((remark): remark is string => Boolean(remark));
}

export function fileOf(evidence: Evidence): string {
  return evidence.original?.source ?? evidence.source ?? evidence.file;
}

/** `file:line:column`, in the original source where a map gave it. There a line is enough. */
export function placeOf(evidence: Evidence, file = fileOf(evidence)): string {
  const position = evidence.original ? [evidence.original.line] : [evidence.line, evidence.column];
  return [file, ...position].filter((part) => part !== undefined).join(':');
}

/** The reviewer's name for a finding, or else its own. */
export function shownName({ name, review }: Entity | StateSet): string {
  return review?.name ?? name;
}
