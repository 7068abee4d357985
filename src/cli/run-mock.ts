// `asbuilt mock`: the analysis runs in a worker, and the server on the main thread until a signal ends it.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { bytesOf } from '../engine/input/entry.ts';
import { kindOfName } from '../engine/input/names.ts';
import { filesOfBuild, readInput } from '../engine/input/read-input.ts';
import type { InputFile } from '../engine/input/types.ts';
import { decodeSavedFile } from '../export/saved-spec-text.ts';
import { parseOverrides } from '../mock/overrides.ts';
import { Recorder } from '../mock/recording.ts';
import { startMock } from '../mock/server.ts';
import type { Files } from '../mock/site.ts';
import { filesAt, nodeReadOptions } from '../node/files.ts';
import { sortGiven } from '../open/sort-given.ts';
import { fileError } from './command-error.ts';
import type { Analyse, MockJob } from './job.ts';
import { checkDestination, writeOutput } from './output.ts';

/** The paths to analyse, and the files to serve. A saved specification beside a build stands in for the analysis. */
async function sorted(
  paths: readonly string[],
): Promise<{ analysed: readonly string[]; served: readonly InputFile[] }> {
  const { own, others } = await sortGiven(await filesAt(paths));
  if (!own.some(({ kind }) => kind === 'specification' || kind === 'report'))
    return { analysed: paths, served: others };
  const isBeside = (path: string): boolean =>
    own.some((file) => basename(file.path) === basename(path)) || kindOfName(path) === 'recording';
  const builds = paths.filter((path) => !isBeside(path));
  return { analysed: paths.filter(isBeside), served: builds.length ? await filesAt(builds) : [] };
}

/** The build's files; for a recording, those that it holds. */
async function filesToServe(others: readonly InputFile[]): Promise<Files> {
  if (!others.length) return new Map();
  const entries = await filesOfBuild(others, nodeReadOptions);
  const built = entries.filter(({ path }) => kindOfName(path) !== 'recording');
  const files = new Map<string, () => Promise<Uint8Array>>(built.map((entry) => [entry.path, () => bytesOf(entry)]));
  if (built.length === entries.length && !built.some(({ path }) => /\.(?:gz|br|download)$/.test(path))) return files;
  const { scripts, pages, data } = await readInput(others, nodeReadOptions);
  const texts = [
    ...scripts.filter(({ start }) => !start).map(({ address, file }) => ({ ...file, path: address })),
    ...pages.map(({ file }) => file),
    ...data,
  ];
  for (const { path, text } of texts) if (!files.has(path)) files.set(path, async () => Buffer.from(text));
  return files;
}

export async function runMock(job: MockJob, analyse: Analyse, say: (line: string) => void): Promise<void> {
  const { replies, record } = job;
  await checkDestination({ ...job, out: record, inputs: [...job.inputs, ...(replies === undefined ? [] : [replies])] });
  const written =
    replies === undefined
      ? '{}'
      : await readFile(replies).then(
          (bytes) => decodeSavedFile(new Blob([bytes])),
          (error: unknown) => Promise.reject(fileError('read', replies, error)),
        );
  const { analysed, served } = await sorted(job.inputs);
  const spec = await analyse(analysed);
  const recorder = record === undefined ? undefined : new Recorder();
  const mock = await startMock({
    spec,
    files: await filesToServe(served),
    port: job.port,
    role: job.as,
    isSignedOut: job.signedOut,
    overrides: parseOverrides(written, replies ?? '', spec.points.calls.findings),
    recorder,
    warn: say,
  });
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await writeOutput(`${mock.address}\n`, undefined);
  say(
    `${mock.hasPage ? "Open that address, and your browser will run the app's code" : 'The input has no page, so this serves its calls alone'}. Ctrl+C stops the mock.`,
  );
  await stopped;
  await writeOutput(mock.close(), undefined);
  if (recorder) await writeOutput(recorder.toText(), record);
}
