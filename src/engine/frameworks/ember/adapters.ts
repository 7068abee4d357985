// What an Ember Data adapter inherits: https://guides.emberjs.com/release/models/customizing-adapters/
import pluralize from 'pluralize';
import type { Sent } from '../../concepts/requests/request.ts';
import { invoke } from '../../evaluate/calls.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { someInstance } from '../../evaluate/instances.ts';
import { memberOf } from '../../evaluate/members.ts';
import type { Node } from '../../syntax/kinds.ts';
import { alternativesOf, choose, mapChoice, optionsOf } from '../../values/choice.ts';
import { concat, wholeString } from '../../values/text.ts';
import {
  isNullish,
  listOf,
  literal,
  recordOf,
  UNDEFINED,
  unknown,
  type Application,
  type Instance,
  type List,
  type Value,
} from '../../values/value.ts';
import { moduleNameAt } from './container.ts';
import { classFor, isJsonApi, spelledFor } from './records.ts';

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

const ID: Value = { kind: 'read', of: unknown(0), name: 'id', node: 0 };
/** Stands for an adapter's `ajax`, so that what an operation returns is the request that it makes. */
const AJAX: Value = { kind: 'global', name: 'adapter.ajax', node: 0 };

function callOn(ev: Evaluator, self: Value, name: string, given: readonly Value[], site: Node): Value {
  return invoke(ev, memberOf(ev, self, name), listOf(given, site), site, undefined, () => self);
}

function prefixOf(ev: Evaluator, adapter: Value): Value[] {
  const [host = UNDEFINED, namespace = UNDEFINED] = ['host', 'namespace']
    .map((name) => memberOf(ev, adapter, name))
    .map((part) => (part.kind === 'read' && part.of === adapter ? UNDEFINED : part));
  return [...(isNullish(host) ? [] : [host]), literal('/'), ...(isNullish(namespace) ? [] : [namespace, literal('/')])];
}

/** An app's `pathForType` mostly calls an inflector, which is then told by its name. */
function pathFor(ev: Evaluator, self: Instance, model: Value): Value {
  const name = wholeString(model);
  if (!name) return model;
  const own = callOn(ev, self, 'pathForType', [model], model.node);
  const isNamed = alternativesOf(own).every((one) => wholeString(one) && one.node !== model.node);
  return isNamed ? own : literal(spelledFor(ev, self.of.node, 'pathForType', pluralize(name)), model.node);
}

function plainUrl(ev: Evaluator, self: Instance, model: Value, id: Value): Value {
  const path = isNullish(model) ? [] : [mapChoice(model, (one) => pathFor(ev, self, one))];
  return mapChoice(id, (one) =>
    concat([...prefixOf(ev, self), ...path, ...(isNullish(one) ? [] : [literal('/'), one])], model.node),
  );
}

/** `buildURL`, and the `urlFor…` that it chooses among. */
function builtUrl(ev: Evaluator, self: Instance, name: string, given: readonly Value[], site: Node): Value {
  const [first = UNDEFINED, second = UNDEFINED, third = UNDEFINED, fourth = UNDEFINED, fifth = UNDEFINED] = given;
  if (name === 'urlPrefix') return plainUrl(ev, self, UNDEFINED, UNDEFINED);
  if (name.startsWith('urlForQuery')) return plainUrl(ev, self, second, UNDEFINED);
  if (name.startsWith('urlFor'))
    return /All$|Create/.test(name) ? plainUrl(ev, self, first, UNDEFINED) : plainUrl(ev, self, second, first);
  const type = wholeString(fourth) ?? '';
  if (!OPERATIONS[type]) return plainUrl(ev, self, first, second);
  const passed = type.startsWith('query')
    ? [fifth, first]
    : OPERATIONS[type].hasId
      ? [second, first, third]
      : [first, third];
  return callOn(ev, self, `urlFor${type.charAt(0).toUpperCase()}${type.slice(1)}`, passed, site);
}

function defaultRequest(ev: Evaluator, self: Instance, name: string, model: Value, query: Value, site: Node): Value {
  const { method, hasId } = OPERATIONS[name]!;
  const given = [
    model,
    hasId ? ID : literal(null),
    unknown(site),
    literal(name),
    name.startsWith('query') ? query : UNDEFINED,
  ];
  const sent = [
    callOn(ev, self, 'buildURL', given, site),
    literal(method === 'PUT' && isJsonApi(ev, self.of.node) ? 'PATCH' : method),
  ];
  return { kind: 'application', callee: AJAX, args: listOf(sent, site), node: site, frame: undefined };
}

export function adapterMember(ev: Evaluator, self: Instance, name: string): Value | undefined {
  const isInherited = Object.hasOwn(OPERATIONS, name) || /^(?:_?buildURL$|urlFor[A-Z]|urlPrefix$|ajax$)/.test(name);
  if (!isInherited || !moduleNameAt(ev, self.of.node).startsWith('adapters/')) return undefined;
  if (name === 'ajax') return AJAX;
  const run = ({ items, node }: List): Value => {
    const given = items.map((item) => item());
    const [, type = UNDEFINED, query = UNDEFINED] = given;
    return OPERATIONS[name]
      ? defaultRequest(ev, self, name, memberOf(ev, type, 'modelName'), query, node)
      : builtUrl(ev, self, name, given, node);
  };
  return { kind: 'native', run, node: self.node };
}

/** The address and method of an operation, after all that the app's adapters override. */
export function requestOf(
  ev: Evaluator,
  model: string,
  name: string,
  query: Value,
  site: Node,
): Pick<Sent, 'url' | 'method'> {
  const made = classFor(ev, 'adapters', model);
  const self = made ? someInstance(ev, made) : undefined;
  const { method, hasId } = OPERATIONS[name]!;
  if (self?.kind !== 'instance') {
    const url = concat([literal(`/${pluralize(model)}`, site), ...(hasId ? [literal('/'), ID] : [])], site);
    return { url, method: literal(method === 'PUT' ? 'PATCH' : method) };
  }
  const type = literal(model, site);
  const third = name.startsWith('query') ? query : name === 'findRecord' ? ID : unknown(site);
  const given = [unknown(site), recordOf([['modelName', () => type]], 0), third, unknown(site)];
  const isRequest = (value: Value): boolean => value.kind === 'application' && value.callee === AJAX;
  const own = optionsOf(callOn(ev, self, name, given, site)).filter(({ value }) => isRequest(value));
  const sent = own.length ? choose(own) : defaultRequest(ev, self, name, type, query, site);
  const part = (at: number): Value => mapChoice(sent, (one) => (one as Application).args.items[at]?.() ?? UNDEFINED);
  return { url: part(0), method: part(1) };
}
