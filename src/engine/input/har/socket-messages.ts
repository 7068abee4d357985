// The messages of a socket, each as a call of its own where it has a name.
import { isRecord, listOf, parseJson, recordOf, stringOf } from '../json.ts';
import type { PrivateValues } from '../privacy/private-values.ts';
import { shapeOf } from '../shape.ts';
import { graphqlOperation } from './graphql.ts';
import type { Summary } from './summary.ts';

export interface Message {
  readonly isSent: boolean;
  readonly text: string;
}

/** 42["name", …], with an optional namespace and acknowledgement number. */
const SOCKET_IO_EVENT = /^42(?:\/[^,]*,)?\d*(\[.*)$/s;
const NAMING_FIELDS = ['type', 'event', 'action', 'method', 'op', 'cmd', 'command'];
const GRAPHQL_CONTROL = /^(connection_\w+|ka|ping|pong|complete|stop|error|next|data)$/;

function isEventName(name: unknown): name is string {
  return typeof name === 'string' && /^[\p{L}$_][^\n"<>{}]{0,100}$/u.test(name);
}

function carrying({ isSent }: Message, payload: unknown): Pick<Summary, 'body' | 'reply'> {
  return isSent ? { body: shapeOf(payload) } : { reply: shapeOf(payload) };
}

function event(base: Summary, message: Message, name: string, payload: unknown): Summary {
  const operation = { type: message.isSent ? 'emit' : 'listen', name } as const;
  return { ...base, method: null, status: undefined, operation, query: [], ...carrying(message, payload) };
}

export function messagesOf(recorded: readonly unknown[]): Message[] {
  return recorded.map(recordOf).map(({ type, data }) => ({ isSent: type === 'send', text: stringOf(data) }));
}

/** The packets in one body of Socket.IO's polling: parted by U+001E, or before version 3 each after its length. */
export function polledMessages(body: string, isSent: boolean): Message[] {
  const texts: string[] = [];
  const length = /(\d+):/y;
  for (let found; (found = length.exec(body));) {
    const start = length.lastIndex;
    length.lastIndex += Number(found[1]);
    texts.push(body.slice(start, length.lastIndex));
  }
  return (texts.length > 0 ? texts : body.split('\x1e')).map((text) => ({ isSent, text }));
}

export function socketIoEvents(base: Summary, messages: readonly Message[], values: PrivateValues): Summary[] {
  return messages.flatMap((message): Summary[] => {
    const [name, payload] = listOf(parseJson(SOCKET_IO_EVENT.exec(message.text)?.[1] ?? ''));
    if (!isEventName(name)) return [];
    values.addJson(payload, name);
    return [event({ ...base, protocol: 'socket.io' }, message, name, payload)];
  });
}

/** The connection, and what went over it as JSON. */
export function webSocketCalls(base: Summary, messages: readonly Message[], values: PrivateValues): Summary[] {
  const connection: Summary = { ...base, protocol: 'websocket', method: null };
  const subscriptions = new Map<unknown, Summary>();
  let isGraphql = false;
  const carried = messages.flatMap((message): Summary[] => {
    const json = parseJson(message.text);
    if (!isRecord(json) && !Array.isArray(json)) return [];
    values.addJson(json, '');
    const fields = recordOf(json);
    const payload = recordOf(fields.payload);
    const operation = message.isSent ? graphqlOperation(payload) : undefined;
    isGraphql ||= operation !== undefined || fields.type === 'connection_init';
    if (operation) {
      const asked: Summary = { ...connection, protocol: 'graphql', status: undefined, operation, query: [] };
      subscriptions.set(fields.id, asked);
      return [{ ...asked, body: shapeOf(payload.variables) }];
    }
    const asked = subscriptions.get(fields.id);
    if (asked && payload.data) return [{ ...asked, reply: shapeOf(payload.data) }];
    if (isGraphql && GRAPHQL_CONTROL.test(stringOf(fields.type))) return [];
    const name = NAMING_FIELDS.map((field) => fields[field]).find(isEventName);
    return [name ? event(connection, message, name, json) : { ...connection, ...carrying(message, json) }];
  });
  return [connection, ...carried];
}
