// tRPC: a proxy turns `api.orders.list.useQuery(input)` into `GET /trpc/orders.list`.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { PROCEDURE_MEMBERS } from '../../models/http.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodCalls } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { type FieldFact, fieldsIn } from '../../flow/fields.ts';
import { type Address, addressOf } from './address.ts';
import type { RequestFact } from './request.ts';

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
  return tree.kind(made) === Kind.Call && !ev.origins.isLibrary(made) && !names.includes('current') ? names : [];
}

/** A mutation's input is given later, to `mutate`. */
function inputOf(ev: Evaluator, call: Node, member: string): FieldFact[] {
  const { tree } = ev;
  const later = aliasesOf(ev, call)
    .map((alias) => tree.parent(alias))
    .filter((read) => tree.text(read).startsWith('mutate'));
  const calls =
    member === 'useMutation' ? later.map((read) => callOf(tree, read)) : member === 'mutationOptions' ? [] : [call];
  return calls.flatMap((one) => ev.within(LIMITS.detailSteps, () => fieldsIn(ev, ev.valueOf(argument(tree, one, 0)))));
}

export function findProcedures(ev: Evaluator): RequestFact[] {
  const endpoint = ev.tree.named('TRPCClientError').length ? endpointOf(ev) : undefined;
  if (!endpoint) return [];
  return [...PROCEDURE_MEMBERS].flatMap(([member, method]) =>
    methodCalls(ev.tree, member).flatMap((call): RequestFact[] => {
      const names = ev.origins.isLibrary(call) ? [] : procedureAt(ev, call);
      if (!names.length) return [];
      const { origin, base, pieces } = endpoint;
      const input = inputOf(ev, call, member);
      const fields = method === 'GET' ? { query: input.length ? ['input'] : [], body: [] } : { query: [], body: input };
      const path = `${endpoint.path}/${names.join('.')}`;
      return [
        {
          protocol: 'http',
          method,
          path,
          origin,
          base,
          ...fields,
          headers: [],
          name: names.join('.'),
          inferred: true,
          anchor: call,
          chain: [call],
          pieces,
        },
      ];
    }),
  );
}
