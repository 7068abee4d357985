// A development build gives each module to `eval` as a string. Its code is read as if it stood there.

import { parseJson } from '../input/json.ts';
import type { Script, Span } from '../input/types.ts';
import { lastAtOrBefore, offsetsInLiteral } from '../syntax/string-literals.ts';

const EVAL = /\beval\((?:__webpack_require__\.ts\()?("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\)?\)/g;
const OWN_NAME = /\/\/[#@] sourceURL=/;

function valueOfLiteral(literal: string): string | undefined {
  const json = literal.startsWith('"')
    ? literal
    : `"${literal.slice(1, -1).replace(/\\.|"/g, (one) => (one === '"' ? '\\"' : one === "\\'" ? "'" : one))}"`;
  const value = parseJson(json);
  return typeof value === 'string' ? value : undefined;
}

function opened(script: Script): Script {
  const { file } = script;
  if (!OWN_NAME.test(file.text) || !file.text.includes('eval(')) return script;
  const source = file.text.slice(script.start, script.end);
  const starts: number[] = [];
  const places: ((offset: number) => number)[] = [];
  let [text, from] = ['', 0];
  const add = (piece: string, place: (offset: number) => number): void => {
    starts.push(text.length);
    places.push(place);
    text += piece;
  };
  const copyUpTo = (end: number, start = from): void => add(source.slice(start, end), (offset) => start + offset);
  for (const { 0: call, 1: literal = '', index } of source.matchAll(EVAL)) {
    const code = OWN_NAME.test(literal) ? valueOfLiteral(literal) : undefined;
    if (code === undefined) continue;
    copyUpTo(index);
    const inLiteral = offsetsInLiteral(literal);
    add(`${code}\n`, (offset) => index + call.indexOf(literal) + inLiteral(Math.min(offset, code.length)));
    from = index + call.length;
  }
  if (!from) return script;
  copyUpTo(source.length);
  const placeOf = (offset: number, within: number): number => {
    const index = lastAtOrBefore(starts, within);
    return script.start + places[index]!(offset - starts[index]!);
  };
  const sourceOf = (start: number, end: number): Span => ({
    file,
    start: placeOf(start, start),
    end: placeOf(end, Math.max(start, end - 1)),
  });
  return { ...script, file: { path: file.path, text, sourceOf }, start: 0, end: text.length };
}

export const withEvalsOpened = (scripts: readonly Script[]): Script[] => scripts.map(opened);
