// Turbopack: `(globalThis.TURBOPACK||=[]).push([script, 12, e=>{var t=e.i(34); e.s(["a",()=>n])}, …])`.
import { type Binding, Kind, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, callOf, mentions, methodCalls, parametersOf, returnsOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { readCommonJsExports } from '../commonjs.ts';
import { readExportTable } from '../export-tables.ts';
import type { Module, Modules } from '../modules.ts';
import { idOf } from './webpack-tables.ts';

/** A chunk that mixes strict and sloppy modules groups the strict ones: `(()=>{"use strict";return[12,e=>{…}]})()`. */
function entriesAt(tree: Tree, entry: Node): Node[] {
  const call = tree.kind(entry) === Kind.Spread ? entry + 1 : entry;
  if (tree.kind(call) !== Kind.Call || tree.kind(call + 1) !== Kind.Function) return [entry];
  return returnsOf(tree, call + 1).flatMap((list) => (tree.kind(list) === Kind.Array ? tree.children(list) : []));
}

/** Each factory, with the ids that stand before it. Before Next.js 15.5 a chunk held an object instead. */
function factoriesIn({ tree }: Syntax, chunk: Node): [ids: string[], factory: Node][] {
  const factories: [string[], Node][] = [];
  let ids: string[] = [];
  for (const entry of tree.children(chunk, 1).flatMap((given) => entriesAt(tree, given))) {
    const id = idOf(tree, entry);
    if (id !== undefined) ids.push(id);
    else if (tree.kind(entry) === Kind.Function) {
      factories.push([ids, entry]);
      ids = [];
    } else if (tree.kind(entry) === Kind.Object) {
      const keyed = tree.children(entry).filter((property) => tree.kind(property + 1) === Kind.Function);
      factories.push(...keyed.map((property): [string[], Node] => [[tree.text(property)], property + 1]));
    }
  }
  return factories;
}

export function linkTurbopack(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  const chunks = tree.named('TURBOPACK').length
    ? methodCalls(tree, 'push').filter((call) => tree.size(call + 2) < 20 && mentions(tree, call + 2, 'TURBOPACK'))
    : [];
  const byId = new Map<string, Module>();
  /** `e.v(load=>Promise.all(chunks).then(()=>load(12)))` is a module that only loads another. */
  const loaders = new Map<Module, string>();
  const callsOn = (context: Binding, names: readonly string[]): Node[] =>
    bindings
      .reads(context)
      .flatMap((use) => (names.includes(tree.text(tree.parent(use))) && callOf(tree, tree.parent(use))) || []);
  const contexts: Binding[] = [];

  for (const chunk of chunks) {
    if (!modules.formats.has('Turbopack')) modules.formats.set('Turbopack', chunk + 1);
    for (const [ids, factory] of factoriesIn(syntax, argument(tree, chunk, 0))) {
      const module = modules.add(
        factory,
        ids[0] ?? '',
        ids.every((id) => byId.has(id)),
      );
      if (module.copy) continue;
      const [context = 0, own = 0, exports = 0] = parametersOf(tree, factory).map((name) => bindings.of(name));
      contexts.push(context);
      for (const id of ids) if (!byId.has(id)) byId.set(id, module);
      readCommonJsExports(syntax, modules, module, { module: own, exports });
      for (const call of callsOn(context, ['s'])) {
        // A factory that holds several modules says whose exports these are.
        const id = idOf(tree, argument(tree, call, 1));
        const isApart = id !== undefined && id !== module.id && (byId.get(id) ?? module) === module;
        if (isApart) byId.set(id, modules.add(argument(tree, call, 1), id));
        readExportTable(syntax, modules, byId.get(id ?? '') ?? module, argument(tree, call, 0));
      }
      for (const call of callsOn(context, ['v'])) {
        const value = argument(tree, call, 0);
        const [load = 0] = tree.kind(value) === Kind.Function ? bindings.reads(bindings.of(value + 1)) : [];
        const loaded = idOf(tree, argument(tree, callOf(tree, load), 0));
        if (loaded === undefined) module.whole = modules.bindingFor(module, value);
        else loaders.set(module, loaded);
      }
    }
  }
  for (const call of contexts.flatMap((context) => callsOn(context, ['i', 'r', 'A']))) {
    const found = byId.get(idOf(tree, argument(tree, call, 0)) ?? '');
    const loaded = found && loaders.get(found);
    const target = loaded === undefined ? found : byId.get(loaded);
    if (target) bindings.link(call, target.whole || target.namespace);
    else if (loaded !== undefined) modules.missing.push({ name: `module ${loaded}`, span: tree.span(call) });
  }
}
