// Modules that each carry a map from what they require to the ids of other modules.

import type { Binding, Node } from '../syntax/kinds.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import { argument, callOf, methodName, parametersOf, propertyValue } from '../syntax/shapes.ts';
import { readCommonJsExports } from './commonjs.ts';
import { readExport } from './export-tables.ts';
import { idOf } from './formats/webpack-tables.ts';
import { Modules, type Module } from './modules.ts';

export interface MappedModule {
  readonly id: string;
  /** `function(require, module, exports){…}` */
  readonly factory: Node;
  /** `{"./a": 12}` */
  readonly map: Node;
}

/** Parcel's helpers: `helpers.export(exports,"a",()=>a)`. */
function readHelperExports(syntax: Syntax, modules: Modules, module: Module, exports: Binding): void {
  const { tree, bindings } = syntax;
  for (const use of bindings.reads(exports)) {
    const name = tree.next(use);
    if (methodName(tree, tree.parent(use)) === 'export')
      readExport(syntax, modules, module, tree.text(name), tree.next(name));
  }
}

export function linkMapped(syntax: Syntax, modules: Modules, table: readonly MappedModule[]): void {
  const { tree, bindings } = syntax;
  const byId = new Map<string, Module>();
  const parameters = (factory: Node): Binding[] => parametersOf(tree, factory).map((name) => bindings.of(name));
  for (const { id, factory } of table) {
    const module = modules.add(factory, id);
    const [, own = 0, exports = 0] = parameters(factory);
    readCommonJsExports(syntax, modules, module, { module: own, exports });
    readHelperExports(syntax, modules, module, exports);
    byId.set(id, module);
  }
  for (const { factory, map } of table) {
    for (const use of bindings.reads(parameters(factory)[0] ?? 0)) {
      const specifier = tree.text(argument(tree, callOf(tree, use), 0));
      modules.tie(callOf(tree, use), byId.get(idOf(tree, propertyValue(tree, map, specifier)) ?? specifier));
    }
  }
}
