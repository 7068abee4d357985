// What is added to a client after it is made: in its defaults, or by an interceptor or a hook.

import { aliasesOf } from '../../evaluate/aliases.ts';
import { NO_ASSUMPTIONS, tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { addTo } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, callOf, methodCalls, methodName } from '../../syntax/shapes.ts';
import { alternativesOf, mapChoice } from '../../values/choice.ts';
import { partsOf, textOf } from '../../values/text.ts';
import { recordOf, UNDEFINED, unknown, type Lazy, type Value } from '../../values/value.ts';

export interface Additions {
  readonly bases: readonly Lazy[];
  readonly headers: Value;
}

interface Found {
  readonly bases: Map<Node | string, Lazy[]>;
  readonly headers: Map<Node | string, Node[]>;
}

/** A client is known by its node, and a library by its name. */
const identityOf = (client: Value): Node | string => (client.kind === 'global' ? client.name : client.node);

/** What a new URL puts before the request's own: the `base` of `${base}/${request.url}`. */
function prefixIn(url: Value): Value {
  return mapChoice(url, (one) => {
    const last = partsOf(one).at(-1);
    return last?.kind === 'read' && last.name === 'url' && one.kind === 'text'
      ? textOf(one.parts.slice(0, -1), one.node)
      : UNDEFINED;
  });
}

/** The nodes that name the headers which the app sets outside any one request's options. */
export const headerWrites = tabled((ev, _: undefined): Node[] => {
  const { tree } = ev;
  const keysIn = (object: Node): Node[] =>
    tree.kind(object) === Kind.Object ? tree.children(object).filter((entry) => tree.text(entry)) : [];
  const throughMember = namedInApp(ev, ['headers'], Kind.Member).flatMap((headers) => {
    const table = /^(?:common|post|put)$/.test(tree.text(headers - 1)) ? headers - 1 : headers;
    const member = tree.parent(table);
    if (tree.kind(member) !== Kind.Member) return keysIn(assignedTo(tree, table));
    if (assignedTo(tree, member)) return [member];
    return /^(?:set|append)$/.test(tree.text(member)) ? [argument(tree, callOf(tree, member), 0)] : [];
  });
  const listed = namedInApp(ev, ['setHeaders', 'headers'], Kind.Property)
    .filter((key) => /^(?:clone|ajaxSetup)$/.test(methodName(tree, tree.parent(tree.parent(key)))))
    .flatMap((key) => keysIn(key + 1));
  const onXhr = methodCalls(tree, 'setRequestHeader').map((call) => argument(tree, call, 0));
  return [...throughMember, ...listed, ...onXhr].filter(
    (node) => tree.kind(node) <= Kind.Property && tree.text(node) && !ev.origins.isLibrary(node),
  );
});

/** The clients that some code changes: by being in their `defaults`, their interceptor or their options. */
function clientsChangedAt(ev: Evaluator, node: Node): (Node | string)[] {
  const { tree } = ev;
  const valuesOf = (client: Node): (Node | string)[] =>
    ev.assuming(NO_ASSUMPTIONS, () => alternativesOf(ev.valueOf(client))).map(identityOf);
  for (let owner = node; tree.kind(owner) === Kind.Member; owner++)
    if (tree.text(owner) === 'defaults') return valuesOf(owner + 1);
  const fn = tree.enclosing(node, Kind.Function);
  for (const call of [...aliasesOf(ev, fn), node].flatMap((use) => [
    tree.enclosing(use, Kind.Call),
    tree.enclosing(tree.enclosing(use, Kind.Call), Kind.Call),
  ])) {
    const name = methodName(tree, call);
    if (name === 'use' && tree.is(call + 3, Kind.Member, 'interceptors')) return valuesOf(call + 4);
    if (name === 'clone') return ['HttpClient'];
    if (name === 'ajaxSetup' || name === 'ajaxPrefilter' || name === 'ajaxSend') return ['jQuery', '$'];
    if ((name === 'create' || name === 'extend') && tree.contains(call, fn)) return [call];
  }
  return tree.is(tree.parent(fn), Kind.Property, 'request') ? ['$http'] : [];
}

const found = tabled((ev, _: undefined): Found => {
  const { tree } = ev;
  const all: Found = { bases: new Map(), headers: new Map() };
  for (const key of namedInApp(ev, ['baseURL', 'url'])) {
    const isCloned = tree.kind(key) === Kind.Property && methodName(tree, tree.parent(tree.parent(key))) === 'clone';
    const value = isCloned ? key + 1 : tree.kind(key) === Kind.Member ? assignedTo(tree, key) : 0;
    const base = (): Value => (tree.text(key) === 'url' ? prefixIn(ev.valueOf(value)) : ev.valueOf(value));
    for (const client of value ? clientsChangedAt(ev, key) : []) addTo(all.bases, client, base);
  }
  for (const key of headerWrites(ev, undefined))
    for (const client of clientsChangedAt(ev, key)) addTo(all.headers, client, key);
  return all;
});

export function additionsTo(ev: Evaluator, client: Value): Additions {
  const { bases, headers } = found(ev, undefined);
  const keys = headers.get(identityOf(client));
  return {
    bases: bases.get(identityOf(client)) ?? [],
    headers: keys
      ? recordOf(
          keys.map((key) => [ev.tree.text(key), () => unknown(key)]),
          0,
        )
      : UNDEFINED,
  };
}
