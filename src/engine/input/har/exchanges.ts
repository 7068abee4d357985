// Reduces a recorded call to names and types. Its values go no further than `PrivateValues`.
import type { Call } from '../../spec/types.ts';
import { isRecord, listOf, parseJson, recordOf, stringOf } from '../json.ts';
import type { PrivateValues } from '../privacy/private-values.ts';
import { isName } from '../privacy/spelling.ts';
import { shapeOf } from '../shape.ts';
import type { Shape } from '../types.ts';
import { graphqlOperation } from './graphql.ts';
import { headerOf, pairsOf, type Pair, type RecordedRequest } from './request.ts';
import { messagesOf, polledMessages, socketIoEvents, webSocketCalls } from './socket-messages.ts';
import type { Summary } from './summary.ts';

/** Headers that the browser or a proxy adds, whatever the app does. */
const AUTOMATIC_HEADER =
  /^(:|sec-|accept|content-|if-|proxy-|x-forwarded-|x-client-data$|(cookie|host|origin|referer|user-agent|connection|cache-control|pragma|priority|te|dnt|range|upgrade|upgrade-insecure-requests|last-event-id|keep-alive|alt-used)$)/i;
const FORM_PART = /^Content-Disposition: form-data; name="([^"]*)"(; filename)?[^\n]*(?:\n\r?\n([^\r\n]*))?/gim;

export function notePrivateValues(
  { url, headers, replyHeaders, cookies }: RecordedRequest,
  values: PrivateValues,
): void {
  for (const [name, value] of cookies) values.addCookie(name, value);
  for (const [name, value] of url.searchParams) values.add(name, value);
  for (const [name, value] of [...headers, ...replyHeaders]) {
    if (!/^(set-)?cookie$/i.test(name)) {
      if (!AUTOMATIC_HEADER.test(name)) values.add(name, value);
      continue;
    }
    for (const cookie of value.split(';', /^set/i.test(name) ? 1 : undefined)) {
      const at = cookie.indexOf('=');
      values.addCookie(cookie.slice(0, Math.max(0, at)).trim(), cookie.slice(at + 1).trim());
    }
  }
}

function sentType(request: RecordedRequest): string {
  return (stringOf(request.sent.mimeType) || headerOf(request.headers, 'content-type')).toLowerCase();
}

function encodingOf(request: RecordedRequest, text: string, isJson: boolean): Call['encoding'] {
  const type = sentType(request);
  if (type.includes('multipart')) return 'multipart';
  // Some tools keep the type of a body that was never sent.
  if (!text && listOf(request.sent.params).length === 0 && !request.hasBody) return undefined;
  if (isJson || type.includes('json')) return 'json';
  if (type.includes('urlencoded')) return 'form';
  return /^text\/|xml|graphql/.test(type) || (text && !type) ? 'text' : 'binary';
}

function formShape(request: RecordedRequest, text: string, values: PrivateValues): Shape | undefined {
  const parts = [...text.matchAll(FORM_PART)];
  const files = new Set([
    ...parts.flatMap(([, name, isFile]) => (isFile ? [name] : [])),
    ...listOf(request.sent.params).flatMap((part) => (recordOf(part).fileName ? [recordOf(part).name] : [])),
  ]);
  const pairs: Pair[] = [
    ...pairsOf(request.sent.params),
    ...parts.map(([, name = '', , value = '']): Pair => [name, value]),
    ...(sentType(request).includes('urlencoded') && text.includes('=') ? new URLSearchParams(text) : []),
  ];
  for (const [name, value] of pairs) values.add(name, value);
  const names = pairs.map(([name]) => name).filter(isName);
  const fields = new Map(names.map((name): [string, Shape] => [name, { type: files.has(name) ? 'file' : 'string' }]));
  return fields.size > 0 ? { type: 'object', fields } : undefined;
}

function graphqlCalls(base: Summary, { url, status }: RecordedRequest, sent: unknown, reply: unknown): Summary[] {
  const batch = Array.isArray(sent) ? sent : [sent ?? Object.fromEntries(url.searchParams)];
  return batch.flatMap((item, index): Summary[] => {
    const operation = graphqlOperation(item);
    if (!operation) return [];
    const answer = Array.isArray(reply) ? reply[index] : reply;
    const { variables } = recordOf(item);
    const body = shapeOf((typeof variables === 'string' ? parseJson(variables) : variables) ?? undefined);
    const result = shapeOf(status >= 400 ? answer : (recordOf(answer).data ?? undefined));
    return [{ ...base, protocol: 'graphql', operation, query: [], body, reply: result }];
  });
}

/** The last word of a path says what a reply holds: `/api/users/7` gives a user. */
function subjectOf({ pathname }: URL): string {
  return pathname.split('/').findLast((segment) => /^[a-z_-]+$/i.test(segment)) ?? '';
}

/** Usually one summary. A batch of GraphQL operations or a socket gives several. */
export function summarise(
  request: RecordedRequest,
  sentText: string,
  replyText: string,
  values: PrivateValues,
): Summary[] {
  const { url, method, status, replyType, purpose } = request;
  const base: Summary = {
    protocol: 'http',
    method,
    origin: url.origin,
    path: url.pathname,
    ...(status > 0 && { status }),
    query: [...url.searchParams].flatMap(([name, value]) =>
      isName(name) && (value || url.search.includes(`${name}=`)) ? [name] : [],
    ),
    headers: request.headers.map(([name]) => name).filter((name) => !AUTOMATIC_HEADER.test(name) && isName(name)),
  };
  const messages = messagesOf(request.messages);
  if (url.searchParams.has('EIO')) {
    const polled = [...polledMessages(sentText, true), ...polledMessages(replyText, false)];
    return socketIoEvents(base, [...messages, ...polled], values);
  }
  if (status === 101 || url.protocol.startsWith('ws')) return webSocketCalls(base, messages, values);
  if (replyType.includes('event-stream') || purpose === 'eventsource') return [{ ...base, protocol: 'sse' }];

  const sent = parseJson(sentText);
  // Some servers guard JSON with a first line of `)]}'`.
  const reply = parseJson(replyText.replace(/^\)\]\}',?/, ''));
  values.addJson(sent, subjectOf(url));
  values.addJson(reply, subjectOf(url));
  const isJson = isRecord(sent) || Array.isArray(sent);
  const encoded = { ...base, encoding: encodingOf(request, sentText, isJson) };
  const operations = graphqlCalls(encoded, request, sent, reply);
  if (operations.length > 0) return operations;
  return [{ ...encoded, body: isJson ? shapeOf(sent) : formShape(request, sentText, values), reply: shapeOf(reply) }];
}
