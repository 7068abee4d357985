// GraphQL operations share a URL, so each is told by its document.

import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { lift, resultsOf, type Attempt } from '../../evaluate/lift.ts';
import { matchingInApp, namedInApp } from '../../flow/app-code.ts';
import { shapeOfValue } from '../../flow/fields.ts';
import { Shape } from '../../flow/shape.ts';
import { hasAnyKey } from '../../flow/subtrees.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { collectParameters } from '../../values/terms.ts';
import type { Parameter, Value } from '../../values/value.ts';
import { addressOf } from './address.ts';
import { Documents, variablesOf } from './graphql-documents.ts';
import { operationAt, type RequestFact } from './request.ts';
import { withSettings } from './settings-files.ts';

interface Endpoint extends Pick<RequestFact, 'path' | 'origin' | 'base' | 'pieces'> {
  /** The client that is made with it, or the request that goes to it. */
  readonly site: Node;
}

const LINK_OPTIONS = ['uri', 'url'];
const CLIENT_OPTIONS = ['cache', 'exchanges', 'link', 'credentials', 'fetch', 'headers', 'fetchOptions'];

function endpointsOf(ev: Evaluator, requests: readonly RequestFact[], documents: readonly Node[]): Endpoint[] {
  const { tree } = ev;
  const at = (site: Node, url: Node): Endpoint[] =>
    alternativesOf(ev.valueOf(url)).flatMap((one) => {
      const address = addressOf(withSettings(ev, one));
      return address?.fixed ? [{ ...address, site }] : [];
    });
  const named = matchingInApp(ev, /\/(?:graphql|gql)\/?$/, 200, Kind.String).flatMap((text) => {
    const url = [Kind.Template, Kind.Sum].includes(tree.kind(tree.parent(text))) ? tree.parent(text) : text;
    return at(tree.kind(tree.parent(url)) === Kind.New ? tree.parent(url) : tree.enclosing(url, Kind.New) || url, url);
  });
  const linked = namedInApp(ev, LINK_OPTIONS, Kind.Property)
    .filter((key) =>
      tree.text(key) === 'uri'
        ? [Kind.Call, Kind.New].includes(tree.kind(tree.parent(tree.parent(key)))) &&
          (tree.size(tree.parent(key)) < tree.size(key) + 2 ||
            hasAnyKey(tree, tree.parent(key), CLIENT_OPTIONS) ||
            tree.kind(key + 1) === Kind.Template)
        : propertyValue(tree, tree.parent(key), 'exchanges'),
    )
    .flatMap((key) => at(tree.parent(tree.parent(key)), key + 1));
  // `new GraphQLClient(url).request(document)`
  const made = documents
    .flatMap((site) => usesOfDocument(ev, site))
    .filter((use) => methodName(tree, tree.parent(use)) === 'request')
    .map((use) => definitionOf(ev, tree.parent(use) + 2))
    .flatMap((client) => (tree.kind(client) === Kind.New ? at(client, argument(tree, client, 0)) : []));
  const sent = requests.filter(({ body }) =>
    ['query', 'variables'].every((key) => body.some(({ name }) => name === key)),
  );
  return uniqueBy(
    [...sent.map((request) => ({ ...request, site: request.anchor })), ...named, ...linked, ...made],
    ({ origin, path }) => `${origin}${path}`,
  );
}

/** The calls that a document is given to, alone or among options. */
function usesOfDocument(ev: Evaluator, site: Node): Node[] {
  const { tree } = ev;
  let whole = site;
  const wraps = (parent: Node): boolean =>
    [Kind.Template, Kind.Tagged, Kind.Sum, Kind.Array, Kind.Object, Kind.Property].includes(tree.kind(parent)) &&
    (tree.kind(site) === Kind.Object || tree.kind(parent) !== Kind.Property);
  while (wraps(tree.parent(whole))) whole = tree.parent(whole);
  const given =
    tree.kind(tree.parent(whole)) === Kind.Call && tree.children(tree.parent(whole)).length === 2
      ? [whole, tree.parent(whole)]
      : [whole];
  return given.flatMap((node) => aliasesOf(ev, node));
}

/** The variables that are given beside a document: after it, or under `variables`. */
function variablesGiven(ev: Evaluator, use: Node): Shape[] {
  const { tree } = ev;
  const holder = tree.kind(tree.parent(use)) === Kind.Property ? tree.parent(tree.parent(use)) : tree.next(use);
  const given = propertyValue(tree, holder, 'variables') || (tree.kind(tree.parent(use)) === Kind.Call ? holder : 0);
  if (!given) return [];
  const ask = (_: readonly Node[], level: number): Attempt<Shape[]> => {
    const [unseen, wants]: [Value[], Parameter[]] = [[], []];
    const result = [shapeOfValue(ev, ev.valueOf(given), unseen)];
    if (level < 2) for (const value of unseen) collectParameters(value, wants);
    return { result, needs: [], wants };
  };
  return resultsOf(lift(ev, use, ask));
}

/** A client's link may be made apart from it. */
function isMadeWith(ev: Evaluator, client: Node, site: Node): boolean {
  const { tree } = ev;
  const made = definitionOf(ev, client);
  const link = definitionOf(ev, propertyValue(tree, argument(tree, made, 0), 'link'));
  return tree.contains(made, site) || (link !== 0 && tree.contains(link, site));
}

export function findOperations(ev: Evaluator, requests: readonly RequestFact[]): RequestFact[] {
  const { tree } = ev;
  const documents = new Documents(ev);
  const endpoints = documents.operations.length
    ? endpointsOf(
        ev,
        requests,
        documents.operations.map(({ site }) => site),
      )
    : [];
  const operations = documents.operations.flatMap(({ site, node }): RequestFact[] => {
    const replyShape = documents.selected(node.selectionSet, site);
    const name = node.name?.value ?? [...replyShape.fields.keys()][0];
    if (replyShape.isEmpty || !name || name === 'IntrospectionQuery') {
      ev.ledger.dismiss('calls', site, 'a query that the browser answers itself');
      return [];
    }
    ev.ledger.found('calls', site);
    const uses = usesOfDocument(ev, site);
    const variables = variablesOf(node, site);
    for (const given of uses.flatMap((use) => variablesGiven(ev, use))) {
      for (const [key, field] of variables.fields)
        if (!given.fields.get(key)?.isEmpty) field.add(given.fields.get(key));
    }
    const calls = uses
      .map((use) => tree.enclosing(use, Kind.Call))
      .filter((call, at) => call && tree.enclosing(uses[at]!, Kind.Function) < call);
    const isOwn = (endpoint: Endpoint): boolean =>
      calls.some((call) => isMadeWith(ev, tree.kind(call + 1) === Kind.Member ? call + 2 : call + 1, endpoint.site));
    const {
      path = null,
      origin,
      base,
      pieces = [],
    } = (endpoints.length === 1 ? endpoints[0] : endpoints.find(isOwn)) ?? {};
    const operation = operationAt(site, 'graphql', { type: node.operation, name }, variables);
    return [{ ...operation, path, origin, base, pieces, encoding: 'json', replyShape, chain: [site, ...calls] }];
  });
  const unlisted = endpoints.filter(
    ({ path }) => operations.length && !requests.some((request) => request.path === path),
  );
  const transports = unlisted.map(({ site, path, origin, base, pieces }): RequestFact => ({
    ...operationAt(site, 'http', undefined),
    method: 'POST',
    path,
    origin,
    base,
    pieces,
    encoding: 'json',
    inferred: true,
  }));
  return [...operations, ...transports];
}
