// An app that is bundled from its own files registers each with AngularJS: `.directive("cart",require(12))`.
// A library ships as one file, and registers nothing from another module.
import type { Module } from '../link/modules.ts';
import type { Program } from '../link/program.ts';
import { Kind } from '../syntax/kinds.ts';
import { argument, methodCalls } from '../syntax/shapes.ts';

const REGISTRARS = ['controller', 'directive', 'factory', 'service', 'filter', 'provider'];

export function registeredModules({ tree, bindings, modules }: Program): Module[] {
  if (!tree.named('angular').length) return [];
  return REGISTRARS.flatMap((name) => methodCalls(tree, name)).flatMap((call) => {
    const given = tree.kind(argument(tree, call, 0)) === Kind.String ? bindings.of(argument(tree, call, 1)) : 0;
    const module = given ? modules.around(bindings.declaration(given)) : undefined;
    return module && module !== modules.around(call) && tree.kind(module.root) === Kind.Function ? module : [];
  });
}
