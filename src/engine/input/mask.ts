import { secretsIn, type Range } from './secrets.ts';

export const MASK = '•';

/** Far enough to hold the name that marks a value as a key. */
const MARGIN = 80;
const LONGEST_SECRET = 4096;
const ENDS_A_VALUE = /[\s"'`]/;

export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, MASK);
}

/** Replaces each character in the ranges with •. The length and the line breaks stay. */
export function maskRanges(text: string, ranges: readonly Range[]): string {
  let masked = '';
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    if (end <= masked.length) continue;
    masked += text.slice(masked.length, start);
    masked += blank(text.slice(masked.length, end));
  }
  return masked + text.slice(masked.length);
}

/** Masks each key-like value. */
export function maskText(text: string): string {
  return maskRanges(text, secretsIn(text));
}

/** Walks from `offset` to the nearest quote or space, so that a value is never judged by a part of it. */
function edgeOfValue(text: string, offset: number, step: 1 | -1): number {
  let at = offset;
  while (at > 0 && at < text.length && Math.abs(at - offset) < LONGEST_SECRET && !ENDS_A_VALUE.test(text.charAt(at))) {
    at += step;
  }
  return at;
}

/** `text.slice(start, end)`, masked with regard to what stands around it. */
export function maskedSlice(text: string, start: number, end: number): string {
  const from = Math.max(0, edgeOfValue(text, start, -1) - MARGIN);
  const to = edgeOfValue(text, end, 1) + MARGIN;
  return maskText(text.slice(from, to)).slice(start - from, end - from);
}
