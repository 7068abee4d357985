import type { ConstantFact } from '../facts/constants/constants.ts';
import type { Reading } from '../facts/reading.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { callId, compareText, findingId } from '../spec/ids.ts';
import type { Constant } from '../spec/types.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

function constantFrom(reading: Reading, id: string, all: readonly ConstantFact[]): Sited<Constant> {
  const facts = uniqueBy(all, (fact) => fact.site).sort((a, b) => a.site - b.site);
  const { kind, value, text, site, source } = facts[0]!;
  const display = facts.find((fact) => fact.display)?.display;
  const calls = [...new Set(facts.flatMap((fact) => fact.requests?.map(callId) ?? []))].sort(compareText);
  const { tree } = reading.ev;
  const evidence = distinctEvidence([
    reading.evidenceAt(site),
    ...(tree.contains(site, source) && tree.source(site).length <= 200
      ? []
      : [reading.evidenceAt(source, 'its value')]),
    ...facts.slice(1, 4).map((fact) => reading.evidenceAt(fact.site, 'also here')),
  ]);
  const finding: Constant = {
    id,
    kind,
    value,
    meaning: text,
    ...(display && { display }),
    ...(calls.length > 0 && { calls }),
    certainty: facts.every((fact) => fact.inferred) ? 'inferred' : 'derived',
    evidence,
  };
  return { finding, sites: facts.map((fact) => fact.site) };
}

export function extractConstants(reading: Reading, facts: readonly ConstantFact[]): Extracted<Constant> {
  const byMeaning = groupBy(facts, (fact) => fact.text.replace(/\{\w*\}/g, '{}'));
  const findings = [...byMeaning].flatMap(([meaning, same]) => {
    const byValue = groupBy(same, (fact) => fact.value);
    // An id without the value lets a comparison show a new value as a change.
    return [...byValue].map(([value, group]) =>
      constantFrom(reading, findingId('constants', meaning, byValue.size > 1 ? value : undefined), group),
    );
  });
  return { findings, gaps: [] };
}
