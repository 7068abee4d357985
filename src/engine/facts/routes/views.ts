import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';

const VIEW_OPTIONS = ['view', 'render', 'component', 'template', 'setup', 'onmatch'];

/** Whether an expression is something to show: a component, an element, or a function that loads or draws one. */
export function isView(ev: Evaluator, value: Node): boolean {
  const { tree } = ev;
  const code = definitionOf(ev, value);
  if (tree.kind(code) === Kind.Object) return VIEW_OPTIONS.some((key) => propertyValue(tree, code, key));
  if (tree.kind(code) === Kind.Class) return true;
  for (let node = code; node < tree.after(code); node++) {
    const module = ev.program.modules.ofNamespace(ev.bindings.of(node));
    if (module || behaviourAt(ev, node) === 'element' || tree.is(node, Kind.Member, 'innerHTML')) return true;
  }
  return false;
}
