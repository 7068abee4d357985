import type { Evidence } from '../spec/types.ts';
import type { AppInput, Span, TextFile } from './types.ts';

const QUOTE_LENGTH = 200;

export type Quote = (span: Span, note?: string) => Evidence;

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Returns the one function that turns a span into evidence. */
export function createQuote(input: AppInput): Quote {
  const lines = new Map<TextFile, number[]>();
  return ({ file, start, end }, note) => {
    const starts = lines.get(file) ?? lineStartsOf(file.text);
    lines.set(file, starts);
    const line = starts.findLastIndex((lineStart) => lineStart <= start);
    const original = input.originalOf(file, start);
    return {
      file: file.path,
      line: line + 1,
      column: start - (starts[line] ?? 0) + 1,
      text: file.text.slice(start, Math.min(end, start + QUOTE_LENGTH)),
      ...(end - start > QUOTE_LENGTH && { length: end - start }),
      ...(note && { note }),
      ...(original && { original }),
    };
  };
}
