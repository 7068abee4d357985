import { constants, type Stats } from 'node:fs';
import { access, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, sep } from 'node:path';
import { decodeText } from '../engine/input/decode.ts';
import { ownOutputOf } from '../engine/input/own-output.ts';
import { codeOf, CommandError, fileError } from './command-error.ts';
import type { JobOptions } from './job.ts';

function statIfPresent(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Whether a file lies in one of the input's folders, and is neither a document nor an earlier output. */
async function isPartOfApp(path: string, inputs: readonly string[]): Promise<boolean> {
  const target = await realpath(path);
  // A saved page brings its folder with it.
  const roots = inputs.flatMap((input) => [input, input.replace(/\.html?$/i, '_files')]);
  const folders = await Promise.all(roots.map((root) => realpath(root).catch(() => undefined)));
  const isInside = folders.some((folder) => folder && target.startsWith(folder.endsWith(sep) ? folder : folder + sep));
  if (!isInside || /\.(md|txt)$/i.test(target)) return false;
  return !(await readFile(target).then(
    (bytes) => ownOutputOf(decodeText(bytes)),
    () => undefined,
  ));
}

/** Finds what would stop the output being written before the user has waited for it. */
export async function checkDestination({ out, inputs, review }: JobOptions): Promise<void> {
  if (out === undefined || out === '-') return;
  const existing = await statIfPresent(out);
  if (existing?.isDirectory()) throw new CommandError(`Cannot write ${out}: it is a folder. Give --out a file's name.`);
  const sources = await Promise.all([...inputs, ...(review === undefined ? [] : [review])].map(statIfPresent));
  if (existing?.isFile() && sources.some((source) => source?.dev === existing.dev && source.ino === existing.ino)) {
    throw new CommandError(`${out} is also an input and would be lost. Give --out another name.`);
  }
  if (existing?.isFile() && existing.size > 0 && (await isPartOfApp(out, inputs))) {
    throw new CommandError(`${out} is a part of the input and would be lost. Give --out another name.`);
  }
  await access(existing ? out : dirname(out), constants.W_OK).catch((error: unknown) => {
    throw fileError('write', out, error);
  });
}

/** Writes beside the file and renames, so that a failure leaves the earlier file whole. */
async function replaceFile(path: string, text: string): Promise<void> {
  const existing = await statIfPresent(path);
  // A device or a pipe must be written through, not replaced.
  if (existing && !existing.isFile()) return writeFile(path, text);
  const target = existing ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    await writeFile(draft, text, { mode: existing?.mode });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

function writeStandardOutput(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

export async function writeOutput(text: string, out: string | undefined): Promise<void> {
  const path = out === '-' ? undefined : out;
  try {
    await (path === undefined ? writeStandardOutput(text) : replaceFile(path, text));
  } catch (error) {
    // The reader has all that it wanted.
    if (codeOf(error) !== 'EPIPE') throw fileError('write', path ?? 'the output', error);
  }
}
