import { type Binding, Kind, type Node } from '../syntax/kinds.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import { argument, assignedTo, methodName, propertyValue, returnsOf } from '../syntax/shapes.ts';
import type { Module, Modules } from './modules.ts';

/** Reads `module.exports = x`, `exports.a = x` and `Object.defineProperty(exports, "a", {get})`. */
export function readCommonJsExports(
  { tree, bindings }: Syntax,
  modules: Modules,
  module: Module,
  variables: { readonly module: Binding; readonly exports: Binding },
): void {
  const readUseOfExports = (use: Node): void => {
    const parent = tree.parent(use);
    module.isCompiled ||= tree.text(parent) === '__esModule' || tree.is(tree.next(use), Kind.String, '__esModule');
    if (tree.kind(parent) === Kind.Member) {
      let value = assignedTo(tree, parent);
      // TypeScript announces exports with `t.a=t.b=void 0`.
      while (tree.is(value, Kind.Assign, '=')) value = tree.last(value);
      if (value && tree.kind(value) !== Kind.Undefined) {
        modules.setExport(module, tree.text(parent), modules.bindingFor(module, value));
      }
    } else if (methodName(tree, parent) === 'defineProperty' && argument(tree, parent, 0) === use) {
      const getter = propertyValue(tree, argument(tree, parent, 2), 'get');
      const [value] = tree.kind(getter) === Kind.Function ? returnsOf(tree, getter) : [];
      if (value) modules.setExport(module, tree.text(argument(tree, parent, 1)), modules.bindingFor(module, value));
    }
  };

  const exportUses = bindings.reads(variables.exports);
  for (const use of bindings.reads(variables.module)) {
    const member = tree.parent(use);
    if (!tree.is(member, Kind.Member, 'exports')) continue;
    const value = assignedTo(tree, member);
    if (value) module.whole = modules.bindingFor(module, value);
    else exportUses.push(member);
  }
  exportUses.forEach(readUseOfExports);
  // A module reads its own exports as `t.a`.
  for (const use of exportUses) {
    const member = tree.parent(use);
    const binding = tree.kind(member) === Kind.Member && module.exports.get(tree.text(member));
    if (binding && !assignedTo(tree, member)) bindings.link(member, binding);
  }
}
