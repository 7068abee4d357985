import type { Evidence } from '../spec/types.ts';
import { findOriginal } from './find-original.ts';
import { atCharacter, offsetOf } from './lines.ts';
import { maskedSlice } from './mask.ts';
import type { AppInput, TextFile } from './types.ts';

/** A masked window of a file. */
export interface Excerpt {
  readonly text: string;
  /** The mark's range in `text`. */
  readonly start: number;
  readonly end: number;
  /** The file's line on which `text` begins, from 1. */
  readonly firstLine: number;
  /** Whether the file goes on before and after the window. */
  readonly cutBefore: boolean;
  readonly cutAfter: boolean;
}

export interface OriginalExcerpt extends Excerpt {
  readonly source: string;
  /** The line on which the mark starts, which need not be the one that the map gave. */
  readonly line: number;
  readonly name?: string;
}

export interface EvidenceContext extends Excerpt {
  readonly file: string;
  readonly original?: OriginalExcerpt;
}

const DEFAULT_REACH = 600;
const LONGEST_MARK = 2000;

/** Takes whole lines where the file has them, since minified code has none. */
function windowAround(text: string, start: number, end: number, reach: number): [from: number, to: number] {
  const from = atCharacter(text, Math.max(0, start - reach));
  const to = atCharacter(text, Math.min(text.length, end + reach));
  const firstBreak = from > 0 ? text.slice(from, start).indexOf('\n') : -1;
  const lastBreak = to < text.length ? text.slice(end, to).lastIndexOf('\n') : -1;
  return [
    firstBreak >= 0 && firstBreak < reach / 2 ? from + firstBreak + 1 : from,
    lastBreak > reach / 2 ? end + lastBreak : to,
  ];
}

function excerptOf(text: string, line: number, start: number, length: number, reach: number): Excerpt {
  const end = atCharacter(text, Math.min(text.length, start + Math.min(length, LONGEST_MARK)));
  const [from, to] = windowAround(text, start, end, reach);
  return {
    text: maskedSlice(text, from, to),
    start: start - from,
    end: end - from,
    firstLine: line - (text.slice(from, start).split('\n').length - 1),
    cutBefore: from > 0,
    cutAfter: to < text.length,
  };
}

/** A map also lists what loaders made on the way, such as `Modal.vue?ed80`, the render function of a template. */
function isWrittenByHand(source: string, text: string): boolean {
  const name = /[^/]*$/.exec(source.replace(/\?.*/s, ''))?.[0];
  if (!name) return false;
  return !name.endsWith('.vue') || /<(template|script)[\s>]/.test(text);
}

/** Nothing unless the source can be seen to hold the shipped `code`. */
function originalExcerptOf(
  input: AppInput,
  file: TextFile,
  place: Evidence['original'],
  code: string,
  reach: number,
): OriginalExcerpt | undefined {
  const text = place && input.originalTextOf(file, place.source);
  if (!place || text === undefined || !isWrittenByHand(place.source, text)) return undefined;
  const { source, name } = place;
  const mark = findOriginal(code, text, offsetOf(text, place.line, place.column));
  if (!mark) return undefined;
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < mark.start; at = text.indexOf('\n', at + 1)) line++;
  return { ...excerptOf(text, line, mark.start, mark.end - mark.start, reach), source, line, ...(name && { name }) };
}

function fileNamed(input: AppInput, path: string): TextFile | undefined {
  const holder = ({ file }: { file: TextFile }): boolean => file.path === path;
  return (input.scripts.find(holder) ?? input.pages.find(holder))?.file ?? input.data.find((file) => holder({ file }));
}

/**
 * The code around a piece of evidence, up to `reach` characters each way.
 * Undefined when the evidence is only a file's name or a recorded request.
 */
export function contextOf(input: AppInput, evidence: Evidence, reach = DEFAULT_REACH): EvidenceContext | undefined {
  const file = fileNamed(input, evidence.file);
  if (!file || evidence.line === undefined) return undefined;
  const start = offsetOf(file.text, evidence.line, evidence.column ?? 1);
  if (start === undefined) return undefined;
  const code = file.text.slice(start, start + (evidence.text?.length ?? 0));
  const original = originalExcerptOf(input, file, evidence.original, code, reach);
  return {
    file: file.path,
    ...excerptOf(file.text, evidence.line, start, evidence.length ?? evidence.text?.length ?? 0, reach),
    ...(original && { original }),
  };
}
