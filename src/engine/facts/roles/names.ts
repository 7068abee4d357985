// The fixed names that an expression holds.
import { definitionOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { flatten } from '../routes/entries.ts';
import { wholeString } from '../../values/text.ts';

export interface Named {
  readonly name: string;
  /** Where the name is written. */
  readonly written: Node;
  /** Where it is used. */
  readonly site: Node;
}

/** Strings, constants, members of enums and lists of those. A numeric enum's member is named by its key. */
export function namesAt(ev: Evaluator, expression: Node, site = expression, depth = 0): Named[] {
  const { tree } = ev;
  const node = definitionOf(ev, expression);
  const among = (parts: readonly Node[]): Named[] =>
    depth > 3 ? [] : parts.flatMap((part) => namesAt(ev, part, tree.contains(site, part) ? part : site, depth + 1));
  switch (tree.kind(node)) {
    case Kind.String:
      return [{ name: tree.text(node), written: node, site }];
    case Kind.Array:
    case Kind.Spread:
      return among(tree.children(node));
    case Kind.Conditional:
      return among(tree.children(node, 1));
    case Kind.Member:
      return (/^[A-Z]/.test(tree.text(node)) ? flatten(ev.valueOf(node)) : []).flatMap((value) => {
        const isNumber = value.kind === 'literal' && typeof value.value === 'number';
        const name = isNumber ? tree.text(node) : wholeString(value);
        return name ? [{ name, written: value.node || node, site }] : [];
      });
    default:
      return [];
  }
}
