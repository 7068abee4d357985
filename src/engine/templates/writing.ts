// Code that we write in place of a template, in which every part remembers what it was made from.

import type { Span, TextFile } from '../input/types.ts';
import { lastAtOrBefore, type Embedded } from '../syntax/string-literals.ts';

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export type Piece = string | readonly Piece[] | { readonly at: Stretch; readonly piece: Piece };

/** What stands for the object whose members a template names. */
export const SCOPE = 'scope';

export const placed = (at: Stretch, piece: Piece): Piece => ({ at, piece });
export const quoted = (text: string, at: Stretch): Piece => placed(at, JSON.stringify(text));
export const joined = (pieces: readonly Piece[], separator = ','): Piece =>
  pieces.flatMap((piece, index) => (index ? [separator, piece] : [piece]));
export const listed = (pieces: readonly Piece[]): Piece =>
  pieces.length === 1 ? pieces[0]! : ['[', joined(pieces), ']'];

export function writeObject(entries: Iterable<readonly [string, Piece]>): Piece {
  return ['{', joined([...entries].map(([key, value]) => [JSON.stringify(key), ':', value])), '}'];
}

export function writeElement(
  tag: string,
  props: ReadonlyMap<string, Piece>,
  children: readonly Piece[],
  at: Stretch,
): Piece {
  const all = children.length ? new Map([...props, ['children', listed(children)]]) : props;
  return placed(at, ['View.jsx(', JSON.stringify(tag), ',', writeObject(all), ')']);
}

export const writeIf = (test: Piece, shown: Piece, otherwise: Piece = 'null'): Piece => [
  '((',
  test,
  ')?',
  shown,
  ':',
  otherwise,
  ')',
];
export const writeEach = (list: Piece, item: string, body: Piece): Piece => [
  '(',
  list,
  `).map((${item})=>(`,
  body,
  '))',
];
export const writeWith = (value: Piece, name: string, body: Piece): Piece => [`((${name})=>(`, body, '))(', value, ')'];
export const writeHandler = (statements: Piece): Piece => ['(event)=>{', statements, '\n}'];

/** A stretch of the code stands for the innermost placed piece around it. */
export function fileOf(piece: Piece, source: Embedded): TextFile {
  const marks: (Stretch & { at: Stretch })[] = [];
  let text = '';
  const write = (one: Piece): void => {
    if (typeof one === 'string') text += one;
    else if ('piece' in one) {
      const start = text.length;
      write(one.piece);
      marks.push({ start, end: text.length, at: one.at });
    } else one.forEach(write);
  };
  write(piece);
  const ends = marks.map((mark) => mark.end);
  const whole = { start: 0, end: source.text.length };
  const sourceOf = (start: number, end: number): Span => {
    let index = lastAtOrBefore(ends, end - 1);
    // `"key":value` has no place but its value's.
    const last = marks.slice(index, index + 4).findLast((mark) => mark.end === end && mark.start >= start);
    while (index < marks.length && (marks[index]!.end < end || marks[index]!.start > start)) index++;
    const { at } = last ?? marks[index] ?? { at: whole };
    return source.spanOf(at.start, at.end);
  };
  return { path: source.spanOf(0, 0).file.path, text, sourceOf };
}
