// Modules that are named by their package, as Ember's are, say whose they are.

import type { Module } from '../link/modules.ts';
import type { Program } from '../link/program.ts';
import { Kind } from '../syntax/kinds.ts';

const packageOf = ({ id }: Module): string => /^(?:@[^/]+\/)?[^/]+(?=\/)/.exec(id)?.[0] ?? '';

/** The modules of the package that starts the app, and of those that import from it. */
export function modulesOfApp({ tree, modules }: Program): Module[] {
  if (!modules.formats.has('AMD')) return [];
  const named = [...modules.all()].filter(({ root }) => tree.kind(root) !== Kind.Program);
  const own = new Set(
    named
      .filter((module) => ['app', 'router'].some((name) => module.id === `${packageOf(module)}/${name}`))
      .map(packageOf),
  );
  const importsOwn = ({ root }: Module): boolean =>
    tree
      .children(tree.child(tree.parent(root), 2))
      .some((specifier) => own.has(tree.text(specifier).split('/')[0]!) && !/\/config\//.test(tree.text(specifier)));
  const packages = new Set([...own, ...named.filter(importsOwn).map(packageOf)]);
  return named.filter((module) => packageOf(module) && packages.has(packageOf(module)));
}
