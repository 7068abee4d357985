import type { Node } from '../syntax/kinds.ts';
import { outcomeOf } from '../syntax/shapes.ts';
import type { Evaluator } from './evaluator.ts';

/** What an expression is, when variables with one value are all that stand between. */
export function definitionOf({ tree, bindings }: Evaluator, expression: Node): Node {
  let node = outcomeOf(tree, expression);
  for (let hops = 0; hops < 12; hops++) {
    const definition = bindings.definition(bindings.of(node));
    if (!definition) break;
    node = outcomeOf(tree, definition);
  }
  return node;
}
