// Backbone's models and collections, which make their own requests: https://backbonejs.org/#Sync

import { nounOfKey, resourceOf } from '../../concepts/entities/names.ts';
import type { DeclaredRecord } from '../../concepts/framework.ts';
import { addressOf } from '../../concepts/requests/address.ts';
import { orUndefined } from '../../concepts/requests/given.ts';
import type { Sender, Sent } from '../../concepts/requests/request.ts';
import { aliasesOf, callsThrough } from '../../evaluate/aliases.ts';
import { invoke } from '../../evaluate/calls.ts';
import { isBuilt, shapeOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, NO_ASSUMPTIONS, tabled } from '../../evaluate/evaluator.ts';
import { isExtension } from '../../evaluate/extensions.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { ancestryOf, someInstance } from '../../evaluate/instances.ts';
import { memberOf } from '../../evaluate/members.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { Entries } from '../../flow/entries.ts';
import { shapeOfValue } from '../../flow/fields.ts';
import { Shape } from '../../flow/shape.ts';
import { giveToFunction } from '../../flow/uses/callees.ts';
import { UseGraph } from '../../flow/uses/graph.ts';
import { shapeFromUses } from '../../flow/uses/read-shape.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo, callOf, mentions, methodCalls, methodName } from '../../syntax/shapes.ts';
import { alternativesOf, choose, mapChoice } from '../../values/choice.ts';
import { rootOf } from '../../values/terms.ts';
import { concat } from '../../values/text.ts';
import {
  isNullish,
  isOpaque,
  listOf,
  literal,
  UNDEFINED,
  unknown,
  type Instance,
  type List,
  type Value,
} from '../../values/value.ts';

const METHODS: Readonly<Record<string, string>> = { fetch: 'GET', save: 'PUT', destroy: 'DELETE', create: 'POST' };

/** The framework's class at the top of a chain of `extend`, such as `Model`. */
export const baseOf = tabled((ev, made: Node): string => {
  const top = ancestryOf(ev, made).at(-1) ?? 0;
  return ev.tree.text(definitionOf(ev, shapeOf(ev, top).parent));
});

const isData = (ev: Evaluator, made: Node): boolean => /(?:Model|Collection)$/.test(baseOf(ev, made));
const declares = (ev: Evaluator, made: Node, name: string): Node =>
  ancestryOf(ev, made)
    .map((one) => shapeOf(ev, one).members.get(name)?.value)
    .find(Boolean) ?? 0;

const dataClasses = tabled((ev, _: undefined): Node[] =>
  methodCalls(ev.tree, 'extend').filter((call) => isExtension(ev, call) && isData(ev, call)),
);

/** A member that may be given as a value or as a method. */
function resultOfMember(ev: Evaluator, self: Value, name: string): Value {
  return mapChoice(memberOf(ev, self, name), (one) => {
    if (one.kind === 'function') return invoke(ev, one, listOf([]), one.node, undefined, () => self);
    return one.kind === 'read' && one.of === self ? UNDEFINED : one;
  });
}

/** The attributes that a model declares, in `defaults`. */
const attributesOf = tabled((ev, made: Node): Shape => {
  const self = someInstance(ev, made);
  const model = memberOf(ev, self, 'model');
  if (baseOf(ev, made).endsWith('Collection'))
    return model.kind === 'function' && model.node !== made ? attributesOf(ev, model.node) : new Shape(made);
  const shape = shapeOfValue(ev, resultOfMember(ev, self, 'defaults'));
  for (const field of shape.fields.values()) field.isOpen = true;
  return shape;
}, new Shape(0));

/** What a class's `parse` reads from a reply. Without one, a reply has the attributes that its methods `get`. */
const readByClass = tabled((ev, made: Node): Shape => {
  const { tree } = ev;
  const parse = declares(ev, made, 'parse');
  const start = new UseGraph(ev).start();
  const isGot = (node: Node): boolean => methodName(tree, node) === 'get' && tree.kind(node + 2) === Kind.This;
  return ev.assuming(NO_ASSUMPTIONS, () => {
    if (parse) giveToFunction(start, parse, 0, 0);
    else if (baseOf(ev, made).endsWith('Model'))
      for (let node = made; node < tree.after(made); node++) if (isGot(node)) start.to(node + 2);
    return shapeFromUses(start, made, () => true).shape;
  });
}, new Shape(0));

/** A model's own `url`, or its root and id. */
function urlOf(ev: Evaluator, self: Instance, hasId: boolean): Value {
  const own = resultOfMember(ev, self, 'url');
  if (!isNullish(own)) return own;
  const holder = dataClasses(ev, undefined).find(
    (made) => memberOf(ev, someInstance(ev, made), 'model').node === self.of.node,
  );
  const root = orUndefined(
    resultOfMember(ev, self, 'urlRoot'),
    holder ? resultOfMember(ev, someInstance(ev, holder), 'url') : UNDEFINED,
  );
  return hasId && !isNullish(root) ? concat([root, literal('/{id}')], self.node) : root;
}

/** Whether a model has an id: undefined where that is not known. */
function isStored(ev: Evaluator, { args }: Instance): boolean | undefined {
  const given = args ? (args().items[0]?.() ?? UNDEFINED) : unknown(0);
  return isOpaque(given) ? undefined : keysOf(ev, given).some(({ name }) => /^_?id$/.test(name));
}

function sentFor(ev: Evaluator, self: Instance, name: string, args: List): Sent {
  const [first = UNDEFINED, second = UNDEFINED] = args.items.slice(0, 2).map((item) => item());
  const writes = name === 'save' || name === 'create';
  const options = new Entries(ev, writes ? second : first);
  const stored = name === 'save' ? isStored(ev, self) : name !== 'create';
  const isCollection = baseOf(ev, self.of.node).endsWith('Collection');
  const update = options.text('type') ?? (options.has('patch') ? 'PATCH' : METHODS[name]!);
  const forms = (stored === undefined ? [true, false] : [stored]).map((hasId) => ({
    when: [{ key: `stored${args.node}`, branch: hasId, subject: self }],
    url: options.has('url') ? options.value('url') : urlOf(ev, self, hasId && !isCollection),
    method: literal(hasId ? update : (options.text('type') ?? 'POST')),
  }));
  const attributes = attributesOf(ev, self.of.node);
  const reply = new Shape(attributes.site);
  if (!declares(ev, self.of.node, 'parse') && name !== 'destroy')
    (isCollection && name === 'fetch' ? reply.item(reply.site) : reply).add(attributes);
  if (name === 'fetch') reply.add(readByClass(ev, self.of.node));
  const initial = name === 'save' ? self.args?.().items.slice(0, 1) : undefined;
  return {
    url: choose(forms.map(({ url, when }) => ({ value: url, when }))),
    method: choose(forms.map(({ method, when }) => ({ value: method, when }))),
    ...(writes
      ? { body: () => ({ kind: 'merged', parts: [...(initial ?? []), () => first], node: 0, frame: undefined }) }
      : { query: () => options.value('data') }),
    declared: { body: writes && !options.has('patch') ? attributes : undefined, reply },
    encoding: 'json',
    certain: true,
  };
}

/** A class with a `sync` or a `fetch` of its own sends what that code sends, unless it passes the work on. */
function leavesToBackbone(ev: Evaluator, made: Node, name: string): boolean {
  return [name, 'sync']
    .map((one) => declares(ev, made, one))
    .every((own) => !own || ['prototype', 'sync', '__super__'].some((word) => mentions(ev.tree, own, word)));
}

export function modelSenders(ev: Evaluator): Sender[] {
  const { tree } = ev;
  const fetched = new Set<Node>();
  const calls = Object.keys(METHODS)
    .flatMap((name) => methodCalls(tree, name))
    .filter((call) => !ev.origins.isLibrary(call));
  const traced = calls.map((site): Sender => {
    const name = methodName(tree, site);
    const read = (): Sent | undefined => {
      const receivers = alternativesOf(ev.valueOf(site + 2));
      const models = receivers.filter(
        (one): one is Instance =>
          one.kind === 'instance' && isData(ev, one.of.node) && leavesToBackbone(ev, one.of.node, name),
      );
      // Only a caller can tell which model it is.
      const awaited = receivers.find((one) => rootOf(one).kind === 'parameter');
      if (!models.length)
        return awaited && name !== 'create'
          ? { url: awaited, method: literal(METHODS[name]), certain: name !== 'destroy' }
          : undefined;
      if (name === 'fetch') for (const model of models) fetched.add(model.of.node);
      const all = models.map((model, branch) => ({
        sent: sentFor(ev, model, name, argumentsAt(ev, site, undefined)),
        when: [{ key: `model${site}`, branch, subject: model }],
      }));
      const part = (key: 'url' | 'method'): Value => choose(all.map(({ sent, when }) => ({ value: sent[key], when })));
      return all.length === 1
        ? all[0]!.sent
        : { ...all[0]!.sent, declared: {}, url: part('url'), method: part('method') };
    };
    return { site, protocol: 'http', read };
  });
  // Models are handed from view to view, further than can be followed. One that is made and has an address is fetched.
  const made = dataClasses(ev, undefined)
    .filter((one) => isBuilt(ev, one) && leavesToBackbone(ev, one, 'fetch'))
    .flatMap((one) =>
      aliasesOf(ev, one)
        .filter((use) => tree.kind(use - 1) === Kind.New && tree.parent(use) === use - 1)
        .map((use) => use - 1),
    );
  const assumed = made.map((site): Sender => {
    const read = (): Sent | undefined => {
      const self = ev.valueOf(site);
      const isNew =
        self.kind === 'instance' &&
        baseOf(ev, self.of.node).endsWith('Model') &&
        !declares(ev, self.of.node, 'url') &&
        !isStored(ev, self);
      if (
        self.kind !== 'instance' ||
        fetched.has(self.of.node) ||
        isNew ||
        calls.every((call) => methodName(tree, call) !== 'fetch')
      )
        return undefined;
      const isOnlySaved = callsThrough(ev, aliasesOf(ev, site), ['save', 'destroy']).length > 0;
      return isOnlySaved ? undefined : { ...sentFor(ev, self, 'fetch', listOf([], site)), isGuessed: true };
    };
    return { site, protocol: 'http', read };
  });
  // `_.bind(this.fetch,this)` fetches the model whose method it stands in.
  const bound = namedInApp(ev, ['fetch'], Kind.Member)
    .filter((member) => tree.kind(member + 1) === Kind.This && !callOf(tree, member) && !assignedTo(tree, member))
    .map((member): Sender => {
      const read = (): Sent | undefined => {
        const self = ev.valueOf(member + 1);
        const isModel = self.kind === 'instance' && isData(ev, self.of.node);
        return isModel ? sentFor(ev, self, 'fetch', listOf([], member)) : undefined;
      };
      return { site: tree.enclosing(member, Kind.Call), protocol: 'http', read };
    });
  return [...traced, ...bound, ...assumed];
}

export function modelRecords(ev: Evaluator): DeclaredRecord[] {
  return dataClasses(ev, undefined).flatMap((made) => {
    const self = someInstance(ev, made);
    if (self.kind !== 'instance' || !baseOf(ev, made).endsWith('Model')) return [];
    const key = ev.tree.text(ev.tree.parent(made) + Number(ev.tree.kind(ev.tree.parent(made)) === Kind.Assign));
    const name =
      (key !== 'Model' && nounOfKey(key)) || resourceOf({ path: addressOf(urlOf(ev, self, false))?.path ?? '' })?.noun;
    return name ? [{ name, shape: attributesOf(ev, made) }] : [];
  });
}
