// AMD, as RequireJS and Ember's loader take it: `define("id",["exports","./a"],function(e,a){…})`.

import { Kind, type Binding, type Node } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';
import { argument, assignedTo, callOf, outcomeOf, parametersOf, returnsOf } from '../../syntax/shapes.ts';
import { joinPath } from '../addresses.ts';
import { readCommonJsExports } from '../commonjs.ts';
import { Modules, type Module } from '../modules.ts';

interface Definition {
  readonly id: string;
  readonly dependencies: readonly string[];
  /** A function, or the module's value itself. */
  readonly factory: Node;
}

const IMPLIED = ['require', 'exports', 'module'];

/** The calls of a global, or of the variable that a bundled loader keeps it in. */
function callsOf({ tree, bindings }: Syntax, name: string): Node[] {
  const named = tree.named(name, Kind.Global);
  const listed = tree.named('exports', Kind.String).map((text) => tree.parent(tree.parent(text)));
  const marked = tree.named('amd', Kind.Member).filter((member) => assignedTo(tree, member));
  const variables =
    name === 'define'
      ? [...listed.filter((call) => tree.kind(call) === Kind.Call && tree.kind(call + 2) === Kind.String), ...marked]
      : [];
  const reads = [...new Set(variables.map((node) => bindings.of(node + 1)))].flatMap((one) =>
    one ? bindings.reads(one) : [],
  );
  return [...new Set([...named, ...reads])].map((callee) => callOf(tree, callee)).filter(Boolean);
}

function definitionAt({ tree }: Syntax, call: Node, isAnonymous: boolean): Definition[] {
  const given = tree.children(call, 1);
  const factory = given.at(-1) ?? 0;
  const list = given.slice(0, -1).find((node) => tree.kind(node) === Kind.Array);
  const isNamed = given.length > 1 && tree.kind(given[0]!) === Kind.String;
  // UMD offers its factory to a loader from inside a wrapper, and is linked as what else it is.
  if (!isNamed && !isAnonymous && tree.enclosing(call, Kind.Function)) return [];
  if (tree.kind(factory) !== Kind.Function && (list || tree.kind(factory) === Kind.Name)) return [];
  const id = isNamed ? tree.text(given[0]!) : tree.script(call).address.replace(/\.js$/, '');
  return [{ id, dependencies: list ? tree.children(list).map((one) => tree.text(one)) : IMPLIED, factory }];
}

export function linkAmd(syntax: Syntax, modules: Modules): void {
  const { tree, bindings } = syntax;
  const definitions = callsOf(syntax, 'define').flatMap((call) => definitionAt(syntax, call, false));
  if (!definitions.length) return;
  modules.noteFormat('AMD', tree.parent(definitions[0]!.factory) + 1);
  const byId = new Map<string, Module>();
  const byEnding = new Map<string, Module>();
  const given = ({ dependencies, factory }: Definition, name: string): Binding =>
    tree.kind(factory) === Kind.Function
      ? bindings.of(parametersOf(tree, factory)[dependencies.indexOf(name)] ?? 0)
      : 0;
  for (const definition of definitions) {
    const { id, factory } = definition;
    const module = modules.add(factory, id);
    const returned = tree.kind(factory) === Kind.Function ? returnsOf(tree, factory).at(-1) : factory;
    readCommonJsExports(syntax, modules, module, {
      module: given(definition, 'module'),
      exports: given(definition, 'exports'),
    });
    if (returned && tree.kind(returned) !== Kind.Return)
      module.whole = modules.bindingFor(module, outcomeOf(tree, returned));
    byId.set(id, module);
    // The loader's base folder is not known.
    for (
      let at = id.indexOf('/');
      at >= 0 && id === tree.script(factory).address.slice(0, -3);
      at = id.indexOf('/', at + 1)
    )
      byEnding.set(id.slice(at + 1), module);
  }
  const resolve = (specifier: string, from: string): Module | undefined => {
    const id = specifier.startsWith('.') ? joinPath(from, specifier) : specifier;
    return byId.get(id) ?? byId.get(`${id}/index`) ?? byEnding.get(id);
  };
  const starts = ['require', 'requirejs'].flatMap((name) => callsOf(syntax, name));
  const users = starts
    .filter((call) => tree.kind(call + 2) === Kind.Array)
    .flatMap((call) => definitionAt(syntax, call, true));
  for (const user of [...definitions, ...users]) {
    for (const specifier of user.dependencies) {
      const parameter = given(user, specifier);
      for (const read of parameter ? bindings.reads(parameter) : []) {
        const call = specifier === 'require' ? callOf(tree, read) : 0;
        if (call) modules.tie(call, resolve(tree.text(argument(tree, call, 0)), user.id));
        else if (!IMPLIED.includes(specifier)) modules.tie(read, resolve(specifier, user.id));
      }
      if (parameter && !IMPLIED.includes(specifier)) bindings.setLabel(parameter, specifier);
    }
  }
}
