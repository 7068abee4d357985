// AngularJS 1: https://docs.angularjs.org/guide

import type { Framework } from '../../concepts/framework.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { someInstance } from '../../evaluate/instances.ts';
import { ownersOfTemplate, templateAround } from '../../flow/templates.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, methodCalls, methodName } from '../../syntax/shapes.ts';
import { either, joinStored } from '../../values/choice.ts';
import { LIMITS } from '../../values/limits.ts';
import { globalPath } from '../../values/terms.ts';
import { listOf, unknown, type Value } from '../../values/value.ts';
import { injected, injections, parametersGiven } from './injector.ts';
import { controllersOf, namesInUse } from './names.ts';
import { resourceSenders } from './resources.ts';

const SCOPES = new Set(['$scope', '$rootScope']);

/** In a template, a scope's member is a function that a controller gave it, or the controller itself under its alias. */
function scopeMember(ev: Evaluator, name: string, node: Node): Value | undefined {
  const { tree } = ev;
  const template = templateAround(ev, node);
  const home = template ? ownersOfTemplate(ev, template) : [ev.origins.units.root(ev.origins.units.of(node))];
  const given = tree
    .named(name, Kind.Member)
    .filter((member) => assignedTo(tree, member) && home.some((code) => tree.contains(code, member)));
  const functions = given
    .map((member) => definitionOf(ev, assignedTo(tree, member)))
    .filter((value) => tree.kind(value) === Kind.Function);
  if (functions.length) return either(functions.map((fn) => ev.valueOf(fn)));
  const isAlias =
    template &&
    home[0] &&
    (name === '$ctrl' ||
      tree.named('controllerAs', Kind.Property).some((key) => tree.text(key + 1) === name) ||
      /^(?:vm|ctrl)$/.test(name));
  if (isAlias) return someInstance(ev, home[0]!);
  const stored = given.slice(0, LIMITS.writes).map((member) => assignedTo(tree, member));
  return stored.length
    ? ev.once(
        stored[0]!,
        () =>
          joinStored(
            stored.map((value) => ev.valueOf(value)),
            node,
          ),
        () => unknown(node, 'cycle'),
      )
    : undefined;
}

export const angularJsFramework: Framework = {
  name: 'AngularJS',
  isUsed: ({ tree }) => tree.named('angular').length > 0 && methodCalls(tree, 'module').length > 0,
  argumentsOf(ev, fn) {
    const names = templateAround(ev, fn)?.fn === fn ? ['$scope'] : injections(ev, undefined).get(fn);
    return names && { ...listOf([], fn), items: names.map((name) => () => injected(ev, name, fn)), rest: unknown(fn) };
  },
  resultAt(ev, call) {
    const { tree } = ev;
    const isLookUp =
      methodName(tree, call) === 'get' &&
      tree.kind(argument(tree, call, 0)) === Kind.String &&
      globalPath(ev.valueOf(call + 2)) === '$injector';
    return isLookUp ? injected(ev, tree.text(argument(tree, call, 0)), call) : undefined;
  },
  memberOf: (ev, owner, name, node) =>
    owner.kind === 'global' && SCOPES.has(owner.name) && node ? scopeMember(ev, name, node) : undefined,
  namedCode: (ev) => namesInUse(ev, undefined),
  ownersOf: controllersOf,
  senders: resourceSenders,
  clients: (ev) =>
    parametersGiven(ev, (name) => name === '$http').flatMap(([, parameter]) =>
      ev.bindings.reads(ev.bindings.of(parameter)),
    ),
};
