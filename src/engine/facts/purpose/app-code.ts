import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Tree } from '../../syntax/tree.ts';

/** The nodes of a kind, outside libraries, that have one of these texts. */
export function namedInApp({ tree, origins }: Evaluator, texts: readonly string[], kind: Kind): Node[] {
  return texts.flatMap((text) => tree.named(text, kind)).filter((node) => !origins.isLibrary(node));
}

/** The nodes of a kind, outside libraries, whose text matches. */
export function matchingInApp(ev: Evaluator, pattern: RegExp, kind: Kind): Node[] {
  const texts = ev.tree.texts.filter((text) => text.length < 100 && pattern.test(text));
  return namedInApp(ev, texts, kind).toSorted((a, b) => a - b);
}

export function stringsIn(tree: Tree, first: Node, after: Node): Node[] {
  const strings: Node[] = [];
  for (let node = first; node < after; node++) if (tree.kind(node) === Kind.String) strings.push(node);
  return strings;
}
