// The requests of Ember Data's store and adapters: https://guides.emberjs.com/release/models/customizing-adapters/
import pluralize from 'pluralize';
import { givenAt } from '../../concepts/requests/given.ts';
import type { Sender, Sent } from '../../concepts/requests/request.ts';
import { frameFor, invoke } from '../../evaluate/calls.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { conditionsAt } from '../../evaluate/conditions.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { someInstance } from '../../evaluate/instances.ts';
import { memberOf } from '../../evaluate/members.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { findIn } from '../../flow/subtrees.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, methodName } from '../../syntax/shapes.ts';
import { readPath } from '../../values/terms.ts';
import { concat, printText, wholeString } from '../../values/text.ts';
import {
  isNullish,
  isOpaque,
  listOf,
  literal,
  recordOf,
  UNDEFINED,
  unknown,
  type Instance,
  type List,
  type Value,
} from '../../values/value.ts';
import { classNamed, dasherize, moduleNameAt } from './container.ts';
import { classFor, isJsonApi, modelNames, payloadShape, spelledFor } from './records.ts';

interface Operation {
  readonly method: string;
  readonly hasId: boolean;
}

const OPERATIONS: Readonly<Record<string, Operation>> = {
  findAll: { method: 'GET', hasId: false },
  query: { method: 'GET', hasId: false },
  queryRecord: { method: 'GET', hasId: false },
  findRecord: { method: 'GET', hasId: true },
  createRecord: { method: 'POST', hasId: false },
  updateRecord: { method: 'PUT', hasId: true },
  deleteRecord: { method: 'DELETE', hasId: true },
};
const ON_RECORDS: Readonly<Record<string, string>> = {
  save: 'updateRecord',
  destroyRecord: 'deleteRecord',
  reload: 'findRecord',
};
const ID: Value = { kind: 'read', of: unknown(0), name: 'id', node: 0 };

const NO_MODEL: Doubt = {
  cause: 'not-understood',
  reason: 'A record is saved or deleted through Ember Data, and its model could not be told.',
  remedy: 'Read the code at these places, or add a HAR recording.',
};

function prefixOf(ev: Evaluator, adapter: Value): Value[] {
  const parts = ['host', 'namespace']
    .map((name) => memberOf(ev, adapter, name))
    .filter((part) => part.kind !== 'read' || part.of !== adapter);
  return parts.flatMap((part, at) =>
    isNullish(part)
      ? []
      : at || printText(part).includes('//') || isOpaque(part)
        ? [part, literal('/')]
        : [literal('/'), part, literal('/')],
  );
}

/** What an adapter inherits: `buildURL`, and the `urlFor…` that it chooses among. */
export function adapterMember(ev: Evaluator, self: Instance, name: string): Value | undefined {
  if (!/^(?:_?buildURL$|urlFor[A-Z]|urlPrefix$)/.test(name)) return undefined;
  const plain = (model: Value, id: Value): Value => {
    const text = wholeString(model);
    const path = text ? literal(spelledFor(ev, self.of.node, 'pathForType', pluralize(text)), model.node) : model;
    return concat(
      [
        literal('/'),
        ...prefixOf(ev, self),
        ...(isNullish(model) ? [] : [path]),
        ...(isNullish(id) ? [] : [literal('/'), id]),
      ],
      model.node,
    );
  };
  const run = ({ items, node, frame }: List): Value => {
    const [first = UNDEFINED, second = UNDEFINED, third = UNDEFINED, fourth = UNDEFINED, fifth = UNDEFINED] = items.map(
      (item) => item(),
    );
    if (name === 'urlPrefix') return plain(UNDEFINED, UNDEFINED);
    if (/^urlFor(?:Query|QueryRecord)$/.test(name)) return plain(second, UNDEFINED);
    if (name.startsWith('urlFor')) return /All$|Create/.test(name) ? plain(first, UNDEFINED) : plain(second, first);
    const type = wholeString(fourth) ?? '';
    const given = type.startsWith('query')
      ? [fifth, first]
      : OPERATIONS[type]?.hasId
        ? [second, first, third]
        : [first, third];
    const own = OPERATIONS[type] && memberOf(ev, self, `urlFor${type.charAt(0).toUpperCase()}${type.slice(1)}`);
    return own ? invoke(ev, own, listOf(given), node, frame, () => self) : plain(first, second);
  };
  return { kind: 'native', run, node: self.node };
}

/** The app's own `this.ajax(url, method)` in an adapter's method, where the model's own adapter has one. */
function ownRequestIn(ev: Evaluator, model: string, name: string): [fn: Node, call: Node] | undefined {
  const adapter = classNamed(ev, `adapters/${model}`);
  const fn = adapter && shapeOf(ev, adapter).members.get(name)?.value;
  const call = fn && findIn(ev.tree, fn, (node) => methodName(ev.tree, node) === 'ajax');
  return call ? [fn, call] : undefined;
}

function sentFor(ev: Evaluator, model: string, name: string, site: Node, query: Value = UNDEFINED): Sent {
  const made = classFor(ev, 'adapters', model);
  const adapter = made ? someInstance(ev, made) : undefined;
  const { method, hasId } = OPERATIONS[name]!;
  const type = literal(model, site);
  const given = [type, hasId ? ID : literal(null), unknown(site), literal(name), query];
  let url = adapter
    ? invoke(ev, memberOf(ev, adapter, 'buildURL'), listOf(given, site), site, undefined, () => adapter)
    : concat([literal(`/${pluralize(model)}`, site), ...(hasId ? [literal('/'), ID] : [])], site);
  const [fn, call] = ownRequestIn(ev, model, name) ?? [];
  if (fn && call) {
    const args = listOf([
      unknown(site),
      recordOf([['modelName', () => type]], 0),
      isNullish(query) ? unknown(site) : query,
    ]);
    const frame = frameFor({ kind: 'function', node: fn, frame: undefined }, args, site, undefined, () => adapter!);
    if (conditionsAt(ev, call, frame)) url = ev.valueOf(argument(ev.tree, call, 0), frame);
  }
  const writes = method === 'POST' || method === 'PUT';
  const declared = {
    body: writes ? payloadShape(ev, model, false) : undefined,
    reply: method === 'DELETE' ? undefined : payloadShape(ev, model, name === 'query' || name === 'findAll'),
  };
  return {
    url,
    method: literal(method === 'PUT' && isJsonApi(ev, made) ? 'PATCH' : method),
    query: () => query,
    declared,
    encoding: 'json',
    certain: true,
  };
}

/** The model that a record is of: by the store's call that gave it, or else by what the code and its module call it. */
function modelOfRecord(ev: Evaluator, record: Node): string | undefined {
  const models = modelNames(ev, undefined);
  const values = glanceAt(ev, record);
  const given = values.flatMap((one) =>
    one.kind === 'application' ? [wholeString(one.args.items[0]?.() ?? UNDEFINED) ?? ''] : [],
  );
  const own = values.flatMap((one) =>
    one.kind === 'instance' ? [moduleNameAt(ev, one.of.node).replace(/^models\//, '')] : [],
  );
  const called = [ev.tree.text(record), ...values.flatMap((one) => readPath(one).slice(-1))].map(dasherize);
  const longestIn = (text: string): string | undefined =>
    models
      .filter((model) => new RegExp(`(?:^|[/-])${model}s?(?:$|[/-])`).test(text))
      .sort((a, b) => text.lastIndexOf(b) + b.length - text.lastIndexOf(a) - a.length || b.length - a.length)[0];
  if (own.length && !models.includes(own[0]!)) return undefined;
  return (
    [...given, ...own].find((name) => models.includes(name)) ??
    [...called, moduleNameAt(ev, record)].map(longestIn).find(Boolean)
  );
}

export function storeSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const callsOf = (name: string): Node[] => methodCalls(tree, name).filter((call) => !ev.origins.isLibrary(call));
  const sender = (site: Node, read: Sender['read']): Sender => ({ site, protocol: 'http', read });
  const onStore = [...Object.keys(OPERATIONS), 'find']
    .filter((name) => !/^(?:update|delete)/.test(name))
    .flatMap((name) =>
      callsOf(name)
        .filter((site) => argument(tree, site, 0) && !moduleNameAt(ev, site).startsWith('adapters/'))
        .flatMap((site) => {
          const models = glanceAt(ev, argument(tree, site, 0))
            .flatMap((one) => wholeString(one) ?? [])
            .filter((model) => modelNames(ev, undefined).includes(model));
          // An add-on's option can name the model too.
          const own =
            tree.kind(argument(tree, site, 0)) === Kind.String || models.length
              ? models
              : modelsNamedBy(ev, argument(tree, site, 0));
          const query = (): Value => (name.startsWith('query') ? givenAt(ev, site, 1) : UNDEFINED);
          return own.map((model) =>
            sender(site, () => sentFor(ev, model, name === 'find' ? 'findRecord' : name, site, query())),
          );
        }),
    );
  const onRecords = Object.entries(ON_RECORDS).flatMap(([member, name]) =>
    callsOf(member)
      .filter((site) => tree.text(site + 2) !== 'location' && tree.kind(site + 2) !== Kind.Super)
      .flatMap((site) => {
        const model = modelOfRecord(ev, site + 2);
        const isNew = methodName(tree, definitionOf(ev, site + 2)) === 'createRecord';
        if (!model && member !== 'reload' && glanceAt(ev, site + 2).every(isOpaque))
          ev.ledger.gap('calls', site, NO_MODEL);
        return model && member !== 'reload'
          ? [sender(site, () => ({ ...sentFor(ev, model, isNew ? 'createRecord' : name, site), isGuessed: true }))]
          : [];
      }),
  );
  return [...onStore, ...onRecords];
}

/** `this.store.query(this.modelName)`: the models that the app stores under that name anywhere. */
function modelsNamedBy(ev: Evaluator, read: Node): string[] {
  const { tree } = ev;
  const stored =
    tree.kind(read) === Kind.Member
      ? namedInApp(ev, [tree.text(read)]).map((key) => (tree.kind(key) === Kind.Property ? key + 1 : tree.next(key)))
      : [];
  return [...new Set(stored.map((value) => tree.text(value)))].filter((model) =>
    modelNames(ev, undefined).includes(model),
  );
}
