// webpack 1 to 5, Rspack and Next.js: tables of `(module, exports, require) => {…}`, by id.
import { type Binding, Kind, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, callOf, methodName, parametersOf } from '../../syntax/shapes.ts';
import { sharedPrefix } from '../addresses.ts';
import { readCommonJsExports } from '../commonjs.ts';
import { readExport, readExportTable } from '../export-tables.ts';
import type { Module, Modules } from '../modules.ts';
import { findTables, idOf, type Table } from './webpack-tables.ts';

interface Entry {
  readonly module: Module;
  readonly table: Table;
}

export function linkWebpack(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  const tables = findTables(syntax);
  const byId = new Map<string, Entry[]>();
  const requires = tables.filter((table) => table.require).map((table): [Binding, Table] => [table.require, table]);

  for (const table of tables) {
    const format = /rspack/i.test(table.build) ? 'Rspack' : 'webpack';
    if (table.chunks.length && !modules.formats.has(format)) modules.formats.set(format, tree.parent(table.node));
    for (const [id, factory] of table.factories) {
      const namesakes = byId.get(id) ?? [];
      const copy = namesakes.some(
        (other) => other.table.build === table.build && tree.size(other.module.root) === tree.size(factory),
      );
      const module = modules.add(factory, id, copy);
      if (copy) continue;
      byId.set(id, [...namesakes, { module, table }]);
      const [own = 0, exports = 0, require = 0] = parametersOf(tree, factory).map((name) => bindings.of(name));
      readCommonJsExports(syntax, modules, module, { module: own, exports });
      for (const use of bindings.reads(require)) readGetters(syntax, modules, module, exports, tree.parent(use));
      requires.push([require, table]);
    }
  }

  const resolve = (id: string, from: Table): Module | undefined => {
    const entries = byId.get(id) ?? [];
    if (entries.length < 2) return entries[0]?.module;
    const { address } = tree.script(from.node);
    const nearness = ({ table }: Entry): number =>
      (table.build === from.build ? 1e6 : 0) + sharedPrefix(tree.script(table.node).address, address);
    return entries.reduce((best, entry) => (nearness(entry) > nearness(best) ? entry : best)).module;
  };
  const chunks = new Set(tables.flatMap((table) => table.chunks));
  for (const [require, table] of requires) {
    for (const use of bindings.reads(require)) {
      const [site, id] = requireAt(syntax, use);
      const target = id === undefined ? undefined : resolve(id, table);
      if (target) bindings.link(site, target.whole || target.namespace);
      const load = tree.is(tree.parent(use), Kind.Member, 'e') ? callOf(tree, tree.parent(use)) : 0;
      const chunk = idOf(tree, argument(tree, load, 0));
      if (chunk !== undefined && !chunks.has(chunk) && loadsAbsentModule(syntax, load, require, byId)) {
        modules.missing.push({ name: `chunk ${chunk}`, span: tree.span(load) });
      }
    }
  }
}

/** `n(12)`, `n.t(12,7)`, and the lazy `n.bind(n,12)` and `n.t.bind(n,12,23)` */
function requireAt({ tree }: Syntax, use: Node): [site: Node, id: string | undefined] {
  const callee = tree.is(tree.parent(use), Kind.Member, 't') ? tree.parent(use) : use;
  const bound = tree.is(tree.parent(callee), Kind.Member, 'bind');
  const site = callOf(tree, bound ? tree.parent(callee) : callee);
  return [site, idOf(tree, argument(tree, site, bound ? 1 : 0))];
}

/** A chunk of styles alone has no script, so a chunk is missed only if the module that waits for it is. */
function loadsAbsentModule(syntax: Syntax, load: Node, require: Binding, byId: ReadonlyMap<string, unknown>): boolean {
  const { tree, bindings } = syntax;
  let then = load;
  while (then && methodName(tree, then) !== 'then') then = tree.enclosing(then, Kind.Call);
  for (let node = argument(tree, then, 0); node && node < tree.after(then); node++) {
    const [, id] = bindings.of(node) === require ? requireAt(syntax, node) : [];
    if (id !== undefined && !byId.has(id)) return true;
  }
  return false;
}

/** `n.d(t,"a",getter)`, `n.d(t,{a:getter})`, and Rspack's `n.d(t,{a:getter},{b:value})` */
function readGetters(syntax: Syntax, modules: Modules, module: Module, exports: Binding, d: Node): void {
  const { tree, bindings } = syntax;
  const call = tree.is(d, Kind.Member, 'd') ? callOf(tree, d) : 0;
  const [target = 0, getters = 0, values = 0] = tree.children(call, 1);
  if (!call || bindings.of(target) !== exports) return;
  if (tree.kind(getters) === Kind.String) return readExport(syntax, modules, module, tree.text(getters), values);
  readExportTable(syntax, modules, module, getters);
  readExportTable(syntax, modules, module, values, true);
}
