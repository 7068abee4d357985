import { BindingKind, Kind } from '../../syntax/kinds.ts';
import type { Syntax } from '../../syntax/read-syntax.ts';

/** Scripts that are not modules share their top-level variables. A name that two declare is left alone. */
export function linkPlainScripts({ tree, bindings, scripts }: Syntax): void {
  const shared = new Map<string, number>();
  for (const { program, imports, exports } of scripts) {
    if (imports.length || exports.length) continue;
    for (const statement of tree.children(program)) {
      const binding = tree.kind(statement) === Kind.Declarator ? bindings.of(statement + 1) : 0;
      if (bindings.kind(binding) !== BindingKind.Variable) continue;
      const name = tree.source(statement + 1);
      shared.set(name, (shared.get(name) ?? binding) === binding ? binding : 0);
    }
  }
  for (const [name, binding] of shared) {
    if (binding && name.length > 2) for (const use of tree.named(name, Kind.Global)) bindings.link(use, binding);
  }
}
