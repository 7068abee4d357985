import { fieldsOf, mergeShapes } from '../input/shape.ts';
import type { Exchange, Shape } from '../input/types.ts';
import { compareText } from '../spec/ids.ts';
import type { Call, Evidence, Field } from '../spec/types.ts';
import { joinSchema } from './join-schema.ts';
import type { Sighting } from './sightings.ts';

const MOST_EVIDENCE = 3;

export function isFailure(exchange: Exchange): boolean {
  return (exchange.status ?? 0) >= 400;
}

/** A request's text is full of values, so the evidence points at it and quotes nothing. */
export function evidenceOf({ recording, entry, status, isMocked }: Exchange): Evidence {
  const outcome = isMocked ? 'sent to the mock' : status ? `answered ${status}` : 'no reply';
  return { file: recording, note: `request ${entry} of the recording, ${outcome}` };
}

export function bodyOf(exchanges: readonly Exchange[]): Shape | undefined {
  // A body that the server refused says little about the right types.
  const accepted = exchanges.filter((exchange) => !isFailure(exchange));
  return (accepted.length > 0 ? accepted : exchanges).map(({ body }) => body).reduce(mergeShapes, undefined);
}

export function replyOf(exchanges: readonly Exchange[]): Shape | undefined {
  return exchanges.map((exchange) => (isFailure(exchange) ? undefined : exchange.reply)).reduce(mergeShapes, undefined);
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

export function observedCall({ call, exchanges }: Sighting): Call {
  const statuses = new Set([...(call.statuses ?? []), ...exchanges.flatMap(({ status }) => status ?? [])]);
  const replies = exchanges.filter(({ isStatic }) => !isStatic);
  const [sent, received] = [bodyOf(exchanges), replyOf(replies)];
  const reply = joinFields(call.reply ?? [], fieldsOf(received));
  const failures = replies.filter(isFailure).map((exchange) => exchange.reply);
  const bodySchema = joinSchema(call.bodySchema, sent);
  const replySchema = joinSchema(call.replySchema, received);
  const failureSchema = joinSchema(call.failureSchema, failures.reduce(mergeShapes, undefined));
  // What went over the wire overrules a reading of the code.
  const encoded = exchanges.filter((exchange) => exchange.encoding);
  const encoding = (encoded.find((exchange) => !isFailure(exchange)) ?? encoded[0])?.encoding;
  const query = exchanges.flatMap((exchange) => exchange.query);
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
    body: joinFields(call.body, fieldsOf(sent)),
    ...(encoding && { encoding }),
    ...(bodySchema && { bodySchema }),
    ...(replySchema && { replySchema }),
    ...(failureSchema && { failureSchema }),
    ...(statuses.size > 0 && { statuses: [...statuses].toSorted((a, b) => a - b) }),
    ...(reply.length > 0 && { reply }),
  };
}
