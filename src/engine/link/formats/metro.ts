// Metro: `__d(function(global,require,importDefault,importAll,module,exports,map){require(map[0])},12,[34])`.

import { Kind } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { callOf, parametersOf, propertyValue } from '../../syntax/shapes.ts';
import { readCommonJsExports } from '../commonjs.ts';
import { Modules, type Module } from '../modules.ts';
import { idOf } from './webpack-tables.ts';

export function linkMetro(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  const byId = new Map<string | undefined, Module>();
  const entries = tree.named('__d', Kind.Global).flatMap((name) => {
    const [factory = 0, id = 0, dependencies = 0] = tree.children(callOf(tree, name), 1);
    if (tree.kind(factory) !== Kind.Function) return [];
    modules.noteFormat('Metro', name);
    const [, , importDefault = 0, , own = 0, exports = 0, map = 0] = parametersOf(tree, factory).map((one) =>
      bindings.of(one),
    );
    const module = modules.add(factory, idOf(tree, id) ?? '');
    readCommonJsExports(syntax, modules, module, { module: own, exports });
    byId.set(module.id, module);
    return [{ importDefault, map, dependencies }];
  });
  for (const { importDefault, map, dependencies } of entries) {
    for (const index of bindings.reads(map).map((use) => tree.parent(use))) {
      const [call, position] = [tree.parent(index), tree.number(tree.last(index))];
      if (tree.kind(index) !== Kind.Index || tree.kind(call) !== Kind.Call) continue;
      const listed =
        tree.kind(dependencies) === Kind.Array
          ? tree.child(dependencies, position)
          : propertyValue(tree, dependencies, String(position));
      const target = byId.get(idOf(tree, listed));
      const byDefault =
        importDefault && bindings.of(call + 1) === importDefault ? target?.exports.get('default') : undefined;
      if (byDefault) bindings.link(call, byDefault);
      else modules.tie(call, target);
    }
  }
}
