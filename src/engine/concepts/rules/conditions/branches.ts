// The ways through a function: what it can return, and the condition that leads to each place.
import { leaves } from '../../../syntax/guards.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { returnsOf } from '../../../syntax/shapes.ts';
import type { Tree } from '../../../syntax/tree.ts';

export interface Branch {
  /** Whole, where `guardsOf` would split it. */
  readonly test: Node;
  readonly holds: boolean;
}

/** The nearest condition that leads to a node. Inside a `catch`, the test is the Try. */
export function branchTo(tree: Tree, node: Node): Branch | undefined {
  for (let child = node; child; child = tree.parent(child)) {
    const parent = tree.parent(child);
    const kind = tree.kind(parent);
    if (kind === Kind.Function) return undefined;
    if (kind === Kind.Catch) return { test: tree.parent(parent), holds: false };
    if (child === parent + 1) continue;
    if (kind === Kind.If || kind === Kind.Conditional)
      return { test: parent + 1, holds: child === tree.next(parent + 1) };
    if (kind === Kind.Logical && tree.text(parent) !== '??')
      return { test: parent + 1, holds: tree.text(parent) === '&&' };
    if (kind !== Kind.Block && kind !== Kind.Case) continue;
    const before = tree.child(parent, tree.position(child) - 1);
    const ends = !tree.next(child) || leaves(tree, child);
    if (ends && tree.kind(before) === Kind.If && leaves(tree, tree.child(before, 1)))
      return { test: before + 1, holds: false };
  }
  return undefined;
}

function endsOf(tree: Tree, node: Node): Node[] {
  const kind = tree.kind(node);
  if (kind === Kind.Conditional) return tree.children(node, 1).flatMap((branch) => endsOf(tree, branch));
  return kind === Kind.Sequence ? endsOf(tree, tree.last(node)) : [node];
}

/** What a function returns, with `?:` and commas opened. */
export function resultsOf(tree: Tree, fn: Node): Node[] {
  return returnsOf(tree, fn).flatMap((returned) => endsOf(tree, returned));
}
