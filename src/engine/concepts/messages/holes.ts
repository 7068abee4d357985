// Names for the parts of a message that are known only at run time.
import { nameOf } from '../../evaluate/behaviours.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { isReadableName } from '../../link/modules.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';

const UNNAMED = 'value';

function nameFor(ev: Evaluator, node: Node, depth: number): string {
  const { tree } = ev;
  if (depth > 4) return '';
  const kind = tree.kind(node);
  if (kind === Kind.Logical) return nameFor(ev, node + 1, depth + 1);
  if (kind === Kind.Conditional)
    return nameFor(ev, tree.child(node, 1), depth + 1) || nameFor(ev, tree.last(node), depth + 1);
  if (kind === Kind.Call) {
    const subject = tree.kind(node + 1) === Kind.Member ? nameFor(ev, node + 2, depth + 1) : '';
    return subject || nameFor(ev, argument(tree, node, 0), depth + 1);
  }
  if (kind === Kind.Global || tree.kind(node) === Kind.String) return '';
  const name = nameOf(ev, node);
  if (name === 'length') return 'count';
  if (kind === Kind.Member && (name === 'value' || name === 'current')) return nameFor(ev, node + 1, depth + 1);
  return name === 'id' || (isReadableName(name) && /^[a-z]\w*$/i.test(name)) ? name : '';
}

/** `{name}` for `e.user.name`, and `{value}` where minifying left no name. */
export function holeAt(ev: Evaluator, node: Node): string {
  return `{${nameFor(ev, node, 0) || UNNAMED}}`;
}
