// Small searches of a piece of code that the points share.
import { Kind, type Node } from '../syntax/kinds.ts';
import { propertyValue } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';

/** The first node of a subtree that fits, otherwise 0. */
export function findIn(tree: Tree, root: Node, fits: (node: Node) => boolean): Node {
  for (let node = root, after = tree.after(root); node < after; node++) if (fits(node)) return node;
  return 0;
}

/** An Object's value for the first of some keys that it has, otherwise 0. */
export function valueUnder(tree: Tree, object: Node, keys: readonly string[]): Node {
  for (const key of keys) {
    const value = propertyValue(tree, object, key);
    if (value) return value;
  }
  return 0;
}

export function hasAnyKey(tree: Tree, object: Node, keys: readonly string[]): boolean {
  return valueUnder(tree, object, keys) !== 0;
}

/** The `x` of `x.value`, which is how a Vue ref is read; any other node as it is. */
export function withoutRef(tree: Tree, node: Node): Node {
  return tree.is(node, Kind.Member, 'value') ? node + 1 : node;
}
