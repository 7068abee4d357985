// The messages in JSON text, each with its place.
import { isRecord, parseJson } from '../../input/json.ts';
import type { Span } from '../../input/types.ts';
import { entryText } from './formats.ts';

export interface Entry {
  readonly path: readonly string[];
  readonly text: string;
  readonly span: Span;
}

const DEEPEST = 12;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]:,]/g;
const ESCAPE = /\\(?:u\{([\da-f]+)\}|u[\da-f]{4}|x[\da-f]{2}|(\r\n|[\n\r\u2028\u2029])|[^])/gi;

/** The range of each `"key":value` in valid JSON, by its path joined with NUL. */
function memberRanges(json: string): Map<string, readonly [start: number, end: number]> {
  const ranges = new Map<string, readonly [number, number]>();
  const open: { path?: string; start: number }[] = [];
  let last = { text: '', start: 0, end: 0 };
  for (const { 0: token, index } of json.matchAll(TOKEN)) {
    const member = open.at(-1);
    if (token === '{' || token === '[') open.push({ start: index });
    else if (token === ':' && member && open.length <= DEEPEST) {
      const name = last.text.includes('\\') ? String(parseJson(last.text)) : last.text.slice(1, -1);
      member.path = open.length > 1 ? `${open.at(-2)!.path}\0${name}` : name;
      member.start = last.start;
    } else if (!token.startsWith('"')) {
      if (member?.path !== undefined) ranges.set(member.path, [member.start, last.end]);
      if (token === '}' || token === ']') open.pop();
    }
    last = { text: token, start: index, end: index + token.length };
  }
  return ranges;
}

/** Turns an offset in a string's value into one in its literal, where escapes take more room. */
export function offsetsInLiteral(literal: string): (offset: number) => number {
  const ends: number[] = [0];
  const shifts: number[] = [1];
  for (const { 0: escape, 1: codePoint, 2: lineBreak, index } of literal.matchAll(ESCAPE)) {
    const length = lineBreak ? 0 : Number.parseInt(codePoint ?? '0', 16) > 0xffff ? 2 : 1;
    ends.push(index - shifts.at(-1)! + length);
    shifts.push(shifts.at(-1)! + escape.length - length);
  }
  return (offset) => {
    let low = 0;
    for (let high = ends.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (ends[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return offset + shifts[low]!;
  };
}

export function jsonEntries(
  json: string,
  prefix: readonly string[],
  spanOf: (start: number, end: number) => Span,
): Entry[] {
  const root = parseJson(json);
  if (!isRecord(root)) return [];
  const ranges = memberRanges(json);
  const entries: Entry[] = [];
  const visit = (value: unknown, path: readonly string[]): void => {
    const text = entryText(value);
    const range = text ? ranges.get(path.join('\0')) : undefined;
    if (text && range) entries.push({ path: [...prefix, ...path], text, span: spanOf(...range) });
    else if (isRecord(value) && path.length < DEEPEST) {
      for (const [name, member] of Object.entries(value)) visit(member, [...path, name]);
    }
  };
  visit(root, []);
  return entries;
}
