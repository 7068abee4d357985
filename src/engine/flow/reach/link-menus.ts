// A list of links to things of several kinds, where one kind opens in a dialog and not on a page of its own:
// `switch(item.type){case"key":ui.openKey(item.id);break;case"order":window.open(…)}`.
// Either way the user leaves for that thing, so its calls are not those of the screen that shows the link.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { findIn } from '../subtrees.ts';

function goesToPage({ tree }: Evaluator, call: Node): boolean {
  const method = methodName(tree, call);
  if (method === 'open') return tree.is(call + 2, Kind.Global, 'window');
  const target = method === 'push' ? argument(tree, call, 0) : 0;
  return tree.kind(target) === Kind.Object && propertyValue(tree, target, 'params') !== 0;
}

/** Whether a call opens the thing that such a link stands for. */
export function followsLink(ev: Evaluator, call: Node): boolean {
  const { tree, bindings } = ev;
  const branch = tree.parent(call);
  if (tree.kind(branch) !== Kind.Case || !/^open[A-Z]/.test(methodName(tree, call))) return false;
  const choice = tree.parent(branch);
  const itemOf = (read: Node): number => (tree.kind(read) === Kind.Member ? bindings.of(read + 1) : 0);
  const item = itemOf(choice + 1);
  if (!item || itemOf(argument(tree, call, 0)) !== item) return false;
  return Boolean(findIn(tree, choice, (node) => goesToPage(ev, node)));
}
