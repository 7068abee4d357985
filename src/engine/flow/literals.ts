// Fixed values, read through constants and tables of constants.

import { definitionOf } from '../evaluate/definitions.ts';
import type { Evaluator } from '../evaluate/evaluator.ts';
import { memberOf } from '../evaluate/members.ts';
import { keysOf } from '../evaluate/objects.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';
import { alternativesOf } from '../values/choice.ts';
import { wholeString } from '../values/text.ts';
import type { Value } from '../values/value.ts';

export type Scalar = string | number | boolean;

/** A value's one fixed alternative, which is its default where the others are known only at run time. */
export function scalarOf(value: Value): Scalar | undefined {
  const fixed = alternativesOf(value).flatMap((one): Scalar[] => {
    const known = one.kind === 'cell' ? scalarOf(one.content()) : one.kind === 'literal' ? one.value : wholeString(one);
    return known === undefined || known === null ? [] : [known];
  });
  return fixed.length === 1 ? fixed[0] : undefined;
}

export function scalarAt(ev: Evaluator, node: Node): Scalar | undefined {
  return node ? scalarOf(ev.valueOf(node)) : undefined;
}

/** Attributes give numbers as text. */
export function asNumber(scalar: Scalar | undefined): number | undefined {
  const number = typeof scalar === 'string' && scalar.trim() ? Number(scalar) : scalar;
  return typeof number === 'number' && Math.abs(number) < Number.MAX_SAFE_INTEGER ? number : undefined;
}

/** The expression of a regex, `RegExp("…")` or a pattern given as text. */
export function patternAt(ev: Evaluator, expression: Node): string | undefined {
  const { tree } = ev;
  const node = definitionOf(ev, expression);
  if (!node) return undefined;
  if (tree.is(node + 1, Kind.Global, 'RegExp')) return patternAt(ev, tree.next(node + 1));
  const value = ev.valueOf(node);
  return value.kind === 'regex' ? value.source : wholeString(value);
}

/** The entries of a list or an enum, if all of them are fixed. */
export function scalarsAt(ev: Evaluator, node: Node): Scalar[] {
  if (!node) return [];
  const value = ev.valueOf(node);
  const entries =
    value.kind === 'list'
      ? value.items.map((item) => scalarOf(item()))
      : keysOf(ev, value).map((key) => scalarOf(memberOf(ev, value, key.name)));
  return entries.includes(undefined) ? [] : (entries as Scalar[]);
}

/** A literal as JSON would give it. */
export function dataOf(tree: Tree, node: Node): unknown {
  switch (tree.kind(node)) {
    case Kind.String:
      return tree.text(node);
    case Kind.Number:
      return tree.number(node);
    case Kind.Array:
      return tree.children(node).map((item) => dataOf(tree, item));
    case Kind.Object:
      return Object.fromEntries(tree.children(node).map((one) => [tree.text(one), dataOf(tree, one + 1)]));
    default:
      return undefined;
  }
}
