import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Kind, Node } from '../../syntax/kinds.ts';

/** The nodes of a kind, outside libraries, that have one of these texts. */
export function namedInApp({ tree, origins }: Evaluator, texts: readonly string[], kind: Kind): Node[] {
  return texts.flatMap((text) => tree.named(text, kind)).filter((node) => !origins.isLibrary(node));
}

/** The nodes of a kind, outside libraries, whose text matches. */
export function matchingInApp(ev: Evaluator, pattern: RegExp, kind: Kind): Node[] {
  const texts = ev.tree.texts.filter((text) => text.length < 100 && pattern.test(text));
  return namedInApp(ev, texts, kind).toSorted((a, b) => a - b);
}
