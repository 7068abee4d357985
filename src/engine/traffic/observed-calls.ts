import { httpOrigin } from '../input/hosts.ts';
import { fieldsOf, mergeShapes } from '../input/shape.ts';
import type { Exchange, Shape, Traffic } from '../input/types.ts';
import { callId, compareText } from '../spec/ids.ts';
import type { Call, Evidence, Field } from '../spec/types.ts';
import { createPathGuesser } from './guess-path.ts';
import { createMatcher } from './match-call.ts';

const MOST_EVIDENCE = 3;

/** A call, as the code shows it or as traffic alone does, with the requests that it made. */
export interface Sighting {
  readonly call: Call;
  readonly exchanges: Exchange[];
}

export function isFailure(exchange: Exchange): boolean {
  return (exchange.status ?? 0) >= 400;
}

/** A request's text is full of values, so the evidence points at it and quotes nothing. */
export function evidenceOf({ recording, entry, status }: Exchange): Evidence {
  return { file: recording, note: `request ${entry} of the recording, ${status ? `answered ${status}` : 'no reply'}` };
}

export function bodyOf(exchanges: readonly Exchange[]): Shape | undefined {
  // A body that the server refused says little about the right types.
  const accepted = exchanges.filter((exchange) => !isFailure(exchange));
  return (accepted.length > 0 ? accepted : exchanges).map(({ body }) => body).reduce(mergeShapes, undefined);
}

export function replyOf(exchanges: readonly Exchange[]): Shape | undefined {
  return exchanges.map((exchange) => (isFailure(exchange) ? undefined : exchange.reply)).reduce(mergeShapes, undefined);
}

/** Groups a recording's requests by the call that made them. The code's patterns come first; the rest are guessed. */
export function sightingsOf(calls: readonly Call[], traffic: Traffic): Map<string, Sighting> {
  const match = createMatcher(calls, traffic);
  const paths = calls.flatMap((call) => call.path ?? []);
  const guess = createPathGuesser(paths, traffic);
  const byId = new Map(calls.map((call) => [call.id, call]));
  const missed = ({ protocol, method, origin, path: sent, operation }: Exchange): Call => {
    const { path, parameters } = guess(sent);
    const address = {
      protocol,
      method,
      path: protocol === 'socket.io' && operation ? null : path,
      ...(!traffic.origins.includes(httpOrigin(origin)) && { origin }),
      ...(operation && { operation }),
    };
    const id = callId(address);
    const empty = { query: [], body: [], headers: [], evidence: [] };
    return (
      byId.get(id) ?? {
        id,
        certainty: 'observed',
        ...address,
        parameters: [...parameters],
        ...empty,
        seenIn: 'traffic',
      }
    );
  };
  const sightings = new Map<string, Sighting>();
  for (const exchange of traffic.exchanges) {
    const call = match(exchange) ?? (exchange.isStatic ? undefined : missed(exchange));
    if (!call) continue;
    const sighting = sightings.get(call.id) ?? { call, exchanges: [] };
    sighting.exchanges.push(exchange);
    sightings.set(call.id, sighting);
  }
  return sightings;
}

/** What the code says of a field stands; traffic fills in the rest. */
function joinFields(inCode: readonly Field[], seen: readonly Field[]): Field[] {
  const fields = new Map(inCode.map((field) => [field.name, field]));
  for (const field of seen) {
    const known = fields.get(field.name);
    const type = known?.type ?? field.type;
    fields.set(field.name, { ...field, ...known, ...(type && { type }) });
  }
  return [...fields.values()];
}

function joinNames(
  inCode: readonly string[],
  seen: readonly string[],
  fold = (name: string): string => name,
): string[] {
  const known = new Set(inCode.map(fold));
  return [...inCode, ...new Set(seen.filter((name) => !known.has(fold(name))).toSorted(compareText))];
}

export function observedCall({ call, exchanges }: Sighting, { isPrivate }: Traffic): Call {
  const statuses = new Set([...(call.statuses ?? []), ...exchanges.flatMap(({ status }) => status ?? [])]);
  const replies = exchanges.filter(({ isStatic }) => !isStatic);
  const reply = joinFields(call.reply ?? [], fieldsOf(replyOf(replies), isPrivate));
  const query = exchanges.flatMap((exchange) => exchange.query).filter((name) => !isPrivate(name));
  const headers = exchanges.flatMap((exchange) => exchange.headers);
  const firstByStatus = new Map(exchanges.toReversed().map((exchange) => [exchange.status, exchange]));
  const onePerStatus = [...firstByStatus.values()].toSorted((a, b) => a.entry - b.entry);
  return {
    ...call,
    certainty: 'observed',
    seenIn: call.seenIn === 'traffic' ? 'traffic' : 'both',
    evidence: [...call.evidence, ...onePerStatus.slice(0, MOST_EVIDENCE).map(evidenceOf)],
    query: joinNames(call.query, query),
    headers: joinNames(call.headers, headers, (name) => name.toLowerCase()),
    body: joinFields(call.body, fieldsOf(bodyOf(exchanges), isPrivate)),
    ...(statuses.size > 0 && { statuses: [...statuses].toSorted((a, b) => a - b) }),
    ...(reply.length > 0 && { reply }),
  };
}
