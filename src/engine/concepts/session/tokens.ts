// How a credential is kept, sent and looked into.
import { nameOf } from '../../evaluate/behaviours.ts';
import { callersOf } from '../../evaluate/callers.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { Shape, sumOf } from '../../flow/shape.ts';
import { type StorageUse, storageUses } from '../../flow/storage.ts';
import { findIn } from '../../flow/subtrees.ts';
import { UseGraph } from '../../flow/uses/graph.ts';
import { shapeFromUses } from '../../flow/uses/read-shape.ts';
import { CREDENTIAL_HEADER, TOKEN } from '../../lexicon/session.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, mentions, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { printText } from '../../values/text.ts';
import { headerWrites } from '../requests/additions.ts';
import type { RequestFact } from '../requests/request.ts';

export interface StoredFact extends StorageUse {
  /** The path in the sign-in reply; empty for the whole. Absent where that was not followed. */
  readonly holds: string | undefined;
  readonly json: boolean;
}

export interface SentFact {
  readonly site: Node;
  readonly in: 'header' | 'cookie';
  readonly name?: string;
  readonly scheme?: string | undefined;
}

function storedIn(shape: Shape, path: string, into = new Map<Node, string>()): Map<Node, string> {
  if (shape.storedAt && !into.has(shape.storedAt)) into.set(shape.storedAt, path);
  for (const [name, field] of shape.fields) storedIn(field, path ? `${path}.${name}` : name, into);
  return into;
}

/** What is stored of the replies to signing in, and whatever else is stored under the name of a token. */
export function storedCredentials(ev: Evaluator, reply: Shape): StoredFact[] {
  const { tree } = ev;
  const paths = storedIn(reply, '');
  const found = storageUses(ev, 'setItem').flatMap((use) => {
    const value = argument(tree, use.call, 1);
    const isToken = TOKEN.test(use.key) || TOKEN.test(nameOf(ev, value));
    const holds =
      paths.get(use.call) ?? (reply.fields.has(nameOf(ev, value)) && isToken ? nameOf(ev, value) : undefined);
    // The rest of a reply, such as a picture, is kept for show.
    return holds === '' || isToken || TOKEN.test(holds ?? '')
      ? { ...use, holds, json: methodName(tree, value) === 'stringify' }
      : [];
  });
  return uniqueBy(
    found.sort((a, b) => Number(a.holds === undefined) - Number(b.holds === undefined)),
    ({ place, key }) => `${place} ${key}`,
  );
}

function schemeAt(ev: Evaluator, key: Node): string | undefined {
  const { tree } = ev;
  const value = tree.kind(key) === Kind.Property ? key + 1 : assignedTo(tree, key) || tree.next(key);
  return plainValuesAt(ev, value)
    .map((one) => /^([A-Za-z]+) /.exec(printText(one))?.[1])
    .find(Boolean);
}

export function sentCredentials(ev: Evaluator, requests: readonly RequestFact[]): SentFact[] {
  const { tree } = ev;
  const names = new Set(requests.filter(({ origin }) => !origin).flatMap(({ headers }) => headers));
  const keys = [
    ...headerWrites(ev, undefined),
    ...namedInApp(
      ev,
      [...names].filter((name) => CREDENTIAL_HEADER.test(name)),
    ),
  ];
  const headers = keys
    .filter((key) => CREDENTIAL_HEADER.test(tree.text(key)))
    .map((site): SentFact => ({ site, in: 'header', name: tree.text(site), scheme: schemeAt(ev, site) }));
  // angular-jwt adds the header itself.
  const configured = namedInApp(ev, ['tokenGetter'], Kind.Property)
    .filter(
      (key) => tree.kind(tree.parent(key)) === Kind.Object && tree.is(tree.parent(key) - 1, Kind.Property, 'config'),
    )
    .map((site): SentFact => {
      const option = (name: string): string => tree.text(propertyValue(tree, tree.parent(site), name)).trim();
      return {
        site,
        in: 'header',
        name: option('headerName') || 'Authorization',
        scheme: option('authScheme') || 'Bearer',
      };
    });
  const cookies = namedInApp(ev, ['withCredentials', 'credentials'])
    .filter((key) => {
      const value = tree.kind(key) === Kind.Property ? key + 1 : assignedTo(tree, key);
      return tree.text(key) === 'credentials' ? tree.is(value, Kind.String, 'include') : tree.kind(value) === Kind.True;
    })
    .map((site): SentFact => ({ site, in: 'cookie' }));
  const all = [...configured, ...headers, ...cookies].sort((a, b) => Number(!a.scheme) - Number(!b.scheme));
  return uniqueBy(all, ({ name }) => name?.toLowerCase());
}

/** The calls that give the payload of a JSON Web Token: of a function that takes `token.split(".")[1]` and parses it. */
function decodingCalls(ev: Evaluator): Node[] {
  const { tree } = ev;
  const decoders = methodCalls(tree, 'split')
    .filter((call) => tree.is(argument(tree, call, 0), Kind.String, '.'))
    .map((call) => tree.enclosing(call, Kind.Function))
    .filter(
      (fn) =>
        tree.size(fn) < 200 &&
        mentions(tree, fn, 'parse') &&
        (mentions(tree, fn, 'atob') || findIn(tree, fn, (node) => /Invalid token|JWT/.test(tree.text(node)))),
    );
  const calls = [
    ...decoders.flatMap((fn) => callersOf(ev, fn).map(({ site }) => site)),
    ...methodCalls(tree, 'decodeToken'),
  ];
  return [...new Set(calls)].filter((call) => !ev.origins.isLibrary(call));
}

export function claimsRead(ev: Evaluator): Shape {
  const graph = new UseGraph(ev);
  return sumOf(
    decodingCalls(ev).map((call) => {
      const start = graph.start();
      start.to(call);
      return shapeFromUses(start, call, () => false).shape;
    }),
  );
}
