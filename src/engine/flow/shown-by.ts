// A component that shows one of its props by a condition: `<When condition={open} show={…}/>`.
import { SHOWN_BY_CONDITION } from '../models/components.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { propertyValue } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';

/** For such a prop: the condition, and how it comes out when the prop is shown. */
export function shownBy(tree: Tree, prop: Node): { condition: Node; holds: boolean } | undefined {
  const holds = tree.kind(prop) === Kind.Property ? SHOWN_BY_CONDITION.get(tree.text(prop)) : undefined;
  if (holds === undefined) return undefined;
  const condition = propertyValue(tree, tree.parent(prop), 'condition');
  return condition ? { condition, holds } : undefined;
}
