// Ember finds code by the name of its module: `app/services/session`.

import { definitionOf } from '../../evaluate/definitions.ts';
import { NO_ASSUMPTIONS, tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { someInstance } from '../../evaluate/instances.ts';
import { valueOfBinding } from '../../evaluate/variables.ts';
import { findIn } from '../../flow/subtrees.ts';
import type { Module } from '../../link/modules.ts';
import { modulesOfApp } from '../../origin/named-packages.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { alternativesOf } from '../../values/choice.ts';
import type { Value } from '../../values/value.ts';

export const dasherize = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1-$2')
    .replaceAll('_', '-')
    .toLowerCase();

/** The app's modules by their names without the package, with pods spelled as the classic layout has them. */
export const container = tabled((ev, _: undefined): Map<string, Module> => {
  const own = modulesOfApp(ev.program);
  const main = own.find(({ id }) => /^[^/]+\/app$/.test(id))?.id.split('/')[0];
  const nameOf = ({ id }: Module): string =>
    id
      .replace(/^[^/]+\/(?:pods\/)?/, '')
      .replace(/^components\/(.+)\/template$/, 'templates/components/$1')
      .replace(/^(components\/.+)\/(?:component|index)$/, '$1')
      .replace(/^(.+)\/(route|controller|template|model|adapter|service)$/, '$2s/$1');
  // The app's own module wins over an addon's, unless it only passes that one on.
  const rank = (module: Module): number =>
    ev.tree.size(module.root) < 40 ? 0 : module.id.startsWith(`${main}/`) ? 2 : 1;
  return new Map(own.toSorted((a, b) => rank(a) - rank(b)).map((module) => [nameOf(module), module]));
});

const names = tabled(
  (ev, _: undefined): Map<Module, string> =>
    new Map([...container(ev, undefined)].map(([name, module]) => [module, name])),
);

export function moduleNameAt(ev: Evaluator, node: Node): string {
  const module = ev.program.modules.around(node);
  return (module && names(ev, undefined).get(module)) ?? '';
}

export const rootsNamed = (ev: Evaluator, all: readonly string[]): Node[] =>
  all.flatMap((name) => container(ev, undefined).get(name)?.root ?? []);

/** The class that a module exports, otherwise 0. */
export const classNamed = tabled((ev, name: string): Node => {
  const binding = container(ev, undefined).get(name)?.exports.get('default');
  const made = binding ? ev.assuming(NO_ASSUMPTIONS, () => alternativesOf(valueOfBinding(ev, binding))) : [];
  const own = made.find((value) => value.kind === 'function')?.node;
  // Decorators leave the class inside a call.
  const root = container(ev, undefined).get(name)?.root ?? 0;
  return own ?? findIn(ev.tree, root, (node) => ev.tree.kind(node) === Kind.Class);
}, 0);

export function lookUp(ev: Evaluator, name: string): Value | undefined {
  const made = classNamed(ev, name);
  return made && !ev.origins.isLibrary(made) ? someInstance(ev, made) : undefined;
}

/** The decorators that Babel applies to a member: `apply(Class.prototype,"name",[decorators],…)`, by the member's name. */
export const decoratorsIn = tabled((ev, root: Node): Map<string, Node[]> => {
  const { tree } = ev;
  const found = new Map<string, Node[]>();
  for (let node = root; node < tree.after(root); node++) {
    const name = tree.is(node, Kind.Member, 'prototype') ? tree.next(node) : 0;
    if (tree.kind(name) === Kind.String && tree.kind(tree.next(name)) === Kind.Array)
      found.set(
        tree.text(name),
        tree.children(tree.next(name)).map((one) => definitionOf(ev, one)),
      );
  }
  return found;
});
