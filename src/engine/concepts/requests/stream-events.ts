// What goes over an open connection: the kinds of message sent on a WebSocket, and the events heard from an EventSource.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { lift, resultsOf, type Attempt } from '../../evaluate/lift.ts';
import { memberOf } from '../../evaluate/members.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { shapeOfValue } from '../../flow/fields.ts';
import { Shape } from '../../flow/shape.ts';
import { MESSAGE_KIND_KEYS, SOCKET_OWN_EVENTS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { methodCalls } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { collectParameters, globalPath } from '../../values/terms.ts';
import { wholeString } from '../../values/text.ts';
import { UNDEFINED, type Parameter, type Value } from '../../values/value.ts';
import { givenAt } from './given.ts';
import { operationAt, type RequestFact } from './request.ts';

interface Message {
  readonly name: string;
  readonly site: Node;
  readonly body?: Shape;
}

/** The `new` that made the receiver of a call, if it is of the given class. */
function madeAt(ev: Evaluator, call: Node, name: string): Node {
  const receivers = glanceAt(ev, call + 2);
  return receivers.find((value) => value.kind === 'application' && globalPath(value.callee) === name)?.node ?? 0;
}

function serialised(value: Value): Value[] {
  return value.kind === 'application' && globalPath(value.callee) === 'JSON.stringify'
    ? alternativesOf(value.args.items[0]?.() ?? UNDEFINED)
    : [value];
}

function attemptMessage(ev: Evaluator, call: Node): Attempt<Message[]> {
  const needs: Parameter[] = [];
  const result = alternativesOf(givenAt(ev, call, 0))
    .flatMap(serialised)
    .flatMap((message): Message[] => {
      for (const key of MESSAGE_KIND_KEYS) {
        const kind = memberOf(ev, message, key);
        const named = alternativesOf(kind).filter((one) => wholeString(one));
        if (!named.length) collectParameters(kind, needs);
        if (!named.length) continue;
        const body = ev.within(LIMITS.detailSteps, () => shapeOfValue(ev, message));
        body.fields.delete(key);
        return named.map((one) => ({ name: wholeString(one)!, site: one.node, body }));
      }
      return [];
    });
  return { result, needs: result.length ? [] : needs, wants: [] };
}

export function findStreamEvents(ev: Evaluator, requests: readonly RequestFact[]): RequestFact[] {
  const { tree, origins } = ev;
  const eventOn = (
    made: Node,
    protocol: 'websocket' | 'sse',
    type: 'emit' | 'listen',
    call: Node,
    message: Message,
  ): RequestFact => {
    const connections = requests.filter((request) => request.protocol === protocol && request.chain[0] === made);
    const { path = null, origin, base } = new Set(connections.map((one) => one.path)).size === 1 ? connections[0]! : {};
    const anchor = tree.enclosing(message.site, Kind.Call) || call;
    const event = operationAt(anchor, protocol, { type, name: message.name }, message.body);
    return { ...event, path, origin, base, chain: [call, anchor], pieces: [message.site] };
  };
  const callsOf = (name: string, global: string): [call: Node, made: Node][] =>
    (tree.named(global).length ? methodCalls(tree, name) : [])
      .filter((call) => !origins.isLibrary(call))
      .map((call): [Node, Node] => [call, madeAt(ev, call, global)])
      .filter(([, made]) => made);

  const sent = callsOf('send', 'WebSocket').flatMap(([call, made]) =>
    resultsOf(lift(ev, call, () => attemptMessage(ev, call))).map((message) =>
      eventOn(made, 'websocket', 'emit', call, message),
    ),
  );
  const heard = callsOf('addEventListener', 'EventSource').flatMap(([call, made]) =>
    alternativesOf(givenAt(ev, call, 0)).flatMap((event) => {
      const name = wholeString(event);
      const isOwn = !name || name === 'message' || SOCKET_OWN_EVENTS.test(name);
      return isOwn ? [] : [eventOn(made, 'sse', 'listen', call, { name, site: event.node })];
    }),
  );
  return [...sent, ...heard];
}
