// Components that are written as a class or as options, and so reach their props and methods through `this`.

import { classOfDescriptors, isConstructor, shapeOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { extensionWith } from '../../evaluate/extensions.ts';
import { COMPONENT_MEMBER, METHOD_GROUPS } from '../../models/components.ts';
import { BindingKind, Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { namedInApp } from '../app-code.ts';
import { optionsByRender } from './templates.ts';
import type { Wire } from './wire.ts';

/** The class or the object that a method belongs to, otherwise 0. */
function holderOfMethod(ev: Evaluator, property: Node): Node {
  const { tree } = ev;
  const holder = tree.parent(property);
  if (tree.kind(holder) === Kind.Class) return holder;
  const outer = tree.parent(holder);
  if (extensionWith(ev, holder)) return outer;
  if (tree.kind(outer) === Kind.Array) return classOfDescriptors(ev, outer) || holder;
  // `watch:{x:{handler(){…}}}` is one level deeper than `methods:{load(){…}}`.
  const group = [outer, tree.parent(tree.parent(outer))].find((node) => METHOD_GROUPS.has(tree.text(node)));
  return group ? tree.parent(group) : holder;
}

/** Lowered code passes `this` through functions that are no methods, so those are looked past. */
function selfAround(ev: Evaluator, node: Node): Node {
  const { tree } = ev;
  for (let around = node; around; around = tree.parent(around)) {
    const parent = tree.parent(around);
    if (tree.kind(tree.parent(parent)) === Kind.Class) return tree.parent(parent);
    if (tree.kind(around) !== Kind.Function || tree.has(around, Flag.Arrow)) continue;
    const self = optionsByRender(ev, undefined).get(around);
    if (self) return self;
    if (tree.kind(parent) === Kind.Property) return holderOfMethod(ev, parent);
    if (tree.kind(parent) === Kind.Declarator && isConstructor(ev, around)) return around;
  }
  return 0;
}

/** The class or the options behind `this`, a variable that holds it, or a Vue 3 template's `_ctx`. Otherwise 0. */
export function selfAt(ev: Evaluator, expression: Node): Node {
  const { tree, bindings } = ev;
  const binding = bindings.of(expression);
  if (bindings.kind(binding) === BindingKind.Parameter) {
    const render = bindings.owner(binding);
    // The parameters are `_ctx, _cache, $props, $setup, $data, $options`; Vue 2's only one is `h`.
    return (tree.kind(render + 2) === Kind.Name && optionsByRender(ev, undefined).get(render)) || 0;
  }
  const node = binding ? bindings.definition(binding) : expression;
  return tree.kind(node) === Kind.This ? selfAround(ev, node) : 0;
}

/** An Angular component's definition by its class: `{type:Card,selectors:[…],inputs:{…}}`. */
export const angularDefinitions = tabled((ev, _: undefined): Map<Node, Node> => {
  const { tree, origins } = ev;
  const definitions = tree.named('selectors', Kind.Property).map((key) => tree.parent(key));
  return new Map(
    definitions
      .filter((definition) => !origins.isLibrary(definition) && propertyValue(tree, definition, 'template'))
      .map((definition) => [definitionOf(ev, propertyValue(tree, definition, 'type')), definition]),
  );
});

export const methodsOf = tabled((ev, self: Node): ReadonlyMap<string, Node> => {
  const { tree } = ev;
  if (tree.kind(self) !== Kind.Object)
    return new Map([...shapeOf(ev, self).members].map(([name, { value }]) => [name, value]));
  const table = propertyValue(tree, self, 'methods');
  return new Map(tree.children(table).map((entry) => [tree.text(entry), entry + 1]));
});

/** The reads of a name with their components, unless something other than a component's own code may read it. */
const ownReads = tabled((ev, name: string): { site: Node; self: Node }[] => {
  const { tree } = ev;
  const reads: { site: Node; self: Node }[] = [];
  for (const site of tree.named(name)) {
    const parent = tree.parent(site);
    const isDefinition = tree.kind(site) === Kind.Property && tree.kind(parent) !== Kind.ObjectPattern;
    if (isDefinition || tree.is(parent, Kind.Property, 'key')) continue;
    const self = tree.kind(site) === Kind.Member ? selfAt(ev, site + 1) : 0;
    if (!self || !methodsOf(ev, self).has(name)) return [];
    reads.push({ site, self });
  }
  return reads;
});

function componentsWithProps(ev: Evaluator): Set<Node> {
  const { tree } = ev;
  const written = namedInApp(ev, ['props'])
    .map((node) => (tree.kind(node) === Kind.Member ? selfAt(ev, node + 1) : tree.parent(node)))
    .filter((self) => [Kind.Object, Kind.Class, Kind.Function].includes(tree.kind(self)));
  const angular = [...angularDefinitions(ev, undefined)].filter(([, own]) => propertyValue(tree, own, 'inputs'));
  return new Set([...written, ...angular.map(([self]) => self)]);
}

/** A method that only its own component calls runs when such a call does, so that a prop can turn it off. */
export function methodWires(ev: Evaluator): Wire[] {
  const selves = componentsWithProps(ev);
  const names = new Set([...selves].flatMap((self) => [...methodsOf(ev, self).keys()]));
  return [...names]
    .filter((name) => name && !COMPONENT_MEMBER.test(name) && !/^ng[A-Z]|^constructor$/.test(name))
    .flatMap((name) => ownReads(ev, name).map(({ site, self }) => ({ site, self, to: methodsOf(ev, self).get(name)! })))
    .filter(({ self, to }) => selves.has(self) && ev.tree.kind(to) === Kind.Function)
    .map(({ site, to }) => ({ site, to, kind: 'only' }));
}
