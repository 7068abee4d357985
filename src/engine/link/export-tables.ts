import { Kind, type Node } from '../syntax/kinds.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import { returnsOf } from '../syntax/shapes.ts';
import type { Module, Modules } from './modules.ts';

/** Exports what a getter returns, or with `plain` the node itself. */
export function readExport(
  { tree }: Syntax,
  modules: Modules,
  module: Module,
  name: string,
  node: Node,
  plain = false,
): void {
  const value = plain ? node : tree.kind(node) === Kind.Function && returnsOf(tree, node)[0];
  if (value) modules.setExport(module, name, modules.bindingFor(module, value));
}

/** `{a:getter}`, or `["a",getter,"b",0,value]` */
export function readExportTable(syntax: Syntax, modules: Modules, module: Module, table: Node, plain = false): void {
  const { tree } = syntax;
  for (let entry = tree.first(table); entry; entry = tree.next(entry)) {
    const name = tree.text(entry);
    if (tree.kind(entry) === Kind.Property) readExport(syntax, modules, module, name, entry + 1, plain);
    if (tree.kind(entry) !== Kind.String) continue;
    const isValue = tree.kind(tree.next(entry)) === Kind.Number;
    entry = isValue ? tree.next(entry + 1) : tree.next(entry);
    readExport(syntax, modules, module, name, entry, isValue);
  }
}
