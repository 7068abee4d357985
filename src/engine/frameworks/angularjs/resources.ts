// `$resource(url, defaults, actions)`: https://docs.angularjs.org/api/ngResource/service/$resource

import type { Sender, Sent } from '../../concepts/requests/request.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Entries } from '../../flow/entries.ts';
import type { Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodCalls, methodName } from '../../syntax/shapes.ts';
import { alternativesOf, mapChoice } from '../../values/choice.ts';
import { globalPath } from '../../values/terms.ts';
import { partsOf, textOf } from '../../values/text.ts';
import {
  isOpaque,
  literal,
  recordOf,
  stringOf,
  UNDEFINED,
  unknown,
  type Application,
  type Value,
} from '../../values/value.ts';
import { parametersGiven } from './injector.ts';

const DEFAULT_ACTIONS: Readonly<Record<string, string>> = {
  get: 'GET',
  query: 'GET',
  save: 'POST',
  remove: 'DELETE',
  delete: 'DELETE',
};

/** The `$resource(…)` that a value is, or is a record of. */
function resourceIn(value: Value): Application | undefined {
  if (value.kind === 'read') return resourceIn(value.of);
  if (value.kind !== 'application') return undefined;
  return globalPath(value.callee) === '$resource' ? value : resourceIn(value.callee);
}

function read(ev: Evaluator, call: Node): Sent | undefined {
  const { tree } = ev;
  const receivers = alternativesOf(ev.valueOf(call + 2));
  const resource = receivers.map(resourceIn).find(Boolean);
  const [isOfRecord, name] = [methodName(tree, call).startsWith('$'), methodName(tree, call).replace(/^\$/, '')];
  if (!resource || (!isOfRecord && !receivers.includes(resource))) return undefined;
  const [template = UNDEFINED, defaults = UNDEFINED, actions = UNDEFINED] = resource.args.items.map((item) => item());
  const action = new Entries(ev, actions).within(name);
  const method = action.text('method')?.toUpperCase() ?? DEFAULT_ACTIONS[name];
  if (!method) return undefined;
  const given = tree
    .children(call, 1)
    .map((node) => ev.valueOf(node))
    .filter((value) => value.kind !== 'function');
  const hasBody = /^(?:POST|PUT|PATCH)$/.test(method);
  const body = !hasBody
    ? UNDEFINED
    : isOfRecord
      ? receivers[0]!.kind === 'application'
        ? (receivers[0].args.items[0]?.() ?? unknown(call))
        : unknown(call)
      : (given.pop() ?? UNDEFINED);
  const tables = [given[0] ?? UNDEFINED, action.value('params'), defaults].map((value) => new Entries(ev, value));
  const used = new Set<string>();
  // A parameter that nothing gives is left out of the path.
  const fill = (_: string, sign: string, key: string): string => {
    used.add(key);
    const table = tables.find((one) => one.has(key));
    const fixed = table === tables[0] ? undefined : table?.text(key);
    if (fixed && !fixed.startsWith('@')) return sign + fixed;
    const isFromRecord =
      fixed && (method === 'POST' ? new Entries(ev, body).has(fixed.slice(1)) : method !== 'GET' || isOfRecord);
    return (table && !fixed) || isFromRecord || isOpaque(given[0] ?? UNDEFINED) ? `${sign}{${key}}` : '';
  };
  const url = mapChoice(action.has('url') ? action.value('url') : template, (one) =>
    textOf(
      partsOf(one).map((part) =>
        stringOf(part) ? literal(stringOf(part)!.replace(/([/.]):([a-z_]\w*)/gi, fill), part.node) : part,
      ),
      one.node,
    ),
  );
  const query = tables.flatMap((table) => table.names).filter((key) => !used.has(key));
  return {
    url,
    method: literal(method),
    body: () => body,
    query: () =>
      recordOf(
        query.map((key) => [key, () => unknown(call)]),
        0,
      ),
    encoding: 'json',
    certain: true,
  };
}

export function resourceSenders(ev: Evaluator): Sender[] {
  const { tree, bindings } = ev;
  const made = parametersGiven(ev, (name) => name === '$resource').flatMap(([, parameter]) =>
    bindings.reads(bindings.of(parameter)).map((use) => callOf(tree, use)),
  );
  const own = made.flatMap((call) =>
    tree.children(definitionOf(ev, argument(tree, call, 2))).map((entry) => tree.text(entry)),
  );
  return [...new Set(made.length ? [...Object.keys(DEFAULT_ACTIONS), ...own] : [])]
    .flatMap((name) => [...methodCalls(tree, name), ...methodCalls(tree, `$${name}`)])
    .filter((call) => !ev.origins.isLibrary(call))
    .map((site) => ({ site, protocol: 'http', read: () => read(ev, site) }));
}
