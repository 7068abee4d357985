import type { ConstantFact } from '../concepts/constants/constants.ts';
import type { Reading } from '../flow/reading.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { compareText, findingId } from '../spec/ids.ts';
import type { Constant } from '../spec/types.ts';
import { callIdsOf } from './call-links.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

const MOST_OWNERS = 3;
const LONGEST_QUOTATION = 200;

/** "debounce delay of search, in filter panel and in 4 more places" */
function meaningOf(facts: readonly ConstantFact[]): string {
  const tied = (fact: ConstantFact): number => Number(!fact.whose.startsWith('of'));
  const sorted = facts.toSorted((a, b) => tied(a) - tied(b) || compareText(a.whose, b.whose));
  const phrases = new Set(sorted.map((fact) => fact.whose));
  // Lists of requests would run into each other, so each of several owners goes by its first.
  const owners = [
    ...new Set([...phrases].map((whose) => (phrases.size > 1 ? whose.split(/, | and /)[0]! : whose))),
  ].filter(Boolean);
  const rest = owners.length - MOST_OWNERS;
  const listed = [
    ...owners.slice(0, MOST_OWNERS),
    ...(rest > 0 ? [`and in ${rest} more place${rest > 1 ? 's' : ''}`] : []),
  ];
  const [what] = facts.map((fact) => fact.what).sort(compareText);
  return `${what} ${listed.join(', ')}`.trim();
}

function constantFrom(reading: Reading, id: string, all: readonly ConstantFact[]): Sited<Constant> {
  const facts = uniqueBy(all, (fact) => fact.site).sort((a, b) => a.site - b.site);
  const { kind, value, site, source } = facts[0]!;
  const display = facts.find((fact) => fact.display)?.display;
  const calls = callIdsOf(facts.flatMap((fact) => fact.requests ?? []));
  const { tree } = reading.ev;
  const quotesValue = tree.contains(site, source) && tree.source(site).length <= LONGEST_QUOTATION;
  const evidence = distinctEvidence([
    reading.evidenceAt(site),
    ...(quotesValue ? [] : [reading.evidenceAt(source, 'its value')]),
    ...facts.slice(1, 4).map((fact) => reading.evidenceAt(fact.site, 'also here')),
  ]);
  const finding: Constant = {
    id,
    kind,
    value,
    meaning: meaningOf(all),
    ...(display && { display }),
    ...(calls.length > 0 && { calls }),
    certainty: facts.every((fact) => fact.inferred) ? 'inferred' : 'derived',
    evidence,
  };
  return { finding, sites: facts.map((fact) => fact.site) };
}

export function extractConstants(reading: Reading, facts: readonly ConstantFact[]): Extracted<Constant> {
  // A page size or an interval belongs to its request. One debounce delay in forty places is one decision.
  const isOwn = (fact: ConstantFact): boolean =>
    fact.what === 'timeout' || (fact.kind !== 'delay' && Boolean(fact.requests?.length));
  const alike = groupBy(
    facts,
    (fact) => `${fact.value} ${fact.what.replace(/^default /, '')} ${isOwn(fact) ? fact.whose : ''}`,
  );
  const byMeaning = groupBy(alike.values(), (same) => meaningOf(same).replace(/\{\w*\}/g, '{}'));
  const findings = [...byMeaning].flatMap(([meaning, groups]) => {
    const byValue = groupBy(groups.flat(), (fact) => fact.value);
    // An id without the value lets a comparison show a new value as a change.
    return [...byValue].map(([value, group]) =>
      constantFrom(reading, findingId('constants', meaning, byValue.size > 1 ? value : undefined), group),
    );
  });
  return { findings };
}
