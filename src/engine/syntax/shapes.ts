// Questions about the shape of code that every later stage asks.
import { Flag, Kind, type Node } from './kinds.ts';
import type { Tree } from './tree.ts';

/** The Call whose callee a node is. */
export function callOf(tree: Tree, callee: Node): Node {
  const parent = tree.parent(callee);
  return tree.kind(parent) === Kind.Call && parent + 1 === callee ? parent : 0;
}

/** Every call `x.name(…)`. */
export function methodCalls(tree: Tree, name: string): Node[] {
  return tree
    .named(name, Kind.Member)
    .map((member) => callOf(tree, member))
    .filter(Boolean);
}

/** The `name` of `x.name(…)`, otherwise ''. */
export function methodName(tree: Tree, call: Node): string {
  return tree.kind(call) === Kind.Call && tree.kind(call + 1) === Kind.Member ? tree.text(call + 1) : '';
}

export function argument(tree: Tree, call: Node, index: number): Node {
  return tree.child(call, index + 1);
}

/** The value that `target = value` assigns, otherwise 0. */
export function assignedTo(tree: Tree, target: Node): Node {
  const parent = tree.parent(target);
  if (tree.kind(parent) !== Kind.Assign || parent + 1 !== target) return 0;
  return ['=', '||=', '??='].includes(tree.text(parent)) ? tree.next(target) : 0;
}

/** The value of an Object's or a Class's last Property of a name. Spreads are not followed. */
export function propertyValue(tree: Tree, object: Node, name: string): Node {
  let value = 0;
  for (let entry = tree.first(object); entry; entry = tree.next(entry)) {
    if (tree.is(entry, Kind.Property, name) && !tree.has(entry, Flag.Setter)) value = entry + 1;
  }
  return value;
}

export function parametersOf(tree: Tree, fn: Node): Node[] {
  return tree.children(fn).slice(0, -1);
}

/** Calls `visit` on each node of a function's own code, leaving out the functions inside it. */
export function forEachOwn(tree: Tree, fn: Node, visit: (node: Node) => void): void {
  for (let node = fn + 1, after = tree.after(fn); node < after;) {
    visit(node);
    node = tree.kind(node) === Kind.Function ? tree.after(node) : node + 1;
  }
}

/** The expressions that a function returns. A bare `return` gives its own node. */
export function returnsOf(tree: Tree, fn: Node): Node[] {
  const body = tree.last(fn);
  if (tree.kind(body) !== Kind.Block) return [body];
  const returns: Node[] = [];
  // Only statements can hold a `return` of this function, so expressions are stepped over.
  for (let node = body, after = tree.after(body); node < after;) {
    const kind = tree.kind(node);
    if (kind === Kind.Return) returns.push(tree.first(node) || node);
    node = kind >= Kind.Block && kind !== Kind.Return && kind !== Kind.Declarator ? node + 1 : tree.after(node);
  }
  return returns;
}

/** What gives an expression its value: the end of a comma list, an assigned value, an awaited operand. */
export function outcomeOf(tree: Tree, expression: Node): Node {
  let node = expression;
  for (;;) {
    const kind = tree.kind(node);
    if (kind !== Kind.Sequence && kind !== Kind.Await && !tree.is(node, Kind.Assign, '=')) return node;
    node = tree.last(node);
  }
}

/** Whether a String, Global, Member or Property with this text stands anywhere in a subtree. */
export function mentions(tree: Tree, root: Node, text: string): boolean {
  for (let node = root, after = tree.after(root); node < after; node++) {
    if (tree.kind(node) <= Kind.Property && tree.text(node) === text) return true;
  }
  return false;
}
