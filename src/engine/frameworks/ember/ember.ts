// Ember, from 2 on: https://guides.emberjs.com/

import type { Framework } from '../../concepts/framework.ts';
import { nameOf } from '../../evaluate/behaviours.ts';
import { invoke } from '../../evaluate/calls.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { extensionWith } from '../../evaluate/extensions.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { ancestryOf, inheritedMember, instanceMember, someInstance } from '../../evaluate/instances.ts';
import { memberOf } from '../../evaluate/members.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { templateAround } from '../../flow/templates.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { Template } from '../../templates/templates.ts';
import { alternativesOf, either, mapChoice } from '../../values/choice.ts';
import { isStringLike } from '../../values/text.ts';
import {
  listOf,
  recordOf,
  UNDEFINED,
  unknown,
  type Frame,
  type FunctionValue,
  type Instance,
  type Value,
} from '../../values/value.ts';
import { adapterMember } from './adapters.ts';
import { container, dasherize, decoratorsIn, lookUp, moduleNameAt, rootsNamed } from './container.ts';
import { attributesOf, classFor, modelNames } from './records.ts';
import { emberRoutes, routerMaps } from './routes.ts';
import { storeSenders } from './store.ts';

/** The classes that a template shows, or that are all set to work when their screen opens. */
const SHOWN = /^(?:routes|controllers|components)\//;

function serviceNamed(ev: Evaluator, name: string, node: Node): Value | undefined {
  const own = lookUp(ev, `services/${dasherize(name)}`);
  // ember-ajax, which an app often extends, has jQuery's options.
  return name === 'ajax' ? { kind: 'global', name: 'emberAjax', node } : own;
}

/** The service that a member is, by `service()` or `@service`. */
function serviceAt(ev: Evaluator, made: Node, name: string): Value | undefined {
  const { tree } = ev;
  for (const one of ancestryOf(ev, made)) {
    const site =
      shapeOf(ev, one).members.get(name)?.value ??
      decoratorsIn(ev, ev.program.modules.around(one)?.root ?? 0).get(name)?.[0] ??
      0;
    const callee = tree.kind(site) === Kind.Call ? site + 1 : site;
    if (/^(?:service|inject)$/.test(tree.text(callee) || nameOf(ev, callee)))
      return serviceNamed(ev, (callee !== site && tree.text(argument(tree, site, 0))) || name, site);
  }
  return undefined;
}

/** `computed(…, getter)` and the macros that stand for another member. */
function computedAt(ev: Evaluator, self: Instance, name: string): Value | undefined {
  const { tree } = ev;
  const site =
    shapeOf(ev, self.of.node).members.get(name)?.value ??
    decoratorsIn(ev, ev.program.modules.around(self.of.node)?.root ?? 0).get(name)?.[0] ??
    0;
  const macro = methodName(tree, site);
  if (macro === 'computed' && tree.kind(tree.last(site)) === Kind.Function)
    return invoke(ev, ev.valueOf(tree.last(site)), listOf([]), site, undefined, () => self);
  if (macro === 'task') return recordOf([['perform', () => ev.valueOf(argument(tree, site, 0))]], 0);
  return /^(?:alias|reads|readOnly|oneWay)$/.test(macro)
    ? ev.once(
        site,
        () => atPath(ev, self, tree.text(argument(tree, site, 0)), site),
        () => unknown(site, 'cycle'),
      )
    : undefined;
}

const atPath = (ev: Evaluator, owner: Value, path: string, node: Node): Value =>
  path.split('.').reduce((value, name) => memberOf(ev, value, name, node), owner);

function resultAt(ev: Evaluator, call: Node, frame: Frame | undefined): Value | undefined {
  const { tree } = ev;
  const [name, first] = [methodName(tree, call), argument(tree, call, 0)];
  if (!name || ev.origins.isLibrary(call)) return undefined;
  if (name === 'get' && tree.kind(first) === Kind.String && /^[\w.]+$/.test(tree.text(first)))
    return atPath(ev, ev.valueOf(call + 2, frame), tree.text(first), call);
  if (name === 'create' && tree.text(call + 2) === 'Mixin') return ev.valueOf(tree.last(call), frame);
  if (name === 'lookup' && tree.text(first).includes(':')) return lookUp(ev, tree.text(first).replace(':', 's/'));
  const adapter = name === 'adapterFor' && classFor(ev, 'adapters', tree.text(first));
  if (adapter) return someInstance(ev, adapter);
  if (name !== '_super') return undefined;
  let method = tree.enclosing(call, Kind.Property);
  while (method && !extensionWith(ev, tree.parent(method))) method = tree.enclosing(method, Kind.Property);
  const of: FunctionValue = { kind: 'function', node: tree.parent(tree.parent(method)), frame: undefined };
  return mapChoice(ev.valueOf(call + 2, frame), (self) => {
    const above = self.kind === 'instance' && method ? inheritedMember(ev, self, of, tree.text(method)) : undefined;
    return above ? invoke(ev, above, argumentsAt(ev, call, frame), call, frame, () => self) : unknown(call);
  });
}

/** A component's template is in its own module or beside it, and a route's belongs to its controller and to itself. */
function ownerNames(ev: Evaluator, { node }: Template): string[] {
  const name = moduleNameAt(ev, node).replace(/^templates\//, '');
  return name.startsWith('components/') ? [name] : [`controllers/${name}`, `routes/${name}`];
}

/** A tag names a component, and so does a string given to a service that opens dialogs. */
function componentsNamed(ev: Evaluator): Map<Node, Node[]> {
  const names = [...container(ev, undefined).keys()].flatMap(
    (name) => /^(?:templates\/)?components\/(.+[-/].+)/.exec(name)?.[1] ?? [],
  );
  const sites = [...new Set(names)].flatMap((name) =>
    namedInApp(ev, [name], Kind.String).map((site): [Node, Node[]] => [
      site,
      rootsNamed(ev, [`components/${name}`, `templates/components/${name}`]),
    ]),
  );
  return new Map(sites.filter(([site, roots]) => !roots.some((root) => ev.tree.contains(root, site))));
}

/** What the tags that name a component give it under a name, where that is an address. */
function addressesGiven(ev: Evaluator, self: Instance, name: string): Value[] {
  const { tree } = ev;
  const tag = /^components\/(.+)/.exec(moduleNameAt(ev, self.of.node))?.[1];
  if (!tag || !/(?:url|path|endpoint)$/i.test(name)) return [];
  const given = namedInApp(ev, [tag], Kind.String).map((site) => propertyValue(tree, tree.next(site), name));
  return given.filter(Boolean).flatMap((node) =>
    alternativesOf(
      ev.once(
        node,
        () => ev.valueOf(node),
        () => UNDEFINED,
      ),
    ).filter(isStringLike),
  );
}

/** A classic component has its arguments as members, and a Glimmer component under `args`. */
function argumentOf(ev: Evaluator, owner: Value, name: string, node: Node): Value | undefined {
  const self = owner.kind === 'read' && owner.name === 'args' ? owner.of : owner;
  const given = self.kind === 'instance' ? addressesGiven(ev, self, name) : [];
  if (!given.length) return undefined;
  return either([...given, (owner.kind === 'instance' && instanceMember(ev, owner, name, node)) || unknown(node)]);
}

export const ember: Framework = {
  name: 'Ember',
  extendsClasses: true,
  isUsed: (ev) =>
    (ev.program.modules.formats.has('AMD') &&
      ev.tree.named('Ember').length + ev.tree.named('modulePrefix').length > 0) ||
    routerMaps(ev).length > 0,
  resultAt,
  inherited: adapterMember,
  // `@task(function*(){…}) save` is compiled to a function that stands before its class.
  thisAt: (ev, node) => lookUp(ev, moduleNameAt(ev, node)),
  memberOf(ev, owner, name, node) {
    const given = argumentOf(ev, owner, name, node);
    if (given) return given;
    if (owner.kind !== 'instance' || ev.origins.isLibrary(owner.of.node)) return undefined;
    const action = propertyValue(ev.tree, shapeOf(ev, owner.of.node).members.get('actions')?.value ?? 0, name);
    const isPlain = shapeOf(ev, owner.of.node).members.has(name) || !action;
    return (
      serviceAt(ev, owner.of.node, name) ?? computedAt(ev, owner, name) ?? (isPlain ? undefined : ev.valueOf(action))
    );
  },
  argumentsOf(ev, fn) {
    const template = templateAround(ev, fn);
    const self = template?.fn === fn ? lookUp(ev, ownerNames(ev, template)[0]!) : undefined;
    return self && listOf([self], fn);
  },
  runsWhole: (ev, made) => SHOWN.test(moduleNameAt(ev, made)),
  ownersOf: (ev, template) => rootsNamed(ev, ownerNames(ev, template)),
  namedCode: componentsNamed,
  senders: storeSenders,
  routes: emberRoutes,
  records: (ev) =>
    modelNames(ev, undefined).map((name) => ({
      name: name.replaceAll('-', ' '),
      shape: attributesOf(ev, name, false),
    })),
};
