import { titleOf } from '../concepts/entities/names.ts';
import type { Reading } from '../flow/reading.ts';
import type { StateFact } from '../concepts/states/states.ts';
import { uniqueBy } from '../spec/grouping.ts';
import { callId, compareText, findingId } from '../spec/ids.ts';
import type { Evidence, StateSet, Transition } from '../spec/types.ts';
import { entityId } from './entities.ts';
import { distinctEvidence, type Extracted } from './extracted.ts';

const NOTES = {
  declared: 'declared',
  tested: 'tested',
  listed: 'listed',
  initial: 'starts as',
  set: 'set to',
  given: 'given',
} as const;

/** The declaration, then a place for each value that is not yet shown, the owner's places first. */
function evidenceFor(reading: Reading, { parts, phrase, values, sites }: StateFact): Evidence[] {
  if (!parts.length) return sites.map((site) => reading.evidenceAt(site, 'the values'));
  const isOwners = ({ noun }: StateFact['parts'][number]): boolean => noun !== '' && phrase.startsWith(noun);
  const declaration = parts.find((part) => part.declaration)?.declaration;
  const mentions = uniqueBy(
    parts
      .toSorted((a, b) => Number(isOwners(b)) - Number(isOwners(a)))
      .flatMap((part) => part.mentions)
      .filter(({ text }) => values.includes(text)),
    (mention) => mention.text,
  ).sort(
    (a, b) => Number(declaration?.values.includes(a.text) ?? 0) - Number(declaration?.values.includes(b.text) ?? 0),
  );
  return distinctEvidence([
    ...(declaration ? [reading.evidenceAt(declaration.site, 'the values')] : []),
    ...mentions.slice(0, 8).map(({ site, how, text }) => reading.evidenceAt(site, `${NOTES[how]}: ${text}`)),
  ]);
}

const MOST_TRANSITIONS = 40;

function transitionsOf(reading: Reading, { transitions }: StateFact): Transition[] {
  const described = transitions.map((fact) => {
    const { from, to, guard, action, request } = fact;
    const said = {
      from,
      to,
      ...(guard && { guard }),
      ...(action && { action }),
      ...(request && { call: callId(request) }),
    };
    return {
      fact,
      said,
      isBare: from === null && !action && !request,
      key: [to, from, said.call, action, guard].join('\n'),
    };
  });
  // A move of which only the end is known adds nothing to one that says more.
  const explained = new Set(described.filter(({ isBare }) => !isBare).map(({ said }) => said.to));
  return uniqueBy(
    described.filter(({ isBare, said }) => !isBare || !explained.has(said.to)),
    ({ key }) => key,
  )
    .sort((a, b) => Number(a.said.from === null) - Number(b.said.from === null) || compareText(a.key, b.key))
    .slice(0, MOST_TRANSITIONS)
    .map(({ fact: { site, testedAt }, said }) => ({
      ...said,
      evidence: [reading.evidenceAt(site), ...(testedAt ? [reading.evidenceAt(testedAt, 'the start')] : [])],
    }));
}

export function extractStates(reading: Reading, states: readonly StateFact[]): Extracted<StateSet> {
  const findings = states.map((state) => {
    const { phrase, kind, thing, field, values, sites } = state;
    const name = titleOf(phrase);
    const finding: StateSet = {
      id: findingId('states', name),
      name,
      kind,
      ...(thing && { entity: entityId(thing) }),
      ...(field && { field }),
      values: [...values],
      transitions: transitionsOf(reading, state),
      certainty: field ? 'derived' : 'inferred',
      evidence: evidenceFor(reading, state),
    };
    return { finding, sites };
  });
  return { findings: uniqueBy(findings, ({ finding }) => finding.id) };
}
