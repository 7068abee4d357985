// The code around a place in the input, laid out to be read.
import { codeLines } from '../code-view/code-lines.ts';
import { contextOf, type Excerpt } from '../engine/input/context.ts';
import type { AppInput } from '../engine/input/types.ts';
import type { Evidence } from '../engine/spec/types.ts';
import { placeOf } from '../export/labels.ts';
import { nearMatches } from '../export/near-matches.ts';
import { SpecError } from '../export/spec-error.ts';

const WIDTH = 100;

function laidOut(excerpt: Excerpt, file: string): string[] {
  return codeLines(excerpt, file, WIDTH).map(({ number, depth, pieces }) => {
    const mark = pieces.some(({ marked }) => marked) ? '*' : ' ';
    return `${mark} ${number === undefined ? '' : `${number} `}${'  '.repeat(depth)}${pieces.map(({ text }) => text).join('')}`;
  });
}

/** Only the input's own texts are looked in, so no name can lead to another file. */
export function codeAround(input: AppInput | undefined, evidence: Evidence, reach: number): string {
  if (!input) throw new SpecError("A saved specification holds no code. Start the server on the app's files.");
  const files = new Set(
    [...[...input.scripts, ...input.pages].map(({ file }) => file), ...input.data].map(({ path }) => path),
  );
  if (!files.has(evidence.file))
    throw new SpecError(`The input has no code in ${evidence.file}. ${nearMatches(evidence.file, files)}`);
  const context = contextOf(input, { line: 1, ...evidence }, reach);
  if (!context) throw new SpecError(`${evidence.file} has no such line and column.`);
  const { original } = context;
  const place = original ? `${original.source}:${original.line}` : placeOf({ ...evidence, original: undefined });
  return [
    `${place}, with * on the lines of the evidence:`,
    ...laidOut(original ?? context, original?.source ?? context.file),
  ].join('\n');
}
