// What a screen works out from a record for its own use, which is no part of the record.
import { Kind, type Node } from '../../syntax/kinds.ts';
import { methodName, returnsOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { findIn } from '../../flow/subtrees.ts';
import type { Place } from './place.ts';

/** Whether an object is all that the callback of a `map` gives. */
function isMapped(tree: Tree, object: Node): boolean {
  let fn = tree.parent(object);
  for (let steps = 0; steps < 4 && tree.kind(fn) !== Kind.Function; steps++) {
    if (tree.kind(fn) === Kind.Conditional || tree.kind(fn) === Kind.Property) return false;
    fn = tree.parent(fn);
  }
  if (tree.kind(fn) !== Kind.Function || methodName(tree, tree.parent(fn)) !== 'map') return false;
  const returned = returnsOf(tree, fn);
  return returned.length === 1 && tree.after(returned[0]!) === tree.after(object);
}

function readsKey(tree: Tree, within: Node, key: string): boolean {
  return findIn(tree, within, (node) => tree.is(node, Kind.Member, key)) !== 0;
}

const NONE: readonly string[] = [];

/** The `link` of `orders.map(o=>({...o, link:"/orders/"+o.id}))`. */
export function addedKeys(tree: Tree, { literals }: Place): readonly string[] {
  const copies = literals?.filter(
    (object) =>
      tree.kind(tree.first(object)) === Kind.Spread &&
      (isMapped(tree, object) || methodName(tree, tree.parent(object)) === 'push'),
  );
  if (!copies?.length) return NONE;
  return copies.flatMap((copy) =>
    tree
      .children(copy)
      .filter((entry) => tree.kind(entry) === Kind.Property && !readsKey(tree, entry, tree.text(entry)))
      .map((entry) => tree.text(entry)),
  );
}

/** `users.map(u=>({id:u.id, caption:…, isMe:…}))` makes rows for one view. */
export function isProjection(tree: Tree, { kind, node }: Place): boolean {
  return kind === 'literal' && tree.kind(node + 1) !== Kind.Spread && isMapped(tree, node);
}
