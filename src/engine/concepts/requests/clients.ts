// What a value says of itself as an HTTP client.
import { type Evaluator, NO_ASSUMPTIONS, tabled } from '../../evaluate/evaluator.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { BASE_OPTIONS } from '../../models/functions.ts';
import { CLIENT_NAMES } from '../../models/http.ts';
import { addTo } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, methodCalls, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf, either, mapChoice, preferring } from '../../values/choice.ts';
import { globalPath } from '../../values/terms.ts';
import { partsOf, textOf } from '../../values/text.ts';
import { isNullish, type Lazy, UNDEFINED, type Value } from '../../values/value.ts';
import { optionOf } from './given.ts';

export interface Client {
  readonly base: Value;
  readonly headers?: Lazy;
}

/** The client whose request interceptor holds a node: `client.interceptors.request.use(config=>{…})` */
function interceptedAt({ tree }: Evaluator, node: Node): Node {
  const use = tree.parent(tree.enclosing(node, Kind.Function));
  return tree.is(use + 1, Kind.Member, 'use') && tree.is(use + 3, Kind.Member, 'interceptors') ? use + 4 : 0;
}

/** What a new URL puts before the request's own: the `base` of `${base}/${request.url}`. */
function prefixIn(url: Value): Value {
  return mapChoice(url, (one) => {
    const last = partsOf(one).at(-1);
    return last?.kind === 'read' && last.name === 'url' && one.kind === 'text'
      ? textOf(one.parts.slice(0, -1), one.node)
      : UNDEFINED;
  });
}

/** A client is known by its node, and Angular's, of which an app has one, by its name. */
const identityOf = (client: Value): Node | string => (globalPath(client) === 'HttpClient' ? 'HttpClient' : client.node);

/** Bases that are set after a client is made: in its defaults, or by an interceptor. */
const laterBases = tabled((ev, _: undefined): Map<Node | string, Lazy[]> => {
  const { tree } = ev;
  const bases = new Map<Node | string, Lazy[]>();
  const add = (identity: Node | string, base: Lazy): void => addTo(bases, identity, base);
  for (const member of [...tree.named('baseURL', Kind.Member), ...tree.named('url', Kind.Member)]) {
    const value = assignedTo(tree, member);
    const client = value && (tree.is(member + 1, Kind.Member, 'defaults') ? member + 2 : interceptedAt(ev, member));
    const base = (): Value => (tree.text(member) === 'url' ? prefixIn(ev.valueOf(value)) : ev.valueOf(value));
    for (const one of client ? ev.assuming(NO_ASSUMPTIONS, () => alternativesOf(ev.valueOf(client))) : [])
      add(identityOf(one), base);
  }
  for (const clone of methodCalls(tree, 'clone')) {
    const url = propertyValue(tree, argument(tree, clone, 0), 'url');
    if (url && !ev.origins.isLibrary(clone)) add('HttpClient', () => prefixIn(ev.valueOf(url)));
  }
  return bases;
});

function ownClient(ev: Evaluator, value: Value): Client | undefined {
  if (value.kind === 'global') return CLIENT_NAMES.has(value.name) ? { base: UNDEFINED } : undefined;
  if (value.kind === 'read')
    return value.name === 'default' || value.name === 'raw' ? clientOf(ev, value.of) : undefined;
  if (value.kind !== 'application' || value.callee.kind !== 'read') return undefined;
  if (value.callee.name !== 'create' && value.callee.name !== 'extend') return undefined;
  const parent = clientOf(ev, value.callee.of);
  const options = value.args.items[0]?.() ?? UNDEFINED;
  const base = optionOf(ev, options, BASE_OPTIONS);
  if (!parent && !keysOf(ev, options).some((key) => BASE_OPTIONS.includes(key.name))) return undefined;
  return { base: isNullish(base) && parent ? parent.base : base, headers: () => optionOf(ev, options, ['headers']) };
}

/** Undefined unless the value is a known client, or was made with a base URL as clients are. */
export function clientOf(ev: Evaluator, value: Value): Client | undefined {
  const client = ownClient(ev, value);
  const later = client && laterBases(ev, undefined).get(identityOf(value));
  if (!client || !later) return client;
  const bases = either([client.base, ...later.map((base) => base())]);
  return { ...client, base: preferring(bases, (base) => !isNullish(base)) };
}
