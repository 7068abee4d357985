// Finds nodes by their text, outside libraries.
import { type Evaluator, tabled } from '../evaluate/evaluator.ts';
import type { Kind, Node } from '../syntax/kinds.ts';

/** For each of the tree's texts, a bit for each kind of node that has it outside libraries. */
const kindsOfTexts = tabled(({ tree, origins }, _: undefined): Uint8Array => {
  const kinds = new Uint8Array(tree.texts.length);
  for (const [first, after] of origins.appRanges) {
    for (let node = first; node < after; node++) {
      const index = tree.textIndex(node);
      if (index) kinds[index]! |= 1 << tree.kind(node);
    }
  }
  return kinds;
});

const textsOfKind = tabled((ev, kind: Kind | undefined): string[] => {
  const kinds = kindsOfTexts(ev, undefined);
  const wanted = kind === undefined ? ~0 : 1 << kind;
  return ev.tree.texts.filter((_, index) => kinds[index]! & wanted);
});

/** The distinct texts outside libraries; or only those of one kind of node. Most of a bundle's texts are not among them. */
export function appTexts(ev: Evaluator, kind?: Kind): readonly string[] {
  return textsOfKind(ev, kind);
}

/** The nodes outside libraries that have one of these texts, text by text. */
export function namedInApp({ tree, origins }: Evaluator, texts: readonly string[], kind?: Kind): Node[] {
  return texts.flatMap((text) => tree.named(text, kind)).filter((node) => !origins.isLibrary(node));
}

/** The nodes outside libraries whose text matches and is shorter than `limit`, text by text. */
export function matchingInApp(ev: Evaluator, pattern: RegExp, limit: number, kind?: Kind): Node[] {
  const texts = appTexts(ev, kind).filter((text) => text.length < limit && pattern.test(text));
  return namedInApp(ev, texts, kind);
}

export function inCodeOrder(nodes: Iterable<Node>): Node[] {
  return [...nodes].sort((a, b) => a - b);
}
