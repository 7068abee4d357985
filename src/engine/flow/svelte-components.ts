// Svelte 3 and 4 compile a component to `init(this, options, instance, createFragment, equal, {prop: 0})`.
import { shapeOf } from '../evaluate/classes.ts';
import { definitionOf } from '../evaluate/definitions.ts';
import { tabled } from '../evaluate/evaluator.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, outcomeOf, propertyValue, returnsOf } from '../syntax/shapes.ts';
import { findIn } from './subtrees.ts';

export interface SvelteComponent {
  readonly fragment: Node;
  /** The function that holds its script, or 0. */
  readonly instance: Node;
  /** The names of its props, and the expressions of its own variables, by their places in `ctx`. */
  readonly props: ReadonlyMap<number, string>;
  readonly context: readonly Node[];
}

/** The `{c(){…},m(){…},d(){…}}` that a function returns, otherwise 0. */
export const fragmentOf = tabled((ev, fn: Node): Node => {
  const { tree } = ev;
  const made = tree.kind(fn) === Kind.Function ? definitionOf(ev, returnsOf(tree, fn).at(-1) ?? 0) : 0;
  return tree.kind(made) === Kind.Object && ['c', 'm', 'd'].every((key) => propertyValue(tree, made, key)) ? made : 0;
});

export const svelteComponent = tabled((ev, made: Node): SvelteComponent | undefined => {
  const { tree } = ev;
  if (tree.kind(made) !== Kind.Class) return undefined;
  const given = (call: Node, index: number): Node => definitionOf(ev, argument(tree, call, index));
  const init = findIn(
    tree,
    shapeOf(ev, made).initialiser,
    (node) =>
      tree.kind(node) === Kind.Call && tree.kind(given(node, 0)) === Kind.This && fragmentOf(ev, given(node, 3)) > 0,
  );
  if (!init) return undefined;
  const instance = tree.kind(given(init, 2)) === Kind.Function ? given(init, 2) : 0;
  return {
    fragment: given(init, 3),
    instance,
    props: new Map(tree.children(given(init, 5)).map((entry) => [tree.number(entry + 1), tree.text(entry)])),
    context: instance ? tree.children(outcomeOf(tree, returnsOf(tree, instance).at(-1) ?? 0)) : [],
  };
});
