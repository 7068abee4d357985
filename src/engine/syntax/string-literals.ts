// From places in a string's value back to places in its literal.

import type { Span } from '../input/types.ts';
import { Kind, type Node } from './kinds.ts';
import type { Tree } from './tree.ts';

const ESCAPE = /\\(?:u\{([\da-f]+)\}|u[\da-f]{4}|x[\da-f]{2}|(\r\n|[\n\r\u2028\u2029])|[^])/gi;

/** Turns an offset in a string's value into one in its literal, where escapes take more room. */
export function offsetsInLiteral(literal: string): (offset: number) => number {
  const ends: number[] = [0];
  const shifts: number[] = [1];
  for (const { 0: escape, 1: codePoint, 2: lineBreak, index } of literal.matchAll(ESCAPE)) {
    const length = lineBreak ? 0 : Number.parseInt(codePoint ?? '0', 16) > 0xffff ? 2 : 1;
    ends.push(index - shifts.at(-1)! + length);
    shifts.push(shifts.at(-1)! + escape.length - length);
  }
  return (offset) => offset + shifts[lastAtOrBefore(ends, offset)]!;
}

/** The index of the last of some ascending numbers that is no greater than one, or 0. */
export function lastAtOrBefore(ascending: readonly number[], sought: number): number {
  let low = 0;
  for (let high = ascending.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (ascending[middle]! <= sought) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A text that the input holds inside something else, with the way back to where each stretch of it stands. */
export interface Embedded {
  readonly text: string;
  spanOf(start: number, end: number): Span;
}

/** Some Strings as one text. Any other node among them reads as `hole`. */
export function embeddedIn(tree: Tree, pieces: readonly Node[], hole = ''): Embedded {
  const starts: number[] = [];
  let text = '';
  for (const piece of pieces) {
    starts.push(text.length);
    text += tree.kind(piece) === Kind.String ? tree.text(piece) : hole;
  }
  const offsets: ((offset: number) => number)[] = [];
  const placeOf = (index: number, offset: number): number => {
    const piece = pieces[index]!;
    const { start, end } = tree.span(piece);
    if (tree.kind(piece) !== Kind.String) return offset > starts[index]! ? end : start;
    const source = tree.source(piece);
    // The pieces of a template have no quotes of their own.
    const unquoted = /^["'`]/.test(source) && tree.kind(tree.parent(piece)) !== Kind.Template ? 0 : 1;
    return Math.min(end, start + (offsets[index] ??= offsetsInLiteral(source))(offset - starts[index]!) - unquoted);
  };
  const { file } = tree.span(pieces[0]!);
  return {
    text,
    spanOf: (start, end) => ({
      file,
      start: placeOf(lastAtOrBefore(starts, start), start),
      end: placeOf(lastAtOrBefore(starts, Math.max(start, end - 1)), end),
    }),
  };
}
