// CommonJS inside a hoisted scope, as esbuild, Rolldown and webpack wrap it: `var r=wrap((exports,module)=>{…})`, used as `r()`.
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, callOf, methodCalls, parametersOf, returnsOf } from '../../syntax/shapes.ts';
import { readCommonJsExports } from '../commonjs.ts';
import type { Modules } from '../modules.ts';

const LONGEST_WRAPPER = 60;

/** `(f,m)=>()=>(m||f((m={exports:{}}).exports,m),m.exports)` */
function wrappersIn({ tree }: Syntax): Set<Node> {
  const wrappers = new Set<Node>();
  for (const property of tree.named('exports', Kind.Property)) {
    const inner = tree.enclosing(property, Kind.Function);
    const outer = tree.enclosing(inner, Kind.Function);
    if (outer && tree.size(outer) < LONGEST_WRAPPER && returnsOf(tree, outer)[0] === inner) wrappers.add(outer);
  }
  return wrappers;
}

function linkWrapped(syntax: Syntax, modules: Modules, call: Node, moduleComesFirst: boolean): void {
  const { tree, bindings } = syntax;
  const given = argument(tree, call, 0);
  // Without minifying, esbuild passes `{"path/to/file.js"(exports,module){…}}`.
  const factory = tree.kind(given) === Kind.Object ? tree.first(tree.first(given)) : given;
  if (tree.kind(factory) !== Kind.Function) return;
  const module = modules.add(factory, `${tree.script(call).address}#${tree.span(call).start}`);
  const [first = 0, second = 0] = parametersOf(tree, factory).map((name) => bindings.of(name));
  const variables = moduleComesFirst ? { module: first, exports: second } : { module: second, exports: first };
  readCommonJsExports(syntax, modules, module, variables);
  // A module that is required once is called where it stands.
  if (callOf(tree, call)) bindings.link(tree.parent(call), module.whole || module.namespace);
  if (tree.kind(tree.parent(call)) !== Kind.Declarator) return;
  for (const require of bindings.reads(bindings.of(tree.parent(call) + 1))) {
    if (callOf(tree, require)) bindings.link(tree.parent(require), module.whole || module.namespace);
  }
}

export function linkWrappedCommonJs(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  for (const wrapper of wrappersIn(syntax)) {
    if (callOf(tree, wrapper)) linkWrapped(syntax, modules, callOf(tree, wrapper), false);
    const holder = tree.first(tree.parent(wrapper));
    for (const use of bindings.reads(bindings.of(holder))) linkWrapped(syntax, modules, callOf(tree, use), false);
    // webpack keeps its wrapper on the require function, and gives the module first.
    if (tree.kind(holder) !== Kind.Member) continue;
    for (const call of methodCalls(tree, tree.text(holder))) linkWrapped(syntax, modules, call, true);
  }
}
