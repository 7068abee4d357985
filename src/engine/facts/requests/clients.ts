// What a value says of itself as an HTTP client.
import { type Evaluator, NO_ASSUMPTIONS, tabled } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { BASE_OPTIONS } from '../../models/functions.ts';
import { CLIENT_NAMES } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo } from '../../syntax/shapes.ts';
import { alternativesOf, either, mapChoice, preferring } from '../../values/choice.ts';
import { isNullish, type Lazy, UNDEFINED, type Value } from '../../values/value.ts';

export interface Client {
  readonly base: Value;
  readonly headers?: Lazy;
}

/** The first of some keys that an options object has. */
export function optionOf(ev: Evaluator, options: Value, keys: readonly string[]): Value {
  return mapChoice(options, (object) => {
    if (object.kind === 'literal' || object.kind === 'text' || object.kind === 'function') return UNDEFINED;
    let opaque: Value | undefined;
    for (const key of keys) {
      const value = memberOf(ev, object, key, object.node);
      const alternatives = alternativesOf(value).filter((one) => !isNullish(one));
      // A read of this very key from something opaque says nothing of whether the key is there.
      if (alternatives.some((one) => one.kind !== 'read' || one.name !== key)) return value;
      if (alternatives.length) opaque ??= value;
    }
    return opaque ?? UNDEFINED;
  });
}

/** `client.defaults.baseURL=…`, and `config.baseURL=…` in a request interceptor, by the client's node. */
const laterBases = tabled((ev, _: undefined): Map<Node, Node[]> => {
  const { tree } = ev;
  const bases = new Map<Node, Node[]>();
  for (const member of tree.named('baseURL', Kind.Member)) {
    const value = assignedTo(tree, member);
    const use = tree.parent(tree.enclosing(member, Kind.Function));
    const intercepts = tree.is(use + 1, Kind.Member, 'use') && tree.is(use + 3, Kind.Member, 'interceptors');
    const client = tree.is(member + 1, Kind.Member, 'defaults') ? member + 2 : intercepts ? use + 4 : 0;
    if (!value || !client) continue;
    for (const { node } of ev.assuming(NO_ASSUMPTIONS, () => alternativesOf(ev.valueOf(client)))) {
      bases.set(node, [...(bases.get(node) ?? []), value]);
    }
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
  const later = client && laterBases(ev, undefined).get(value.node);
  if (!client || !later) return client;
  const bases = either([client.base, ...later.map((node) => ev.valueOf(node))]);
  return { ...client, base: preferring(bases, (base) => !isNullish(base)) };
}
