// Texts and values, as pieces.
import { Evaluator } from '../../evaluate/evaluator.ts';
import type { Reading } from '../../flow/reading.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { translationOf } from '../messages/catalogue.ts';
import { holeAt } from '../messages/holes.ts';
import { Drawer } from './drawer.ts';
import type { Shown } from './piece.ts';
import { type Ref, refTo } from './scope.ts';

export const translatedPiece = (text: string, site: Node): Shown => ({
  kind: 'text',
  site,
  text,
  isInline: true,
  isTranslated: true,
});

export function textPiece(reading: Reading, text: string, site: Node): Shown {
  const translation = translationOf(reading, text);
  return translation ? translatedPiece(translation.text, site) : { kind: 'text', site, text, isInline: true };
}

export const valuePiece = (ev: Evaluator, site: Node): Shown => ({
  kind: 'value',
  site,
  text: holeAt(ev, site),
  isInline: true,
  reads: [site],
});

/** A text that is put together. Where one of its parts has several wordings, so has it. */
export function joinedText(drawer: Drawer, { node, scope }: Ref, parts: readonly Node[]): Shown[] {
  const { ev, reading } = drawer;
  const drawn = parts.map((part) => {
    const isPlain = ev.tree.kind(part) === Kind.String;
    const pieces = isPlain
      ? [{ kind: 'text', site: part, text: ev.tree.text(part) } as Shown]
      : drawer.draw(refTo(part, scope));
    const words = pieces.filter(({ kind, text }) => kind === 'text' && (isPlain || text));
    return words.length && words.length === pieces.length
      ? words
      : [{ ...valuePiece(ev, part), reads: pieces.flatMap((piece) => piece.reads ?? []) }];
  });
  const varied = drawn.find((choices) => choices.length > 1);
  return (varied ?? [undefined]).map((choice) => {
    const chosen = drawn.map((choices) => (choices === varied ? choice! : choices[0]!));
    const whole = textPiece(reading, chosen.map((piece) => piece.text).join(''), node);
    const isTranslated = whole.isTranslated ?? chosen.some((piece) => piece.isTranslated);
    return {
      ...choice,
      ...whole,
      isTranslated,
      isInline: !varied,
      reads: chosen.flatMap((piece) => piece.reads ?? []),
    };
  });
}
