import { constants, type Stats } from 'node:fs';
import { access, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, CommandError, fileError } from './command-error.ts';
import type { Job } from './job.ts';

function statIfPresent(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Finds what would stop the output being written before the user has waited for it. */
export async function checkDestination({ out, inputs, review }: Job): Promise<void> {
  if (out === undefined || out === '-') return;
  const existing = await statIfPresent(out);
  if (existing?.isDirectory()) throw new CommandError(`Cannot write ${out}: it is a folder. Give --out a file's name.`);
  const sources = await Promise.all([...inputs, ...(review === undefined ? [] : [review])].map(statIfPresent));
  if (existing?.isFile() && sources.some((source) => source?.dev === existing.dev && source.ino === existing.ino)) {
    throw new CommandError(`${out} is also an input and would be lost. Give --out another name.`);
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
