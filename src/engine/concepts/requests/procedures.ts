// tRPC: a proxy turns `api.orders.list.useQuery(input)` into `GET /trpc/orders.list`.

import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { readersOf } from '../../evaluate/readers.ts';
import { shapeOfValue } from '../../flow/fields.ts';
import { isTopLevel } from '../../flow/reach/members.ts';
import { eitherShape, Shape } from '../../flow/shape.ts';
import { PROCEDURE_MEMBERS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodCalls } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { addressOf, type Address } from './address.ts';
import { operationAt, type RequestFact } from './request.ts';

/** The `url` of a link: `httpBatchLink({url:"/api/trpc"})` inside `links:[…]`, or any `url` that names tRPC. */
function endpointOf(ev: Evaluator): Address | undefined {
  const { tree } = ev;
  const lists = tree.named('links', Kind.Property);
  return tree
    .named('url', Kind.Property)
    .filter(
      (key) =>
        !ev.origins.isLibrary(key) && (lists.some((list) => tree.contains(list, key)) || /trpc/.test(tree.source(key))),
    )
    .flatMap((key) => alternativesOf(ev.valueOf(key + 1)).flatMap((url) => addressOf(url) ?? []))
    .find((address) => address.fixed > 0);
}

/** The names between the proxy and the hook, or none if the chain does not start at something a library made. */
function procedureAt(ev: Evaluator, call: Node): string[] {
  const { tree, bindings } = ev;
  const names: string[] = [];
  let root = call + 2;
  for (; tree.kind(root) === Kind.Member && !bindings.of(root); root++) names.unshift(tree.text(root));
  const made = definitionOf(ev, root);
  const isProxy =
    tree.kind(made) === Kind.Call && (!tree.enclosing(made, Kind.Function) || isTopLevel(ev, made) || names.length > 1);
  return isProxy && !names.includes('current') ? names : [];
}

/** A mutation's input is given later, to `mutate`. */
function inputOf(ev: Evaluator, call: Node, member: string): Shape {
  const { tree } = ev;
  const later = ['mutate', 'mutateAsync'].flatMap((name) =>
    aliasesOf(ev, call).flatMap((alias) => {
      const parent = tree.parent(alias);
      const reads = tree.is(parent, Kind.Member, name)
        ? [parent]
        : tree.kind(parent + 1) === Kind.ObjectPattern
          ? readersOf(ev, parent + 1, name)
          : [];
      return reads.flatMap((read) => aliasesOf(ev, read)).map((read) => callOf(tree, read));
    }),
  );
  const calls = member === 'useMutation' ? later.filter(Boolean) : member === 'mutationOptions' ? [] : [call];
  return eitherShape(
    calls.map((one) => ev.within(LIMITS.detailSteps, () => shapeOfValue(ev, ev.valueOf(argument(tree, one, 0))))),
  );
}

export function findProcedures(ev: Evaluator): RequestFact[] {
  if (!ev.tree.named('TRPCClientError').length) return [];
  // The link's URL may come only at run time.
  const { path = '', origin, base, pieces = [] } = endpointOf(ev) ?? { base: 'url' };
  return [...PROCEDURE_MEMBERS].flatMap(([member, method]) =>
    methodCalls(ev.tree, member).flatMap((call): RequestFact[] => {
      const names = procedureAt(ev, call);
      // A call through a router's name and a procedure's outweighs a guess that the code is a library's.
      const name = ev.origins.isLibrary(call) && (names.length < 2 || ev.origins.isProven(call)) ? '' : names.join('.');
      if (!name) return [];
      const input = inputOf(ev, call, member);
      const sent = operationAt(call, 'http', { type: method === 'GET' ? 'query' : 'mutation', name }, input);
      const inQuery = method === 'GET' && { query: input.isEmpty ? [] : ['input'], body: [] };
      ev.ledger.found('calls', call);
      return [
        {
          ...sent,
          ...inQuery,
          method,
          path: `${path}/${name}`,
          origin,
          base,
          pieces,
          name,
          encoding: 'json',
          inferred: true,
        },
      ];
    }),
  );
}
