// A text that the app cuts up must hold what it is cut at.
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName } from '../../syntax/shapes.ts';
import { Shape } from '../shape.ts';
import type { Flow } from './graph.ts';

/** What comes after a separator in the text. */
export const TEXT_PART = '(part)';
const TIDIES = /^(?:replace|replaceAll|trim|toLowerCase)$/;

/** `text.split("@")[1]`, also after the text is tidied, and again on that part. */
export function throughSplit(flow: Flow, call: Node): void {
  const { tree } = flow.ev;
  const isPart = flow.outer === TEXT_PART;
  if (!isPart && !flow.isBare) return;
  let last = call;
  while (TIDIES.test(methodName(tree, last)) && callOf(tree, tree.parent(last))) last = callOf(tree, tree.parent(last));
  const separator = methodName(tree, last) === 'split' ? argument(tree, last, 0) : 0;
  const taken = tree.parent(last);
  if (tree.kind(separator) !== Kind.String || tree.kind(taken) !== Kind.Index) return;
  if (!isPart && !(tree.number(tree.last(taken)) > 0)) return;
  (flow.vertex.hints ??= new Shape(last)).separators.set(last, tree.text(separator));
  if (!isPart) flow.unwrapped().wrap(TEXT_PART).to(taken);
}
