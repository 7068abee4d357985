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
