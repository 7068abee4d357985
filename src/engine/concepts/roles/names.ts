// The fixed names that an expression holds, and whether they read as roles or permissions.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { NOT_ACCESS, ROLE_WORD } from '../../lexicon/roles.ts';
import type { Role } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { wholeString } from '../../values/text.ts';
import { flatten } from '../../flow/entries.ts';

export interface Named {
  readonly name: string;
  /** Where the name is written. */
  readonly written: Node;
  /** Where it is used. */
  readonly site: Node;
}

export function namedBy({ tree }: Evaluator, string: Node): Named {
  return { name: tree.text(string), written: string, site: string };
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

export interface Mention extends Named {
  readonly kind: Role['kind'];
  /** Whether the name is only listed or stored there, and nothing is decided by it. */
  readonly isListed?: boolean;
}

export const lastWord = (name: string): string => /[A-Z]?[a-z]+$|[A-Z]+$/.exec(name)?.[0] ?? name;

export const readsAsRole = (name: string): boolean => ROLE_WORD.test(lastWord(name)) || name.startsWith('ROLE_');

/** A list of permissions often holds `admin` too, so the name itself can overrule the kind that its place gives. */
export function mentionOf({ name, written, site }: Named, given: Role['kind']): Mention {
  return { name, written, site, kind: ROLE_WORD.test(name) && name !== 'ADMIN' ? 'role' : given };
}

export function isName(name: string): boolean {
  return (
    /^_?[a-z][\w:.* -]{1,60}$/i.test(name) &&
    name.split(' ').length < 4 &&
    !name.startsWith('non-') &&
    !NOT_ACCESS.has(name.toLowerCase())
  );
}
