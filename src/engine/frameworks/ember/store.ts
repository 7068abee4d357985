// The requests of Ember Data's store and records: https://guides.emberjs.com/release/models/
import { givenAt } from '../../concepts/requests/given.ts';
import type { Sender, Sent } from '../../concepts/requests/request.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { ancestryOf } from '../../evaluate/instances.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { nameAround } from '../../flow/code-names.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, methodName } from '../../syntax/shapes.ts';
import { LIMITS } from '../../values/limits.ts';
import { readPath } from '../../values/terms.ts';
import { wholeString } from '../../values/text.ts';
import { isOpaque, UNDEFINED, type Value } from '../../values/value.ts';
import { requestOf } from './adapters.ts';
import { classNamed, dasherize, moduleNameAt } from './container.ts';
import { modelNames, payloadShape } from './records.ts';

const ON_RECORDS: Readonly<Record<string, string>> = {
  save: 'updateRecord',
  destroyRecord: 'deleteRecord',
  reload: 'findRecord',
};

/** The store's methods, with Ember 1's `find` and ember-infinity's `model`, and the adapter's operation for each. */
const ON_STORE: Readonly<Record<string, string>> = {
  findAll: 'findAll',
  findRecord: 'findRecord',
  find: 'findRecord',
  query: 'query',
  queryRecord: 'queryRecord',
  createRecord: 'createRecord',
  model: 'query',
};

const NO_MODEL: Doubt = {
  cause: 'not-understood',
  reason: 'A record is loaded, saved or deleted through Ember Data, and its model could not be told.',
  remedy: 'Read the code at these places, or add a HAR recording.',
};

function sentFor(ev: Evaluator, model: string, name: string, site: Node, query: Value = UNDEFINED): Sent {
  const declared = {
    body: /^(?:create|update)/.test(name) ? payloadShape(ev, model, false) : undefined,
    reply: name === 'deleteRecord' ? undefined : payloadShape(ev, model, name === 'query' || name === 'findAll'),
  };
  const request = ev.within(LIMITS.attemptSteps, () => requestOf(ev, model, name, query, site));
  return { ...request, query: () => query, declared, encoding: 'json', certain: true };
}

/** The model that a record is of: by the store's call that gave it, or else by what the code and its module call it. */
function modelOfRecord(ev: Evaluator, record: Node, byModule: boolean): string | undefined {
  const models = modelNames(ev, undefined);
  const values = glanceAt(ev, record);
  const given = values.flatMap((one) =>
    one.kind === 'application' ? [wholeString(one.args.items[0]?.() ?? UNDEFINED) ?? ''] : [],
  );
  const own = values.flatMap((one) =>
    one.kind === 'instance' ? [moduleNameAt(ev, one.of.node).replace(/^models\//, '')] : [],
  );
  const called = [ev.tree.text(definitionOf(ev, record)), ...values.flatMap((one) => readPath(one).slice(-1))].map(
    dasherize,
  );
  const longestIn = (text: string): string | undefined =>
    models
      .filter((model) => new RegExp(`(?:^|[/-])${model}s?(?:$|[/-])`).test(text))
      .sort((a, b) => text.lastIndexOf(b) + b.length - text.lastIndexOf(a) - a.length || b.length - a.length)[0];
  if (own.length && !models.includes(own[0]!)) return undefined;
  return (
    [...given, ...own].find((name) => models.includes(name)) ??
    [...called, ...(byModule ? [dasherize(nameAround(ev, record) ?? ''), moduleNameAt(ev, record)] : [])]
      .map(longestIn)
      .find(Boolean)
  );
}

/** Code that is written for a model serves those that extend it too. */
function withHeirs(ev: Evaluator, model: string): string[] {
  const made = classNamed(ev, `models/${model}`);
  return modelNames(ev, undefined).filter(
    (other) => other === model || (made && ancestryOf(ev, classNamed(ev, `models/${other}`)).includes(made)),
  );
}

/** The models that an argument can name: by its value, by a list that it is checked against, or by what is stored under its name. */
function modelsNamedBy(ev: Evaluator, given: Node): string[] {
  const { tree, bindings } = ev;
  const listed = bindings
    .reads(bindings.of(given))
    .filter((read) => methodName(tree, tree.parent(read)) === 'includes')
    .flatMap((read) => tree.children(definitionOf(ev, tree.parent(read) + 2)));
  const stored = (tree.kind(given) === Kind.Member ? namedInApp(ev, [tree.text(given)]) : []).map((key) =>
    tree.kind(key) === Kind.Property ? key + 1 : tree.next(key),
  );
  const values = glanceAt(ev, given).map((one) => wholeString(one));
  const names = values.includes(undefined)
    ? [...values, ...[...listed, ...stored].map((node) => tree.text(node))]
    : values;
  return modelNames(ev, undefined).filter((model) => names.some((name) => name && dasherize(name) === model));
}

/** `save` creates a record that is new, and deletes one that `deleteRecord` has marked. */
function operationOfSave(ev: Evaluator, site: Node): string {
  const { tree } = ev;
  if (methodName(tree, definitionOf(ev, site + 2)) === 'createRecord') return 'createRecord';
  const home = tree.enclosing(site, Kind.Function);
  const isMarked = methodCalls(tree, 'deleteRecord').some(
    (call) =>
      call < site && tree.enclosing(call, Kind.Function) === home && tree.source(call + 2) === tree.source(site + 2),
  );
  return isMarked ? 'deleteRecord' : 'updateRecord';
}

export function storeSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  if (!modelNames(ev, undefined).length) return [];
  const callsOf = (name: string): Node[] =>
    methodCalls(tree, name).filter(
      (call) => !ev.origins.isLibrary(call) && !moduleNameAt(ev, call).startsWith('adapters/'),
    );
  const sender = (site: Node, read: Sender['read']): Sender => ({ site, protocol: 'http', read });
  const onStore = Object.entries(ON_STORE).flatMap(([member, name]) =>
    callsOf(member)
      .filter((site) => argument(tree, site, 0))
      .flatMap((site) => {
        const models = modelsNamedBy(ev, argument(tree, site, 0));
        if (!models.length && tree.text(site + 2) === 'store') ev.ledger.gap('calls', site, NO_MODEL);
        const operation = member === 'find' && !argument(tree, site, 1) ? 'findAll' : name;
        const query = (): Value => (name.startsWith('query') ? givenAt(ev, site, 1) : UNDEFINED);
        return models.map((model) => sender(site, () => sentFor(ev, model, operation, site, query())));
      }),
  );
  const onRecords = Object.entries(ON_RECORDS).flatMap(([member, name]) =>
    callsOf(member)
      .filter((site) => tree.text(site + 2) !== 'location' && tree.kind(site + 2) !== Kind.Super)
      .flatMap((site) => {
        // Much else can be reloaded, so the name of the module is too little to go by.
        const model = modelOfRecord(ev, site + 2, member !== 'reload');
        if (!model && member !== 'reload' && glanceAt(ev, site + 2).every(isOpaque))
          ev.ledger.gap('calls', site, NO_MODEL);
        const operation = member === 'save' ? operationOfSave(ev, site) : name;
        const models = !model ? [] : operation === 'createRecord' ? [model] : withHeirs(ev, model);
        return models.map((one) => sender(site, () => ({ ...sentFor(ev, one, operation, site), isGuessed: true })));
      }),
  );
  return [...onStore, ...onRecords];
}
