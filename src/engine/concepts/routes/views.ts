import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { findIn, hasAnyKey } from '../../flow/subtrees.ts';

const VIEW_OPTIONS = ['view', 'render', 'component', 'template', 'setup', 'onmatch'];

/** Whether an expression is something to show: a component, an element, or a function that loads or draws one. */
export function isView(ev: Evaluator, value: Node): boolean {
  const { tree } = ev;
  const code = definitionOf(ev, value);
  if (tree.kind(code) === Kind.Object) return hasAnyKey(tree, code, VIEW_OPTIONS);
  if (tree.kind(code) === Kind.Class) return true;
  const draws = (node: Node): boolean =>
    ev.program.modules.ofNamespace(ev.bindings.of(node)) !== undefined ||
    behaviourAt(ev, node) === 'element' ||
    tree.is(node, Kind.Member, 'innerHTML');
  return findIn(tree, code, draws) !== 0;
}
