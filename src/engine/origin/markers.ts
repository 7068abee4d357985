import { LIBRARIES, type LibraryMarker } from '../models/libraries.ts';
import type { Node } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';

/** How far apart, in nodes, the marks of one library may stand. */
const REACH = 4000;

export interface Marked {
  readonly marker: LibraryMarker;
  readonly node: Node;
}

/** Those of `nodes` that have one of `others` close by in the same script. Both are sorted. */
function near(tree: Tree, nodes: readonly Node[], others: readonly Node[]): Node[] {
  let at = 0;
  return nodes.filter((node) => {
    const program = tree.programs[tree.scriptIndex(node)]!;
    while (others[at]! < Math.max(program, node - REACH)) at++;
    return others[at]! < Math.min(tree.after(program), node + REACH);
  });
}

/** Every place where all the marks of a known library stand together. */
export function findMarkers(tree: Tree): Marked[] {
  return LIBRARIES.flatMap((marker) => {
    const [first, ...others] = marker.marks;
    let nodes = tree.named(first);
    for (const mark of others) if (nodes.length) nodes = near(tree, nodes, tree.named(mark));
    return nodes.map((node) => ({ marker, node }));
  });
}
