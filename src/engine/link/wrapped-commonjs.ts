// CommonJS inside an ES bundle, as esbuild and Rolldown wrap it: `var r=wrap((exports,module)=>{…})`, used as `r()`.
import { Kind, type Node } from '../syntax/kinds.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import { argument, callOf, parametersOf, returnsOf } from '../syntax/shapes.ts';
import { readCommonJsExports } from './commonjs.ts';
import type { Modules } from './modules.ts';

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

export function linkWrappedCommonJs(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  for (const wrapper of wrappersIn(syntax)) {
    for (const use of bindings.reads(bindings.of(tree.first(tree.parent(wrapper))))) {
      const call = callOf(tree, use);
      const given = argument(tree, call, 0);
      // Without minifying, esbuild passes `{"path/to/file.js"(exports,module){…}}`.
      const factory = tree.kind(given) === Kind.Object ? tree.first(tree.first(given)) : given;
      if (tree.kind(factory) !== Kind.Function) continue;
      const module = modules.add(factory, `${tree.script(call).address}#${tree.span(call).start}`);
      const [exports = 0, own = 0] = parametersOf(tree, factory).map((name) => bindings.of(name));
      readCommonJsExports(syntax, modules, module, { module: own, exports });
      if (tree.kind(tree.parent(call)) !== Kind.Declarator) continue;
      for (const require of bindings.reads(bindings.of(tree.parent(call) + 1))) {
        if (callOf(tree, require)) bindings.link(tree.parent(require), module.whole || module.namespace);
      }
    }
  }
}
