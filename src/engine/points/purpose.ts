import pluralize from 'pluralize';
import type { PurposeFacts } from '../concepts/purpose/purpose.ts';
import type { Quoted } from '../concepts/purpose/quoted.ts';
import type { Reading } from '../flow/reading.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { compareText, findingId } from '../spec/ids.ts';
import type { Call, Evidence, Purpose, Route, Spec } from '../spec/types.ts';
import { distinctEvidence, type Extracted, NOTHING } from './extracted.ts';

const MOST_NOUNS = 8;
/** Segments that every app has, or that name an action. */
const NOT_NOUNS = new Set(
  `api rest graphql app admin dashboard public static asset internal auth login logout signin signup sign-in sign-out
  oauth callback me new edit create update delete remove add get set list all search detail overview index home test
  setting config status data info id json`.split(/\s+/),
);

function finding(kind: Purpose['kind'], text: string, evidence: Evidence[], inferred = false): Purpose {
  return { id: findingId('purpose', kind, text), kind, text, certainty: inferred ? 'inferred' : 'derived', evidence };
}

interface Use {
  readonly segment: string;
  readonly noun: string;
  readonly address: Route | Call;
}

const segmentsOf = ({ path }: Route | Call): string[] => (path ?? '').split('/');

function nounOf(segment: string): string | undefined {
  if (!/^[a-z][a-z_-]{2,}$/i.test(segment) || NOT_NOUNS.has(segment)) return undefined;
  const noun = pluralize.singular(segment.toLowerCase());
  return NOT_NOUNS.has(noun) ? undefined : noun;
}

function nounsIn(address: Route | Call, singulars: ReadonlyMap<string, string | undefined>): Use[] {
  const uses = segmentsOf(address).flatMap((segment, at, segments) => {
    const noun = singulars.get(segment);
    if (!noun) return [];
    // A call's path often ends in a verb: `/orders/{id}/refund`.
    const mayBeVerb = 'method' in address && at === segments.length - 1 && !pluralize.isPlural(segment);
    return mayBeVerb ? [] : [{ segment, noun, address }];
  });
  return uniqueBy(uses, ({ noun }) => noun);
}

function nounFrom(uses: readonly Use[]): Purpose {
  const { segment, address } = uses.toSorted((a, b) => compareText(a.address.id, b.address.id))[0]!;
  const note = `one of ${uses.length} paths with this word`;
  return finding('noun', segment, [{ ...address.evidence[0]!, note }]);
}

/** The words that most paths of screens and calls share. */
function nouns(addresses: readonly (Route | Call)[]): Purpose[] {
  const segments = new Set(addresses.flatMap(segmentsOf));
  const singulars = new Map([...segments].map((segment) => [segment, nounOf(segment)]));
  const all = addresses.flatMap((address) => nounsIn(address, singulars));
  return [...groupBy(all, ({ noun }) => noun)]
    .filter(([, uses]) => uses.length > 1)
    .toSorted(([a, usesOfA], [b, usesOfB]) => usesOfB.length - usesOfA.length || compareText(a, b))
    .slice(0, MOST_NOUNS)
    .map(([, uses]) => nounFrom(uses));
}

/** One finding for all, since an app can have sixty. */
function languageList({ quote }: Reading, languages: readonly Quoted[]): Purpose[] {
  if (!languages.length) return [];
  const evidence = languages.map(({ span, note }) => quote(span, note));
  return [finding('language', languages.map(({ text }) => text).join(', '), distinctEvidence(evidence))];
}

export function appOf({ ev }: Reading, { titles, stack }: PurposeFacts): Spec['app'] {
  return { name: (!ev.origins.librariesOnly && titles[0]?.text) || null, stack: stack.map(({ name }) => name) };
}

export function extractPurpose(
  reading: Reading,
  facts: PurposeFacts,
  routes: Extracted<Route>,
  calls: Extracted<Call>,
): Extracted<Purpose> {
  if (reading.ev.origins.librariesOnly) return NOTHING;
  const quoted = (kind: Purpose['kind'], quotes: readonly Quoted[]): Purpose[] =>
    quotes.map(({ text, span, note, inferred }) => finding(kind, text, [reading.quote(span, note)], inferred));
  const ownCalls = calls.findings.filter((call) => !call.finding.origin);
  const findings = [
    ...quoted('title', facts.titles),
    ...quoted('description', facts.descriptions),
    ...quoted('navigation', facts.navigation),
    ...nouns([...routes.findings, ...(ownCalls.length ? ownCalls : calls.findings)].map((sited) => sited.finding)),
    ...languageList(reading, facts.languages),
    ...facts.stack.map(({ name, node }) => finding('stack', name, [reading.evidenceAt(node)])),
  ];
  return { findings: findings.map((one) => ({ finding: one, sites: [] })) };
}
