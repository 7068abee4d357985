// SystemJS: `System.register(["./a.js"],function(give,context){return{setters:[m=>{a=m.a}],execute(){give("b",b)}}})`.

import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, callOf, outcomeOf, parametersOf, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import { Addresses } from '../addresses.ts';
import { readExport, readExportTable } from '../export-tables.ts';
import { Modules, type Module } from '../modules.ts';

export function linkSystemJs(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  const addresses = new Addresses<Module>();
  const calls = tree
    .named('System', Kind.Global)
    .flatMap((name) => (tree.is(name - 1, Kind.Member, 'register') && callOf(tree, name - 1)) || []);
  const entries = calls.flatMap((call) => {
    const [first, factory] = [argument(tree, call, 0), tree.last(call)];
    const described = outcomeOf(
      tree,
      tree.kind(factory) === Kind.Function ? (returnsOf(tree, factory).at(-1) ?? 0) : 0,
    );
    const execute = propertyValue(tree, described, 'execute');
    if (tree.kind(execute) !== Kind.Function) return [];
    modules.noteFormat('SystemJS', call + 1);
    const module = modules.add(
      execute,
      tree.kind(first) === Kind.String ? tree.text(first) : tree.script(call).address,
    );
    const [give = 0, context = 0] = parametersOf(tree, factory).map((name) => bindings.of(name));
    for (const given of bindings.reads(give).map((use) => callOf(tree, use))) {
      const [name = 0, value = 0] = tree.children(given, 1);
      if (tree.kind(name) === Kind.Object) readExportTable(syntax, modules, module, name, true);
      else if (value) {
        readExport(syntax, modules, module, tree.text(name), value, true);
        // `give` returns its value.
        bindings.link(given, module.exports.get(tree.text(name))!);
      }
    }
    addresses.add(module.id, module);
    return [{ module, context, specifiers: tree.kind(first) === Kind.Array ? first : tree.next(first), described }];
  });
  for (const { module, context, specifiers, described } of entries) {
    const targetOf = (specifier: Node): Module | undefined => addresses.resolve(tree.text(specifier), module.id);
    tree.children(propertyValue(tree, described, 'setters')).forEach((setter, position) => {
      const [parameter = 0] = tree.kind(setter) === Kind.Function ? parametersOf(tree, setter) : [];
      for (const use of parameter ? bindings.reads(bindings.of(parameter)) : [])
        modules.tie(use, targetOf(tree.child(specifiers, position)));
    });
    for (const member of bindings.reads(context).map((use) => tree.parent(use))) {
      const call = tree.text(member) === 'import' ? callOf(tree, member) : 0;
      if (call) modules.tie(call, targetOf(argument(tree, call, 0)));
    }
  }
}
