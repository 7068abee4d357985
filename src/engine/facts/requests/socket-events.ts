// Socket.IO: `socket.emit("order:paid", {id})` and `socket.on("order:paid", …)`.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { type Attempt, lift, type Lifted } from '../../evaluate/lift.ts';
import { SOCKET_OWN_EVENTS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { collectParameters, globalPath } from '../../values/terms.ts';
import { isStringLike, printText } from '../../values/text.ts';
import { isOpaque, type Parameter, type Value } from '../../values/value.ts';
import { type FieldFact, fieldsIn } from '../fields.ts';
import { addressOf } from './address.ts';
import { givenAt } from './platform-senders.ts';
import type { RequestFact } from './request.ts';

const MEMBERS = { emit: 'emit', emitWithAck: 'emit', on: 'listen', once: 'listen', fromEvent: 'listen' } as const;

interface Event {
  readonly name: string;
  readonly body: readonly FieldFact[];
}

/** `io(url)` and `io.connect(url)` */
function connectionOf(value: Value): (Value & { kind: 'application' }) | undefined {
  if (value.kind !== 'application') return undefined;
  return /^(?:socket\.io|io|io\.connect)$/.test(globalPath(value.callee)) ? value : undefined;
}

function attemptEvent(ev: Evaluator, call: Node, sends: boolean): Attempt<Event[]> {
  const given = givenAt(ev, call, 0);
  const needs: Parameter[] = [];
  if (isOpaque(given)) collectParameters(given, needs);
  const body = sends ? ev.within(LIMITS.detailSteps, () => fieldsIn(ev, givenAt(ev, call, 1))) : [];
  const names = alternativesOf(given)
    .filter(isStringLike)
    .map((name) => printText(name, '{name}'));
  const own = names.filter((name) => /[a-z]{2}/i.test(name.replaceAll('{name}', '')) && !SOCKET_OWN_EVENTS.test(name));
  return { result: own.map((name) => ({ name, body })), needs, wants: [] };
}

function eventsIn(lifted: Lifted<Event[]>): [Node, Event][] {
  return [...lifted.result.map((event): [Node, Event] => [lifted.site, event]), ...lifted.callers.flatMap(eventsIn)];
}

function eventsAt(ev: Evaluator, call: Node, type: 'emit' | 'listen'): RequestFact[] {
  const { tree } = ev;
  const receiver = call + 2;
  const values = alternativesOf(ev.within(LIMITS.readSteps, () => ev.valueOf(receiver)));
  const connections = values.flatMap((value) => connectionOf(value) ?? []);
  const isNamedSocket = tree.kind(receiver) === Kind.Member && /^\W*(?:\w*socket|io)$/i.test(tree.text(receiver));
  if (!connections.length && !isNamedSocket) return [];
  const addresses = connections.flatMap(({ args }) =>
    alternativesOf(args.items[0]?.() ?? values[0]!)
      .filter(isStringLike)
      .map(addressOf),
  );
  const namespace = addresses.length === 1 && addresses[0]?.fixed ? addresses[0] : undefined;
  const lifted = lift(ev, call, () => attemptEvent(ev, call, type === 'emit'));
  return (lifted ? eventsIn(lifted) : []).map(([anchor, { name, body }]) => ({
    protocol: 'socket.io',
    method: null,
    path: namespace?.path ?? null,
    operation: { type, name },
    query: [],
    body,
    headers: [],
    inferred: !connections.length,
    anchor,
    chain: [call, anchor],
    pieces: [],
  }));
}

export function findSocketEvents(ev: Evaluator): RequestFact[] {
  const { tree } = ev;
  if (!tree.named('/socket.io').length && !tree.named('io', Kind.Global).length) return [];
  return Object.entries(MEMBERS).flatMap(([member, type]) =>
    methodCalls(tree, member)
      .filter((call) => argument(tree, call, 0) && !ev.origins.isLibrary(call))
      .flatMap((call) => eventsAt(ev, call, type)),
  );
}
