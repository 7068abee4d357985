// Socket.IO: `socket.emit("order:paid", {id})` and `socket.on("order:paid", …)`.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { lift, resultsOf, type Attempt } from '../../evaluate/lift.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { shapeOfValue } from '../../flow/fields.ts';
import { isCallable } from '../../flow/reach/members.ts';
import { Shape } from '../../flow/shape.ts';
import { SOCKET_OWN_EVENTS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { collectParameters, globalPath } from '../../values/terms.ts';
import { isStringLike, printText } from '../../values/text.ts';
import { isOpaque, type Parameter, type Value } from '../../values/value.ts';
import { addressOf } from './address.ts';
import { givenAt } from './given.ts';
import { operationAt, type RequestFact } from './request.ts';

const MEMBERS = { emit: 'emit', emitWithAck: 'emit', on: 'listen', once: 'listen', fromEvent: 'listen' } as const;

interface Event {
  readonly name: string;
  /** The string that names it. */
  readonly site: Node;
  /** Its namespace. */
  readonly path: string | null;
  readonly body: Shape | undefined;
  readonly inferred: boolean;
}

/** `io(url)` and `io.connect(url)` */
function connectionOf(value: Value): (Value & { kind: 'application' }) | undefined {
  if (value.kind !== 'application') return undefined;
  return /^(?:socket\.io|io|io\.connect)$/.test(globalPath(value.callee)) ? value : undefined;
}

function attemptEvent(ev: Evaluator, call: Node, sends: boolean): Attempt<Event[]> | undefined {
  const { tree } = ev;
  // vue-socket.io-extended keeps the socket at `this.$socket.client`.
  const isWrapped = tree.is(call + 2, Kind.Member, 'client') && tree.is(call + 3, Kind.Member, '$socket');
  const receiver = call + (isWrapped ? 3 : 2);
  const values = glanceAt(ev, receiver);
  const connections = values.flatMap((value) => connectionOf(value) ?? []);
  const isNamedSocket = (name: string): boolean => /^\W*(?:\w*socket|io)$/i.test(name);
  if (
    !connections.length &&
    !isNamedSocket(tree.text(receiver)) &&
    !values.some((value) => (value.kind === 'read' || value.kind === 'global') && isNamedSocket(value.name))
  ) {
    const needs = values.filter((value) => value.kind === 'parameter');
    return needs.length ? { result: [], needs, wants: [] } : undefined;
  }
  const urls = connections.flatMap(({ args }) => args.items.slice(0, 1).flatMap((url) => alternativesOf(url())));
  const [address, ...others] = urls.filter(isStringLike).map(addressOf);
  const path = address?.fixed && !others.length ? address.path : null;
  const given = givenAt(ev, call, 0);
  const needs: Parameter[] = [];
  if (isOpaque(given)) collectParameters(given, needs);
  const body = sends ? ev.within(LIMITS.detailSteps, () => shapeOfValue(ev, givenAt(ev, call, 1))) : undefined;
  const events = alternativesOf(given)
    .filter(isStringLike)
    .map((name): Event => ({
      name: printText(name, '{name}'),
      site: name.node,
      path,
      body,
      inferred: !connections.length,
    }))
    .filter(({ name }) => /[a-z]{2}/i.test(name.replaceAll('{name}', '')) && !SOCKET_OWN_EVENTS.test(name));
  return { result: events, needs, wants: [] };
}

function eventsAt(ev: Evaluator, call: Node, type: 'emit' | 'listen'): RequestFact[] {
  const { tree } = ev;
  return resultsOf(lift(ev, call, () => attemptEvent(ev, call, type === 'emit'))).map(
    ({ name, site, path, body, inferred }) => {
      const anchor = tree.kind(tree.parent(site)) === Kind.Call ? tree.parent(site) : call;
      return {
        ...operationAt(anchor, 'socket.io', { type, name }, body),
        path,
        inferred,
        chain: [call, anchor],
        pieces: [site],
      };
    },
  );
}

/** vue-socket.io: `sockets:{orderPaid(order){…}}` among a component's options. */
function declaredListeners(ev: Evaluator): RequestFact[] {
  const { tree } = ev;
  return namedInApp(ev, ['sockets'], Kind.Property)
    .flatMap((key) => (tree.kind(key + 1) === Kind.Object ? tree.children(key + 1) : []))
    .filter((entry) => isCallable(ev, entry + 1) && !SOCKET_OWN_EVENTS.test(tree.text(entry)))
    .map((entry) => operationAt(entry, 'socket.io', { type: 'listen', name: tree.text(entry) }));
}

export function findSocketEvents(ev: Evaluator): RequestFact[] {
  const { tree } = ev;
  if (!tree.named('/socket.io').length && !tree.named('io', Kind.Global).length) return [];
  const called = Object.entries(MEMBERS).flatMap(([member, type]) =>
    methodCalls(tree, member)
      .filter((call) => argument(tree, call, 0) && !ev.origins.isLibrary(call))
      .flatMap((call) => eventsAt(ev, call, type)),
  );
  return [...called, ...declaredListeners(ev)];
}
