// Parcel 2's hoisted bundles: `register("id",function(module,exports){$export(module.exports,"a",()=>a)})`, used as `require("id")`.

import { Kind, type Binding, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, callOf, parametersOf } from '../../syntax/shapes.ts';
import { readCommonJsExports } from '../commonjs.ts';
import { readExport } from '../export-tables.ts';
import { Modules, type Module } from '../modules.ts';

export function linkParcel(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  const reads = tree.texts
    .filter((text) => text.startsWith('parcelRequire'))
    .flatMap((text) => tree.named(text, Kind.Member));
  const holderOf = (value: Node): Binding =>
    tree.kind(tree.parent(value)) === Kind.Declarator ? bindings.of(tree.parent(value) + 1) : 0;
  const uses = reads.flatMap((read) => (holderOf(read) ? bindings.reads(holderOf(read)) : []));
  const byId = new Map<string, Module>();
  for (const member of uses.map((use) => tree.parent(use)).filter((node) => tree.is(node, Kind.Member, 'register'))) {
    for (const callee of holderOf(member) ? bindings.reads(holderOf(member)) : [member]) {
      const [id = 0, factory = 0] = tree.children(callOf(tree, callee), 1);
      if (tree.kind(factory) !== Kind.Function) continue;
      modules.noteFormat('Parcel', callee);
      const module = modules.add(factory, tree.text(id));
      const [own = 0, exports = 0] = parametersOf(tree, factory).map((name) => bindings.of(name));
      readCommonJsExports(syntax, modules, module, { module: own, exports });
      for (const target of bindings.reads(own).map((use) => tree.parent(use))) {
        const name = tree.next(target);
        if (tree.kind(name) === Kind.String) readExport(syntax, modules, module, tree.text(name), tree.next(name));
      }
      byId.set(module.id, module);
    }
  }
  for (const call of uses.map((use) => callOf(tree, use)))
    modules.tie(call, byId.get(tree.text(argument(tree, call, 0))));
}
