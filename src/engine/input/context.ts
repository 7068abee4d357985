import type { Evidence } from '../spec/types.ts';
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
  /** The line of the mark. A map gives only a start, so the mark runs to the end of that line. */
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

function originalExcerptOf(
  input: AppInput,
  file: TextFile,
  place: Evidence['original'],
  reach: number,
): OriginalExcerpt | undefined {
  const text = place && input.originalTextOf(file, place.source);
  if (!place || text === undefined) return undefined;
  const { source, line, column, name } = place;
  const start = offsetOf(text, line, column);
  if (start === undefined) return undefined;
  const length = text.slice(start, start + LONGEST_MARK).search(/[\r\n]|$/);
  return { ...excerptOf(text, line, start, length, reach), source, line, ...(name && { name }) };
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
  const original = originalExcerptOf(input, file, evidence.original, reach);
  return {
    file: file.path,
    ...excerptOf(file.text, evidence.line, start, evidence.length ?? evidence.text?.length ?? 0, reach),
    ...(original && { original }),
  };
}
