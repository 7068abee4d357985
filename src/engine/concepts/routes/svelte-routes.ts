// SvelteKit's routes, which come from the names of folders and are listed in its client's manifest.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { numberOf } from '../../values/value.ts';
import { screenAt } from './folder-screen.ts';
import type { RouteRecord } from './route.ts';

/** The index in `nodes` that a dictionary entry starts with. It is written as `~n` when the page loads server data. */
function nodeIndex(ev: Evaluator, node: Node): number | undefined {
  if (ev.tree.is(node, Kind.Unary, '~')) return nodeIndex(ev, node + 1);
  const index = numberOf(ev.valueOf(node));
  return index !== undefined && index < 0 ? ~index : index;
}

/** `nodes=[()=>import("../nodes/0.js"),…]`, `dictionary={"/":[2],"/orders/[id]":[4,[3]]}` */
export function svelteKitRoutes(ev: Evaluator): RouteRecord[] {
  const { tree, program } = ev;
  return [...program.modules.all()].flatMap(({ exports }) => {
    const [dictionary = 0, nodes = 0] = ['dictionary', 'nodes'].map((name) =>
      ev.bindings.definition(exports.get(name) ?? 0),
    );
    if (tree.kind(dictionary) !== Kind.Object) return [];
    return tree.children(dictionary).flatMap((entry) => {
      const index = tree.kind(entry + 1) === Kind.Array ? nodeIndex(ev, entry + 2) : undefined;
      if (index === undefined || !tree.text(entry).startsWith('/')) return [];
      return [screenAt(tree.text(entry), { site: entry }, [tree.child(nodes, index)].filter(Boolean))];
    });
  });
}
