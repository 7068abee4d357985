// Reduces a recorded call to names and types. Its values go no further than `PrivateValues`.
import type { Call } from '../../spec/types.ts';
import { isRecord, listOf, parseJson, recordOf, stringOf } from '../json.ts';
import { isName, type PrivateValues } from '../private-values.ts';
import { shapeOf } from '../shape.ts';
import type { Exchange, Shape } from '../types.ts';
import { headerOf, pairsOf, type Pair, type RecordedRequest } from './request.ts';

export type Summary = Omit<Exchange, 'recording' | 'entry' | 'isStatic'>;

/** Headers that the browser or a proxy adds, whatever the app does. */
const AUTOMATIC_HEADER =
  /^(:|sec-|accept|content-|if-|proxy-|x-forwarded-|x-client-data$|(cookie|host|origin|referer|user-agent|connection|cache-control|pragma|priority|te|dnt|range|upgrade|upgrade-insecure-requests|last-event-id|keep-alive|alt-used)$)/i;
const GRAPHQL_OPERATION = /(?:^|[\s}])(query|mutation|subscription)\s+([A-Za-z_]\w*)/g;
/** 42["name", …], with an optional namespace and acknowledgement number. */
const SOCKET_IO_EVENT = /^42(?:\/[^,]*,)?\d*(\[.*)$/s;

export function notePrivateValues(
  { url, headers, replyHeaders, cookies }: RecordedRequest,
  values: PrivateValues,
): void {
  for (const [, value] of cookies) values.addCookie(value);
  for (const [name, value] of url.searchParams) values.add(name, value);
  for (const [name, value] of [...headers, ...replyHeaders]) {
    if (!/^(set-)?cookie$/i.test(name)) values.add(name, value);
    else {
      for (const cookie of value.split(';', /^set/i.test(name) ? 1 : undefined)) {
        values.addCookie(cookie.slice(cookie.indexOf('=') + 1).trim());
      }
    }
  }
}

function formShape(request: RecordedRequest, text: string, values: PrivateValues): Shape | undefined {
  const type = stringOf(request.sent.mimeType) || headerOf(request.headers, 'content-type');
  const parts = [...text.matchAll(/^Content-Disposition: form-data; name="([^"]*)"(; filename)?/gim)];
  const files = new Set([
    ...parts.flatMap(([, name, isFile]) => (isFile ? [name] : [])),
    ...listOf(request.sent.params).flatMap((part) => (recordOf(part).fileName ? [recordOf(part).name] : [])),
  ]);
  const pairs: Pair[] = [
    ...pairsOf(request.sent.params),
    ...parts.map(([, name = '']): Pair => [name, '']),
    ...(type.includes('urlencoded') && text.includes('=') ? new URLSearchParams(text) : []),
  ];
  for (const [name, value] of pairs) values.add(name, value);
  const names = pairs.map(([name]) => name).filter(isName);
  const fields = new Map(names.map((name): [string, Shape] => [name, { type: files.has(name) ? 'file' : 'string' }]));
  return fields.size > 0 ? { type: 'object', fields } : undefined;
}

function graphqlOperation(value: unknown): Call['operation'] {
  const { query, operationName, extensions } = recordOf(value);
  const declared = [...stringOf(query).matchAll(GRAPHQL_OPERATION)].filter(() => stringOf(query).includes('{'));
  const [, type, name = operationName] = declared.find(([, , found]) => found === operationName) ?? declared[0] ?? [];
  if (typeof name !== 'string' || !/^[A-Za-z_]\w{0,100}$/.test(name) || !(type || extensions)) return undefined;
  return { type: type === 'mutation' || type === 'subscription' ? type : 'query', name };
}

function socketEvents(base: Summary, messages: readonly unknown[], values: PrivateValues): Summary[] {
  return messages.flatMap((message): Summary[] => {
    const { type, data } = recordOf(message);
    const [name, payload] = listOf(parseJson(SOCKET_IO_EVENT.exec(stringOf(data))?.[1] ?? ''));
    if (typeof name !== 'string' || !isName(name.replace(/[ /]/g, '-'))) return [];
    values.addJson(payload);
    const isSent = type === 'send';
    const operation = { type: isSent ? 'emit' : 'listen', name } as const;
    return [
      {
        ...base,
        protocol: 'socket.io',
        method: null,
        operation,
        query: [],
        [isSent ? 'body' : 'reply']: shapeOf(payload),
      },
    ];
  });
}

/** Usually one summary. A batch of GraphQL operations or a Socket.IO connection gives several. */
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
  if (url.searchParams.has('EIO')) return socketEvents({ ...base, status: undefined }, request.messages, values);
  if (status === 101 || url.protocol.startsWith('ws')) return [{ ...base, protocol: 'websocket', method: null }];
  if (replyType.includes('event-stream') || purpose === 'eventsource') return [{ ...base, protocol: 'sse' }];

  const sent = parseJson(sentText);
  // Some servers guard JSON with a first line of `)]}'`.
  const reply = parseJson(replyText.replace(/^\)\]\}',?/, ''));
  values.addJson(sent);
  values.addJson(reply);
  const batch = Array.isArray(sent) ? sent : [sent ?? Object.fromEntries(url.searchParams)];
  const operations = batch.flatMap((item, index): Summary[] => {
    const operation = graphqlOperation(item);
    if (!operation) return [];
    const answer = recordOf(Array.isArray(reply) ? reply[index] : reply);
    const shapes = { body: shapeOf(recordOf(item).variables), reply: shapeOf(status >= 400 ? answer : answer.data) };
    return [{ ...base, protocol: 'graphql', operation, query: [], ...shapes }];
  });
  if (operations.length > 0) return operations;
  const body = isRecord(sent) || Array.isArray(sent) ? shapeOf(sent) : formShape(request, sentText, values);
  return [{ ...base, body, reply: reply === undefined ? undefined : shapeOf(reply) }];
}
