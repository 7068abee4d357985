import type { ConstantFact } from '../concepts/constants/constants.ts';
import type { Reading } from '../flow/reading.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { findingId } from '../spec/ids.ts';
import type { Constant } from '../spec/types.ts';
import { callIdsOf } from './call-links.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

const LONGEST_QUOTATION = 200;

const meaningOf = ({ what, whose }: ConstantFact): string => `${what} ${whose}`.trim();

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
    meaning: meaningOf(facts[0]!),
    ...(display && { display }),
    ...(calls.length > 0 && { calls }),
    certainty: facts.every((fact) => fact.inferred) ? 'inferred' : 'derived',
    evidence,
  };
  return { finding, sites: facts.map((fact) => fact.site) };
}

export function extractConstants(reading: Reading, facts: readonly ConstantFact[]): Extracted<Constant> {
  // Two numbers are one constant only where they govern the same thing, however equal they are.
  const byMeaning = groupBy(facts, (fact) => meaningOf(fact).replace(/\{\w*\}/g, '{}'));
  const findings = [...byMeaning].flatMap(([meaning, groups]) => {
    const byValue = groupBy(groups, (fact) => fact.value);
    // An id without the value lets a comparison show a new value as a change.
    return [...byValue].map(([value, group]) =>
      constantFrom(reading, findingId('constants', meaning, byValue.size > 1 ? value : undefined), group),
    );
  });
  return { findings };
}
