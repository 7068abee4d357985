import type { ErrorFact } from '../concepts/errors/errors.ts';
import { catalogueOf } from '../concepts/messages/catalogue.ts';
import type { Reading } from '../flow/reading.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { compareText, findingId } from '../spec/ids.ts';
import type { AppError, Call, Evidence } from '../spec/types.ts';
import { callIdsOf } from './call-links.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

/** The names of holes are our reading, and a key outlasts a change of wording or of language. */
function idOf({ kind, message, key, code, status }: ErrorFact): string {
  if (kind !== 'message') return findingId('errors', kind, code ?? status);
  return key ? findingId('errors', 'key', key) : findingId('errors', message.replace(/\{[\w.]*\}/g, '{}'));
}

/** What all of the facts say, if they agree. */
function agreed<Told>(values: readonly (Told | undefined)[]): Told | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

function evidenceFor(reading: Reading, facts: readonly ErrorFact[]): Evidence[] {
  const [first, ...others] = uniqueBy(facts, (fact) => fact.site).filter((fact) => fact.site);
  const { span } = facts[0]!;
  const isElsewhere = span && (facts[0]!.key || !first);
  return distinctEvidence([
    ...(isElsewhere ? [reading.quote(span)] : []),
    ...(first ? [reading.evidenceAt(first.site, isElsewhere ? 'used here' : undefined)] : []),
    ...others.slice(0, 3).map((fact) => reading.evidenceAt(fact.site, 'also here')),
  ]);
}

function errorFrom(reading: Reading, all: readonly ErrorFact[]): Sited<AppError> {
  const facts = all.toSorted(
    (a, b) =>
      Number(a.inferred) - Number(b.inferred) ||
      compareText(a.key ?? '~', b.key ?? '~') ||
      compareText(a.message, b.message) ||
      a.site - b.site,
  );
  const { kind, message, key, inferred } = facts[0]!;
  const code = agreed(facts.map((fact) => fact.code));
  const status = agreed(facts.flatMap((fact) => fact.status ?? []));
  const calls = callIdsOf(facts.flatMap((fact) => fact.requests));
  const finding: AppError = {
    id: idOf(facts[0]!),
    kind,
    message,
    ...(key && { key }),
    ...(code && { code }),
    ...(status && { status }),
    ...(calls.length > 0 && { calls }),
    certainty: inferred ? 'inferred' : 'derived',
    evidence: evidenceFor(reading, facts),
  };
  return { finding, sites: [...new Set(facts.map((fact) => fact.site))].filter(Boolean) };
}

export function extractErrors(reading: Reading, facts: readonly ErrorFact[]): Extracted<AppError> {
  const alike = groupBy(facts, (fact) => idOf({ ...fact, key: undefined }));
  const findings = [...alike.values()].map((same) => errorFrom(reading, same));
  return { findings: uniqueBy(findings, ({ finding }) => finding.id), note: catalogueOf(reading).note };
}

/** The calls, each with the statuses that the code handles for it. */
export function withStatuses(calls: Extracted<Call>, errors: Extracted<AppError>): Extracted<Call> {
  const handled = errors.findings.map(({ finding }) => finding).filter((error) => error.kind === 'status');
  const findings = calls.findings.map(({ finding, sites }) => {
    const statuses = handled.flatMap((error) => (error.calls?.includes(finding.id) ? (error.status ?? []) : []));
    return { finding: statuses.length ? { ...finding, statuses: statuses.sort((a, b) => a - b) } : finding, sites };
  });
  return { ...calls, findings };
}
