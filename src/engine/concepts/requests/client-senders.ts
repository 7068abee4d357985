// Calls on HTTP clients: known ones, and whatever is called the way that clients are.

import { aliasesOf, returnedFrom } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { resultOf } from '../../evaluate/calls.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { CLIENTS } from '../../models/clients/clients.ts';
import { GENERAL_MEMBERS, HTTP_METHODS, VERB_MEMBERS, type VerbMember } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, callOf, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf, choose, mapChoice, optionsOf } from '../../values/choice.ts';
import { globalPath } from '../../values/terms.ts';
import { isStringLike, printText, wholeString } from '../../values/text.ts';
import { isNullish, isOpaque, literal, UNDEFINED, type Value } from '../../values/value.ts';
import { frameworksOf } from '../framework.ts';
import { clientOf, type Client } from './clients.ts';
import { GET, givenAt, isMethod, optionOf, orUndefined, readOptions } from './given.ts';
import { modelledAt, sendingMembers } from './modelled-clients.ts';
import type { Sender, Sent } from './request.ts';

/** The clients that a value can be, as one. */
function clientIn(ev: Evaluator, value: Value): Client | undefined {
  const clients = optionsOf(value).flatMap(({ value: one, when }) => {
    const client = clientOf(ev, one);
    return client ? [{ client, when }] : [];
  });
  const [first] = clients;
  return first && { ...first.client, base: choose(clients.map(({ client, when }) => ({ value: client.base, when }))) };
}

function through(ev: Evaluator, callee: Value, sent: Omit<Sent, 'certain'>): Sent {
  const client = clientIn(ev, callee);
  const parts = [...(client?.headers ?? []), sent.headers].filter((headers) => headers !== undefined);
  return {
    ...sent,
    base: orUndefined(sent.base ?? UNDEFINED, client?.base ?? UNDEFINED),
    headers: () => ({ kind: 'merged', parts, node: 0, frame: undefined }),
    method: orUndefined(sent.method, GET),
    encoding: 'json',
    certain: client !== undefined,
    ...(!client && { client: callee }),
  };
}

/** One key for `api`, wherever it is imported, and one for every `x.api`. */
function receiverKey({ tree, bindings }: Evaluator, receiver: Node): string {
  const node = tree.kind(receiver) === Kind.Call && !bindings.of(receiver) ? receiver + 1 : receiver;
  return String(bindings.of(node) || tree.text(node) || node);
}

/** Receivers that something is posted to. Their `get` is a request too. */
const postedTo = tabled((ev, _: undefined): Set<string> => {
  const names = [...VERB_MEMBERS].filter(([, verb]) => verb.body).map(([name]) => name);
  return new Set(names.flatMap((name) => methodCalls(ev.tree, name)).map((call) => receiverKey(ev, call + 2)));
});

function isCollection(value: Value): boolean {
  if (/Cache$|^\$cookies|[sS]torage$/.test(globalPath(value))) return true;
  const made = value.kind === 'application' ? globalPath(value.callee) : '';
  return /^(?:(?:Weak)?(?:Map|Set)|URLSearchParams|Headers|FormData)$/.test(made) || value.kind === 'list';
}

function readVerb(ev: Evaluator, call: Node, verb: Pick<VerbMember, 'body'>, method: Value): Sent {
  const url = givenAt(ev, call, 0);
  const second = (): Value => givenAt(ev, call, 1);
  const receiver = ev.valueOf(call + 2);
  // A generated client takes everything in one object.
  if (url.kind === 'object' || url.kind === 'merged') return through(ev, receiver, { ...readOptions(ev, url), method });
  // ky and ofetch take the body among the options.
  const wraps = ['json', 'body'].some((key) => propertyValue(ev.tree, argument(ev.tree, call, 1), key));
  const isOptions = !verb.body || (wraps && !argument(ev.tree, call, 2));
  const options = readOptions(ev, isOptions ? second() : givenAt(ev, call, 2));
  return through(ev, receiver, { ...options, url, method, ...(!isOptions && { body: second }) });
}

/** A modelled client's call is read by its model, and any other by convention. */
function modelledOr(ev: Evaluator, site: Node, receiver: Node, name: string, read: Sender['read']): Sender {
  const modelled = (): Sent | undefined => {
    const sent = modelledAt(ev, site, ev.valueOf(receiver), name);
    return sent === undefined ? read() : (sent ?? undefined);
  };
  return { site, protocol: 'http', read: modelled };
}

function urlIn(ev: Evaluator, given: Value): Value {
  return given.kind === 'object' || given.kind === 'merged' ? optionOf(ev, given, ['url']) : given;
}

function verbSender(ev: Evaluator, call: Node, verb: VerbMember): Sender {
  const read = (): Sent | undefined => {
    const receivers = alternativesOf(ev.valueOf(call + 2));
    if (receivers.some(isCollection)) return undefined;
    if (
      verb.common &&
      !receivers.some((one) => clientOf(ev, one)) &&
      !postedTo(ev, undefined).has(receiverKey(ev, call + 2))
    ) {
      const posts = receivers.some((one) => !isOpaque(one) && memberOf(ev, one, 'post').kind === 'function');
      const isRooted = (url: Value): boolean =>
        isStringLike(url) && /^(?:\{\}|https?:\/\/[^/]+|api)?\/[a-z]/i.test(printText(url));
      const isUnseen = receivers.some(
        (one) => isOpaque(one) || ev.origins.isLibrary(one.kind === 'instance' ? one.of.node : one.node),
      );
      if (!posts && !(isUnseen && alternativesOf(urlIn(ev, givenAt(ev, call, 0))).some(isRooted))) return undefined;
    }
    return argument(ev.tree, call, 0) ? readVerb(ev, call, verb, literal(verb.method)) : undefined;
  };
  return modelledOr(ev, call, call + 2, methodName(ev.tree, call), read);
}

/** `client(options)`, `client(url, options)` and `client(method, url, options)` */
function generalSender(ev: Evaluator, call: Node, client: Node): Sender {
  const read = (): Sent | undefined => {
    const callee = ev.valueOf(client);
    const [first = UNDEFINED, second = UNDEFINED] = [0, 1].map((index) => givenAt(ev, call, index));
    if (alternativesOf(first).some(isMethod)) return through(ev, callee, { url: second, method: first });
    // `ajax(url, "PUT", options)`
    if (alternativesOf(second).some(isMethod))
      return through(ev, callee, { ...readOptions(ev, givenAt(ev, call, 2)), url: first, method: second });
    if (alternativesOf(first).some(isStringLike) || !isNullish(second))
      return through(ev, callee, { ...readOptions(ev, second), url: first });
    // An SDK's command is a function that describes the request.
    const options = mapChoice(first, (one) => (one.kind === 'function' ? resultOf(ev, one) : one));
    return through(ev, callee, readOptions(ev, options));
  };
  return modelledOr(ev, call, client, client === call + 1 ? '' : methodName(ev.tree, call), read);
}

/** `client[method](url, body)` */
function computedSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  return [...tree.all(Kind.Index)].flatMap((index): Sender[] => {
    const call = callOf(tree, index);
    if (!argument(tree, call, 0) || ev.origins.isLibrary(call)) return [];
    const read = (): Sent | undefined => {
      const method = ev.valueOf(tree.last(index));
      const isClient = clientIn(ev, ev.valueOf(index + 1)) !== undefined || alternativesOf(method).every(isMethod);
      const body = !alternativesOf(method).every((one) => /^(?:get|delete|head)$/i.test(wholeString(one) ?? ''));
      return isClient ? readVerb(ev, call, { body }, method) : undefined;
    };
    return [{ site: call, protocol: 'http', read }];
  });
}

/** Calls of a client itself, found from where clients are made and from options that have a `url`. */
function directCalls(ev: Evaluator): Node[] {
  const { tree, bindings } = ev;
  const made = [...methodCalls(tree, 'create'), ...methodCalls(tree, 'extend')].filter(
    (call) => !ev.origins.isLibrary(call),
  );
  const marked = CLIENTS.flatMap(({ assigned = [] }) => tree.named(assigned[0] ?? '', Kind.Member))
    .filter((member) => assignedTo(tree, member) && ev.valueOf(member + 1).kind === 'global')
    .map((member) => bindings.of(member + 1));
  // What a library's factory returns is the library too.
  const results = marked
    .flatMap((binding) => bindings.reads(binding))
    .map((read) =>
      returnedFrom(
        ev,
        tree.kind(read - 1) === Kind.Sequence || tree.kind(tree.parent(read)) === Kind.Sequence
          ? tree.parent(read)
          : read,
      ),
    );
  const libraries = [
    ...marked.flatMap((binding) => [
      bindings.definition(binding),
      ...bindings.reads(ev.program.modules.around(bindings.declaration(binding))?.whole ?? 0),
    ]),
    ...results.filter(Boolean).flatMap((factory) => aliasesOf(ev, factory).map((use) => callOf(tree, use))),
    ...tree.named('axios', Kind.Global),
    ...tree.named('$fetch'),
    ...frameworksOf(ev).flatMap((framework) => framework.clients?.(ev) ?? []),
  ];
  const options = tree
    .named('url', Kind.Property)
    .filter((key) => !ev.origins.isLibrary(key))
    .map((key) => tree.parent(key));
  const verbs = [...HTTP_METHODS].flatMap((method) => namedInApp(ev, [method], Kind.String));
  const calls = [
    ...verbs
      .filter((verb) => argument(tree, tree.parent(verb), 0) === verb && tree.kind(tree.parent(verb)) === Kind.Call)
      .map((verb) => tree.parent(verb)),
    ...[...made, ...libraries].flatMap((node) => (node ? aliasesOf(ev, node) : [])).map((alias) => callOf(tree, alias)),
    ...options
      .flatMap((object) => aliasesOf(ev, object))
      .filter((alias) => tree.kind(tree.parent(alias)) === Kind.Call && tree.position(alias) === 1)
      .map((alias) => tree.parent(alias)),
  ];
  return [...new Set(calls)].filter((call) => call && !behaviourAt(ev, call) && clientIn(ev, ev.valueOf(call + 1)));
}

/** Nothing but a request is called `ajax`, so its URL may be one bare word. */
function withBareUrls({ tree }: Evaluator, sender: Sender): Sender {
  if (!['ajax', 'getJSON'].includes(methodName(tree, sender.site))) return sender;
  const read = (): Sent | undefined => {
    const sent = sender.read();
    return sent && { ...sent, spelledOut: true };
  };
  return { ...sender, read };
}

export function clientSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const modelled = sendingMembers(ev);
  const callsOf = (name: string): Node[] =>
    methodCalls(tree, name).filter(
      (call) => (argument(tree, call, 0) || modelled.includes(name)) && !ev.origins.isLibrary(call),
    );
  const onlyModelled = modelled.filter((name) => !VERB_MEMBERS.has(name) && !GENERAL_MEMBERS.includes(name));
  return [
    ...[...VERB_MEMBERS].flatMap(([name, verb]) => callsOf(name).map((call) => verbSender(ev, call, verb))),
    ...onlyModelled.flatMap((name) =>
      callsOf(name).map((call) => modelledOr(ev, call, call + 2, name, () => undefined)),
    ),
    ...GENERAL_MEMBERS.flatMap(callsOf)
      .filter((call) => tree.kind(call + 2) !== Kind.Global || tree.text(call + 1) !== 'fetch')
      .map((call) => generalSender(ev, call, call + 2)),
    ...directCalls(ev).map((call) => generalSender(ev, call, call + 1)),
    ...computedSenders(ev),
  ].map((sender) => withBareUrls(ev, sender));
}
