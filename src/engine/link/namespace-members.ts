import { addTo } from '../spec/grouping.ts';
import { type Binding, BindingKind, Kind, type Node } from '../syntax/kinds.ts';
import type { Syntax } from '../syntax/read-syntax.ts';
import { argument, assignedTo, callOf, mentions, methodName, outcomeOf } from '../syntax/shapes.ts';
import type { Module, Modules } from './modules.ts';

const LONGEST_INTEROP_HELPER = 200;

/** Ties `m.a` to the export `a`, wherever `m` is plainly a module, so that later stages need not know of modules. */
export function linkNamespaceMembers({ tree, bindings }: Syntax, modules: Modules): void {
  const passesOn = new Map<Binding, Module[]>();
  for (const module of modules.all()) {
    const source = bindings.kind(module.whole) === BindingKind.Export ? bindings.declaration(module.whole) : 0;
    const binding = bindings.of(source);
    if (binding) addTo(passesOn, binding, module);
  }

  /** The reads of the variable that an expression is the only value of: `var m=(n(1),n(2))`. */
  function readsOfHolder(expression: Node): Node[] {
    let top = expression;
    while (tree.kind(tree.parent(top)) === Kind.Sequence && !tree.next(top)) top = tree.parent(top);
    const parent = tree.parent(top);
    if (tree.kind(parent) !== Kind.Declarator && tree.kind(parent) !== Kind.Assign) return [];
    const holder = bindings.of(parent + 1);
    return holder && outcomeOf(tree, bindings.definition(holder)) === expression ? bindings.reads(holder) : [];
  }

  /** `n.n(m)` gives a getter for the default export, read as `g()` or `g.a`. */
  function linkDefaultGetter(getter: Node, target: Binding): void {
    for (const use of [getter, ...readsOfHolder(getter)]) {
      const read = tree.is(tree.parent(use), Kind.Member, 'a') ? tree.parent(use) : callOf(tree, use);
      if (!read) continue;
      bindings.link(read, target);
      const source = modules.ofNamespace(target);
      if (source) follow(read, source);
    }
  }

  function isInteropCall(call: Node): boolean {
    const helper = bindings.definition(bindings.of(call + 1));
    return helper !== 0 && tree.size(helper) < LONGEST_INTEROP_HELPER && mentions(tree, helper, '__esModule');
  }

  const followed = new Set<Node>();
  function follow(use: Node, module: Module): void {
    if (followed.has(use)) return;
    followed.add(use);
    const parent = tree.parent(use);
    if (tree.kind(parent) === Kind.Member) {
      const target = module.exports.get(tree.text(parent));
      if (target && !assignedTo(tree, parent)) bindings.link(parent, target);
    } else if (tree.kind(parent) === Kind.Call && argument(tree, parent, 0) === use) {
      if (methodName(tree, parent) === 'n') {
        linkDefaultGetter(parent, module.whole || module.exports.get('default') || module.namespace);
      } else if (isInteropCall(parent)) follow(parent, module);
    } else if (tree.kind(parent) === Kind.Await) follow(parent, module);
    else for (const read of readsOfHolder(use)) follow(read, module);
  }

  function followAll(binding: Binding, module: Module): void {
    for (const use of bindings.reads(binding)) follow(use, module);
    // `e.exports=n(12)`
    const relays = passesOn.get(binding) ?? [];
    passesOn.delete(binding);
    for (const relay of relays) followAll(relay.whole, module);
  }

  for (const module of modules.all()) if (!module.whole) followAll(module.namespace, module);
  for (const module of modules.all()) if (module.whole) followAll(module.whole, module);
}
