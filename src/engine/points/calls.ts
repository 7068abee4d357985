import type { RequestFact } from '../concepts/requests/request.ts';
import type { Reading } from '../flow/reading.ts';
import type { FieldFact } from '../flow/shape.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { callId, compareText } from '../spec/ids.ts';
import type { Call, Evidence, Field } from '../spec/types.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

const sorted = (names: readonly string[]): string[] => [...new Set(names)].sort(compareText);

function mergedBody(requests: readonly RequestFact[]): Field[] {
  const bodies = requests.map((request) => request.body).filter((body) => body.length);
  const byName = groupBy(bodies.flat(), (field: FieldFact) => field.name);
  return sorted([...byName.keys()]).map((name) => {
    const fields = byName.get(name)!;
    const types = new Set(fields.flatMap((field) => field.type ?? []));
    const optional =
      fields.some((field) => field.optional) || bodies.some((body) => !body.some((field) => field.name === name));
    return { name, ...(types.size === 1 && { type: [...types][0] }), ...(optional && { optional }) };
  });
}

/** The reading whose parameters have the most telling names. */
function bestNamed(requests: readonly RequestFact[]): RequestFact {
  const vagueness = ({ path }: RequestFact): number => path?.match(/\{(?:param|id)\d*\}/g)?.length ?? 0;
  return requests.toSorted((a, b) => vagueness(a) - vagueness(b) || compareText(a.path ?? '', b.path ?? ''))[0]!;
}

function evidenceFor(reading: Reading, requests: readonly RequestFact[]): Evidence[] {
  const [first, ...others] = uniqueBy(requests, (request) => request.anchor);
  const made = (request: RequestFact, note?: string): Evidence => reading.evidenceAt(request.anchor, note);
  const { anchor, pieces, chain } = first!;
  const elsewhere = pieces.filter((piece) => !reading.ev.tree.contains(anchor, piece));
  return distinctEvidence([
    made(first!),
    ...elsewhere.slice(-2).map((piece) => reading.evidenceAt(piece, 'part of the path')),
    ...chain.slice(0, 1).map((site) => reading.evidenceAt(site, 'sent here')),
    ...others.slice(0, 3).map((request) => made(request, 'also made here')),
  ]);
}

function callFrom(reading: Reading, id: string, all: readonly RequestFact[]): Sited<Call> {
  const requests = all.toSorted((a, b) => Number(a.inferred) - Number(b.inferred) || a.anchor - b.anchor);
  const { protocol, method, path, origin, operation } = bestNamed(requests);
  const base = requests.every((request) => request.base) ? requests[0]!.base : undefined;
  const name = requests.find((request) => request.name)?.name;
  // A wrapper's default says less than what one caller is seen to send.
  const encodings = requests.flatMap((request) => request.encoding ?? []);
  const encoding = encodings.find((one) => one !== 'json' && one !== 'text') ?? encodings.toSorted()[0];
  const finding: Call = {
    id,
    protocol,
    method,
    path,
    ...(base && { base }),
    ...(origin && { origin }),
    ...(operation && { operation }),
    ...(name && { name }),
    parameters: [...(path ?? '').matchAll(/\{(\w+)\}/g)].map((match) => match[1]!),
    query: sorted(requests.flatMap((request) => request.query)),
    body: mergedBody(requests),
    ...(encoding && { encoding }),
    headers: sorted(requests.flatMap((request) => request.headers)),
    certainty: requests[0]!.inferred ? 'inferred' : 'derived',
    evidence: evidenceFor(reading, requests),
  };
  return { finding, sites: [...new Set(requests.map((request) => request.anchor))].filter(Boolean) };
}

export function extractCalls(reading: Reading, requests: readonly RequestFact[]): Extracted<Call> {
  return { findings: [...groupBy(requests, callId)].map(([id, same]) => callFrom(reading, id, same)) };
}
