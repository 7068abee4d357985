import { type Binding, BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, callOf, methodCalls, methodName, outcomeOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';

/** A table of module factories, in a chunk or in the runtime. */
export interface Table {
  readonly node: Node;
  readonly factories: ReadonlyMap<string, Node>;
  /** Names the build that it belongs to: two builds on one page can use the same ids. */
  readonly build: string;
  /** The chunk ids that it stands for. */
  readonly chunks: readonly string[];
  /** The runtime's require function, which inlined entry code uses; 0 in a chunk. */
  readonly require: Binding;
}

export function idOf(tree: Tree, node: Node): string | undefined {
  if (tree.kind(node) === Kind.Number) return String(tree.number(node));
  return tree.kind(node) === Kind.String ? tree.text(node) : undefined;
}

/** `{12(e,t,n){…}}`, `[,,function(e,t,n){…}]` or `Array(40).concat([function…])` */
function factoriesIn(tree: Tree, table: Node): Map<string, Node> {
  const factories = new Map<string, Node>();
  const padded = methodName(tree, table) === 'concat' && tree.is(table + 3, Kind.Global, 'Array');
  const firstId = padded ? tree.number(table + 4) : 0;
  const holder = padded ? argument(tree, table, 0) : table;
  if (tree.kind(holder) !== Kind.Object && tree.kind(holder) !== Kind.Array) return factories;
  tree.children(holder).forEach((entry, index) => {
    if (tree.kind(entry) === Kind.Function) factories.set(String(firstId + index), entry);
    else if (tree.kind(entry) === Kind.Property && tree.kind(entry + 1) === Kind.Function) {
      factories.set(tree.text(entry), entry + 1);
    }
  });
  return factories;
}

/** `(self.G=self.G||[]).push([[7],TABLE])`, `(isArray(self.G)?self.G:self.G=[]).push(…)`, and webpack 3's `webpackJsonp([7],TABLE)` */
function chunkTables(tree: Tree): Table[] {
  const tables: Table[] = [];
  const add = (build: string, ids: Node, node: Node): void => {
    if (tree.kind(ids) !== Kind.Array || !node) return;
    const chunks = tree.children(ids).flatMap((id) => idOf(tree, id) ?? []);
    if (chunks.length) tables.push({ node, factories: factoriesIn(tree, node), build, chunks, require: 0 });
  };
  for (const call of methodCalls(tree, 'push')) {
    const receiver = call + 2;
    const entry = argument(tree, call, 0);
    const store = tree.kind(receiver) === Kind.Conditional ? tree.last(receiver) : receiver;
    if (tree.kind(store) === Kind.Assign && tree.kind(entry) === Kind.Array) {
      add(tree.text(store + 1), tree.child(entry, 0), tree.child(entry, 1));
    }
  }
  for (const name of tree.named('webpackJsonp', Kind.Global)) {
    const call = callOf(tree, name);
    if (call) add('webpackJsonp', argument(tree, call, 0), argument(tree, call, 1));
  }
  return tables;
}

/** The table is a variable in webpack 5 and the argument of the bootstrap function in webpack 4. */
function tableOf({ tree, bindings }: Syntax, binding: Binding): Node {
  if (bindings.kind(binding) !== BindingKind.Parameter) return outcomeOf(tree, bindings.definition(binding));
  const given = argument(tree, callOf(tree, bindings.owner(binding)), tree.position(bindings.declaration(binding)));
  // webpack 1's DedupePlugin passes the table through a function that fills in the copies.
  return tree.kind(given) === Kind.Call && tree.kind(given + 1) === Kind.Function ? argument(tree, given, 0) : given;
}

/** `T[id](m,m.exports,require)` or `T[id].call(m.exports,m,m.exports,require)` */
function runtimeTables(syntax: Syntax, builds: ReadonlySet<string>): Table[] {
  const { tree, bindings } = syntax;
  const tables: Table[] = [];
  for (const exports of tree.named('exports', Kind.Member)) {
    const call = tree.parent(exports);
    const require = bindings.of(tree.next(exports));
    if (tree.kind(call) !== Kind.Call || !require || tree.last(call) !== tree.next(exports)) continue;
    const lookup = methodName(tree, call) === 'call' ? call + 2 : call + 1;
    if (tree.kind(lookup) !== Kind.Index || !tree.contains(bindings.definition(require), call)) continue;
    const node = tableOf(syntax, bindings.of(lookup + 1));
    const bootstrap = bindings.owner(require);
    const mentioned = (name: string): boolean => tree.named(name).some((use) => tree.contains(bootstrap, use));
    const build = [...builds].find(mentioned) ?? `runtime ${call}`;
    tables.push({ node: node || call, factories: factoriesIn(tree, node), build, chunks: [], require });
  }
  return tables;
}

export function findTables(syntax: Syntax): Table[] {
  const chunks = chunkTables(syntax.tree);
  return [...runtimeTables(syntax, new Set(chunks.map((table) => table.build))), ...chunks];
}
