import type { Evidence } from '../spec/types.ts';
import { atCharacter, lineStartsOf, placeOf } from './lines.ts';
import { maskedSlice } from './mask.ts';
import type { AppInput, Span, TextFile } from './types.ts';

const QUOTE_LENGTH = 200;

export type Quote = (span: Span, note?: string) => Evidence;

/** The place in the user's own file, for a span in a rewriting of it. */
export function shippedSpan(span: Span): Span {
  return span.file.sourceOf ? shippedSpan(span.file.sourceOf(span.start, span.end)) : span;
}

/** Returns the one function that turns a span into evidence. Key-like values come out masked. */
export function createQuote(input: Pick<AppInput, 'originalOf'>): Quote {
  const lines = new Map<TextFile, number[]>();
  return (given, note) => {
    const { file, ...span } = shippedSpan(given);
    const starts = lines.get(file) ?? lineStartsOf(file.text);
    lines.set(file, starts);
    const start = atCharacter(file.text, span.start);
    const end = atCharacter(file.text, Math.min(span.end, start + QUOTE_LENGTH));
    const original = input.originalOf(file, start);
    return {
      file: file.path,
      ...placeOf(starts, start),
      text: maskedSlice(file.text, start, end),
      ...(span.end - start > QUOTE_LENGTH && { length: span.end - start }),
      ...(note && { note }),
      ...(original && { original }),
    };
  };
}
