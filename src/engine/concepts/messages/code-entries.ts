// The messages in a table that is code: object literals, `JSON.parse('…')`, a module's exports, or a loader of these.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { dataOf } from '../../flow/literals.ts';
import { hasAnyKey } from '../../flow/subtrees.ts';
import type { Module } from '../../link/modules.ts';
import { BindingKind, Flag, Kind, type Binding, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName, outcomeOf, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import { offsetsInLiteral } from '../../syntax/string-literals.ts';
import type { Tree } from '../../syntax/tree.ts';
import { entryText, MESSAGE_MEMBERS, plainText } from './formats.ts';
import { jsonEntries, type Entry } from './json-entries.ts';

const DEEPEST = 24;
/** In nodes. A larger function is neither a loader nor a message. */
const LARGEST_FUNCTION = 120;

/** vue-i18n: `e=>{const{normalize:n,interpolate:i,named:m}=e;return n(["Moved ",i(m("n"))])}` */
function compiledText(tree: Tree, fn: Node): string {
  let parts = tree.after(fn);
  while (parts > fn && tree.kind(parts) !== Kind.Array) parts--;
  const partText = (part: Node): string =>
    tree.kind(part) === Kind.String ? tree.text(part) : `{${tree.text(tree.after(part) - 1) || 'value'}}`;
  return tree.children(parts).map(partText).join('');
}

/** The text of a node that is one message. */
function leafText(tree: Tree, node: Node): string | undefined {
  switch (tree.kind(node)) {
    case Kind.String:
      return plainText(tree.text(node));
    case Kind.Array:
      return entryText(dataOf(tree, node));
    case Kind.Object:
      return hasAnyKey(tree, node, MESSAGE_MEMBERS) ? entryText(dataOf(tree, node)) : undefined;
    case Kind.Function:
      return tree.size(node) < LARGEST_FUNCTION && mentions(tree, node, 'normalize')
        ? compiledText(tree, node)
        : undefined;
    default:
      return undefined;
  }
}

export function isJsonParse(tree: Tree, call: Node): boolean {
  return methodName(tree, call) === 'parse' && tree.is(call + 2, Kind.Global, 'JSON');
}

/** A table can be assigned to again, as when another is merged into it. */
function firstValue({ tree, bindings }: Evaluator, binding: Binding): Node {
  const [write = 0] = bindings.kind(binding) === BindingKind.Variable ? bindings.writes(binding) : [];
  return bindings.definition(binding) || (tree.kind(tree.parent(write)) === Kind.Declarator ? tree.next(write) : 0);
}

export function codeEntries(ev: Evaluator, root: Node | Module, prefix: readonly string[]): Entry[] {
  const { tree, bindings } = ev;
  const entries: Entry[] = [];
  const seen = new Set<Node>();

  function visitModule(module: Module, path: readonly string[], depth: number): void {
    const whole = module.whole || module.exports.get('default');
    if (whole) return visit(bindings.definition(whole), path, depth + 1);
    for (const [name, binding] of module.exports) {
      visit(bindings.definition(binding), module.exports.size > 1 ? [...path, name] : path, depth + 1);
    }
  }

  function visitCall(call: Node, path: readonly string[], depth: number): void {
    const first = argument(tree, call, 0);
    if (isJsonParse(tree, call) && tree.kind(first) === Kind.String) {
      const { file, start } = tree.span(first);
      const offset = offsetsInLiteral(tree.source(first));
      const place = (from: number, to: number): Entry['span'] => ({
        file,
        start: start + offset(from),
        end: start + offset(to),
      });
      for (const entry of jsonEntries(tree.text(first), path, place)) entries.push(entry);
      return;
    }
    // A loader, `.then(…)`, a namespace helper or a merge: the table is in what it is given.
    const callee = methodName(tree, call) === 'then' ? call + 2 : first ? 0 : call + 1;
    for (const part of [callee, ...tree.children(call, 1)]) {
      if (tree.kind(part) !== Kind.String && tree.kind(part) !== Kind.Array) visit(part, path, depth + 1);
    }
  }

  function visit(expression: Node, path: readonly string[], depth: number): void {
    const node = outcomeOf(tree, expression);
    if (!node || depth > DEEPEST) return;
    const text = leafText(tree, node);
    if (text !== undefined) {
      const shown = tree.kind(tree.parent(node)) === Kind.Property ? tree.parent(node) : node;
      if (text && path.length) entries.push({ path, text, span: tree.span(shown) });
      return;
    }
    if (seen.has(node)) return;
    seen.add(node);
    const binding = bindings.of(node);
    const module = ev.program.modules.ofNamespace(binding);
    if (module) visitModule(module, path, depth);
    else if (binding) visit(firstValue(ev, binding), path, depth + 1);
    else if (tree.kind(node) === Kind.Call) visitCall(node, path, depth);
    else if (tree.is(node, Kind.Member, 'default')) visit(node + 1, path, depth + 1);
    else if (tree.kind(node) === Kind.Member && bindings.of(node + 1)) {
      // YAML and JSON plugins export each key as `table.key`.
      const value = ev.valueOf(node);
      if (value.kind === 'literal' || value.kind === 'object') visit(value.node, path, depth + 1);
    } else if (tree.kind(node) === Kind.Function && tree.size(node) < LARGEST_FUNCTION) {
      visit(returnsOf(tree, node)[0] ?? 0, path, depth + 1);
    } else if (tree.kind(node) === Kind.Object) {
      // A namespace holds its table twice: whole, and key by key.
      const whole = path.length === prefix.length && propertyValue(tree, node, 'default');
      const before = entries.length;
      if (whole && tree.kind(whole) !== Kind.String) visit(whole, path, depth + 1);
      if (entries.length > before + 1) return;
      entries.length = before;
      for (const member of tree.children(node)) {
        if (tree.kind(member) === Kind.Spread) visit(member + 1, path, depth + 1);
        else if (!tree.has(member, Flag.Computed)) visit(member + 1, [...path, tree.text(member)], depth + 1);
      }
    }
  }

  if (typeof root === 'number') visit(root, prefix, 0);
  else visitModule(root, prefix, 0);
  return entries;
}
