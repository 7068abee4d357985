// Reads a chain of calls on a modelled client, row by row.

import { aliasesOf } from '../../evaluate/aliases.ts';
import { invoke } from '../../evaluate/calls.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { memberOf } from '../../evaluate/members.ts';
import { keysOf } from '../../evaluate/objects.ts';
import type { ClientModel, Encoding, Row } from '../../models/clients/client-model.ts';
import { CLIENTS } from '../../models/clients/clients.ts';
import { supabase } from '../../models/clients/supabase.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { callOf, methodName } from '../../syntax/shapes.ts';
import { alternativesOf, choose, either, mapChoice, optionsOf, preferring } from '../../values/choice.ts';
import { globalPath, rootOf } from '../../values/terms.ts';
import { concat, isStringLike, printText, resolveUrl, wholeString } from '../../values/text.ts';
import {
  isNullish,
  isOpaque,
  listOf,
  literal,
  recordOf,
  UNDEFINED,
  unknown,
  type Application,
  type Lazy,
  type List,
  type Value,
} from '../../values/value.ts';
import { additionsTo } from './additions.ts';
import { GET, optionOf, orUndefined } from './given.ts';
import type { Sent } from './request.ts';

/** A client, or a request that is being built. */
export interface ClientState {
  readonly model: ClientModel;
  readonly type: string;
  /** The libraries and clients that it was made from, which interceptors and defaults may have been added to. */
  readonly lineage: readonly Value[];
  readonly base: Value;
  readonly against: Value;
  readonly url: readonly Value[];
  readonly method: Value;
  readonly query: readonly Lazy[];
  readonly headers: readonly Lazy[];
  readonly body: readonly Lazy[];
  readonly encoding?: Encoding | undefined;
  readonly isSent: boolean;
}

const MODELS = new Map(CLIENTS.flatMap((model) => (model.globals ?? []).map((name) => [name, model] as const)));
const NOTHING_YET = {
  base: UNDEFINED,
  against: UNDEFINED,
  url: [],
  method: UNDEFINED,
  query: [],
  headers: [],
  body: [],
  isSent: false,
};

const isOptions = (value: Value): boolean =>
  alternativesOf(value).some((one) => one.kind === 'object' || one.kind === 'merged');
const rowOf = ({ model, type }: ClientState, name: string): Row | undefined =>
  model.types[type]?.find((row) => row.call.includes(name));

function withOptions(ev: Evaluator, before: ClientState, given: Value): ClientState {
  // ky's `extend` also takes a function of the options so far.
  const options = mapChoice(given, (one) =>
    one.kind === 'function' && !before.isSent
      ? invoke(ev, one, listOf([recordOf([['prefixUrl', () => before.base]], 0)]), one.node, undefined)
      : one,
  );
  if (alternativesOf(options).every((one) => one.kind === 'literal' || one.kind === 'function')) return before;
  const { options: keys = {}, resolvedAgainst = '' } = before.model;
  const own = keysOf(ev, options).map((key) => key.name);
  // Options that we cannot see into seldom change the base.
  const known = (names: readonly string[] = []): Value =>
    optionOf(
      ev,
      options,
      names.filter((name) => own.includes(name)),
    );
  const lazily = (names: readonly string[] | undefined): Lazy[] => (names ? [() => optionOf(ev, options, names)] : []);
  const method =
    isNullish(before.method) && isOpaque(options) && before.isSent
      ? optionOf(ev, options, keys.method ?? [])
      : known(keys.method);
  return {
    ...before,
    base: orUndefined(known(keys.base), before.base),
    against: orUndefined(known([resolvedAgainst]), before.against),
    method: orUndefined(method, before.method),
    query: [...before.query, ...lazily(keys.query)],
    headers: [...before.headers, ...lazily(keys.headers)],
    body: [...before.body, ...lazily(keys.body)],
  };
}

/** Angular's `new HttpRequest(method, url, body, init)`. A method that has no body takes `init` third. */
function describedBy(ev: Evaluator, before: ClientState, { args }: Application): ClientState {
  const [method = UNDEFINED, url = UNDEFINED, third = UNDEFINED, fourth] = args.items.map((item) => item());
  const hasBody = fourth !== undefined || !/^(?:GET|DELETE|HEAD|OPTIONS|JSONP)$/.test(wholeString(method) ?? '');
  return withOptions(
    ev,
    { ...before, method, url: [url], body: hasBody ? [() => third] : [] },
    hasBody ? (fourth ?? UNDEFINED) : third,
  );
}

function apply(ev: Evaluator, before: ClientState, row: Row, name: string, args: List): ClientState {
  const at = (index: number | undefined): Value =>
    index === undefined ? UNDEFINED : memberOf(ev, args, String(index), args.node);
  const lazily = (index: number | undefined): Lazy[] =>
    index === undefined || (index >= args.items.length && !args.rest) ? [] : [() => at(index)];
  let next: ClientState = {
    ...before,
    type: row.returns ?? before.type,
    isSent: before.isSent || !!row.sends,
    encoding: row.encoding ?? before.encoding,
  };
  const first = typeof row.method === 'number' || row.pair || name === 'type' ? at(0) : UNDEFINED;
  if (first.kind === 'application' && globalPath(first.callee) === 'HttpRequest') return describedBy(ev, next, first);
  if (name === 'type' && /form$|urlencoded/.test(wholeString(first) ?? '')) return { ...next, encoding: 'form' };
  const key = row.pair && wholeString(first);
  if (key)
    return { ...next, [row.pair]: [...next[row.pair], () => recordOf([[key, () => unknown(first.node)]], args.node)] };
  const url = at(row.url);
  const isWhole =
    row.options !== 0 &&
    (isOptions(url) ||
      (isOpaque(url) &&
        args.items.length === 1 &&
        row.method === undefined &&
        !!row.sends &&
        name !== 'raw' &&
        !!before.model.options?.body?.includes('data')));
  const named = literal(/^[a-z]+/.exec(name)?.[0] ?? '');
  const method = row.method === 'named' ? named : typeof row.method === 'number' ? first : literal(row.method);
  next = withOptions(ev, { ...next, method: orUndefined(method, next.method) }, isWhole ? url : at(row.options));
  const pieces = [literal(row.before), isWhole ? optionOf(ev, url, ['url']) : url, literal(row.after)].filter(
    (piece) => !isNullish(piece),
  );
  return {
    ...next,
    method: orUndefined(method, next.method),
    base: row.base === undefined ? next.base : at(row.base),
    url: [...next.url, ...pieces],
    query: [...next.query, ...lazily(row.query)],
    headers: [...next.headers, ...lazily(row.headers)],
    body: [...next.body, ...lazily(row.body)],
  };
}

/** What a call makes of a client. Undefined for a method that its model lacks. */
export function afterCall(
  ev: Evaluator,
  before: ClientState | undefined,
  name: string,
  args: List,
): ClientState | undefined {
  const row = before && rowOf(before, name);
  return row && apply(ev, before, row, name, args);
}

/** Undefined unless the value comes from a modelled library. */
export function clientStateOf(ev: Evaluator, value: Value): ClientState | undefined {
  if (!MODELS.has(globalPath(rootOf(value)))) return undefined;
  if (value.kind === 'global')
    return { model: MODELS.get(value.name)!, type: 'client', lineage: [value], ...NOTHING_YET };
  if (value.kind === 'read') {
    const owner = clientStateOf(ev, value.of);
    return value.name === 'default' || value.name === 'raw' ? owner : afterCall(ev, owner, value.name, listOf([]));
  }
  if (value.kind !== 'application') return undefined;
  const { callee, args } = value;
  const made =
    callee.kind === 'read'
      ? afterCall(ev, clientStateOf(ev, callee.of), callee.name, args)
      : afterCall(ev, clientStateOf(ev, callee), '', args);
  return made && { ...made, lineage: [...made.lineage, value] };
}

/** Adds the calls that are chained to the one that sends, or are made later on the same request. */
function withLaterCalls(ev: Evaluator, sent: ClientState, call: Node): ClientState {
  const { tree } = ev;
  const uses = sent.model.mutates ? aliasesOf(ev, call) : [call];
  return uses.reduce((building, use) => {
    const later = tree.kind(tree.parent(use)) === Kind.Member ? callOf(tree, tree.parent(use)) : 0;
    const next = later
      ? afterCall(ev, building, methodName(tree, later), argumentsAt(ev, later, undefined))
      : undefined;
    return next ? withLaterCalls(ev, next, later) : building;
  }, sent);
}

function merged(parts: readonly Lazy[]): Value {
  const given = parts.map((part) => part()).filter((part) => !isNullish(part) && part.kind !== 'function');
  if (given.length < 2) return given[0] ?? UNDEFINED;
  return given.some(isStringLike)
    ? either(given)
    : { kind: 'merged', parts: given.map((part) => () => part), node: 0, frame: undefined };
}

function sentBy(ev: Evaluator, building: ClientState, call: Node): Sent {
  const { model, lineage, against, encoding } = building;
  const added = lineage.map((client) => additionsTo(ev, client));
  const method = orUndefined(building.method, GET);
  const written = building.url.length === 1 ? building.url[0]! : concat(building.url, call);
  const base = preferring(
    either([building.base, ...added.flatMap(({ bases }) => bases.map((one) => one()))]),
    (one) => !isNullish(one),
  );
  const start = wholeString(base);
  const isRepeated = model.skipsRepeatedBase && start && printText(written).startsWith(start);
  const url = isNullish(against)
    ? written
    : resolveUrl(start ? concat([base, literal('/'), written], call) : written, against, call);
  const isQuery =
    model.dataAsQuery && alternativesOf(method).every((one) => /^(?:get|head)$/i.test(wholeString(one) ?? ''));
  return {
    url,
    method,
    model,
    base: isRepeated || !isNullish(against) ? UNDEFINED : base,
    query: () => merged(isQuery ? [...building.query, ...building.body] : building.query),
    body: () => (isQuery ? UNDEFINED : merged(building.body)),
    headers: () =>
      merged([
        ...added.map(
          ({ headers }) =>
            () =>
              headers,
        ),
        ...building.headers,
      ]),
    encoding: model.encoding,
    forcedEncoding: encoding,
    certain: true,
  };
}

/** The request that a call sends: undefined if its receiver is no modelled client, and null if it is one and sends none. */
export function modelledAt(ev: Evaluator, call: Node, receiver: Value, name: string): Sent | null | undefined {
  const clients = optionsOf(receiver).flatMap(({ value, when }) => {
    const building = clientStateOf(ev, value);
    return building ? [{ building, when }] : [];
  });
  if (!clients.length) return undefined;
  const { building: first } = clients[0]!;
  const base = choose(clients.map(({ building, when }) => ({ value: building.base, when })));
  const row = rowOf(first, name);
  if (!row?.sends) return row || first.isSent ? null : undefined;
  return sentBy(
    ev,
    withLaterCalls(ev, apply(ev, { ...first, base }, row, name, argumentsAt(ev, call, undefined)), call),
    call,
  );
}

/** The names of the methods that send, of the models whose library the app has. */
export function sendingMembers(ev: Evaluator): string[] {
  const isPresent = ({ globals = [], assigned = [] }: ClientModel): boolean =>
    globals.some((name) => ev.tree.named(name).length) ||
    (assigned.length > 0 && assigned.every((name) => ev.tree.named(name).length));
  const rows = CLIENTS.filter(
    (model) => isPresent(model) || (model === supabase && ev.tree.named('schemaName').length),
  ).flatMap(({ types }) => Object.values(types).flat());
  return [...new Set(rows.flatMap((row) => (row.sends ? row.call : [])))].filter(Boolean);
}
