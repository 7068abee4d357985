// Fields that only a server can have made, although their request is not in sight.
import { Kind } from '../../syntax/kinds.ts';
import { assignedTo } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';

const FEWEST = 3;

function isEverWritten(tree: Tree, name: string): boolean {
  return tree
    .named(name)
    .some((node) =>
      tree.kind(node) === Kind.Property ? tree.kind(tree.parent(node)) === Kind.Object : assignedTo(tree, node) !== 0,
    );
}

/** JavaScript spells its own names in camel case, so a `doc_count` that no code writes came from a server. */
export function areNamedByServer(tree: Tree, names: readonly string[]): boolean {
  const spelt = names.filter((name) => /^[a-z]{2,}(?:_[a-z]{2,})+$/.test(name));
  // OAuth's grants and tokens are the protocol's.
  if (spelt.length * 3 < names.length || names.includes('expires_in')) return false;
  return spelt.filter((name) => !isEverWritten(tree, name)).length >= FEWEST;
}
