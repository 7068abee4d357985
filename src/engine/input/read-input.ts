import { compareText } from '../spec/ids.ts';
import { assemble } from './assemble.ts';
import { attachMaps } from './attach-maps.ts';
import { reportAbsentCode, reportBlindSpots } from './blind-spots.ts';
import { openContainers } from './containers.ts';
import { isAttachedBody, readContents } from './contents.ts';
import { entryOf, headOf, type Entry } from './entry.ts';
import { neverBuilt, selectBuild } from './find-build.ts';
import { InputError } from './input-error.ts';
import { tooManyFiles } from './limits.ts';
import { addressOf, isClutter, kindOfName } from './names.ts';
import { startReading, type Reading } from './reading.ts';
import { noteSeveralApps } from './several-apps.ts';
import { otherFormatOf } from './sniff.ts';
import type { AppInput, InputFile, ReadOptions } from './types.ts';

const WHAT_TO_GIVE = "Give the app's build folder, an archive of it, or a HAR recording.";

/** Says what the input is, when it is not an app. */
async function refusalOf(files: readonly Entry[], { gaps, notes }: Reading): Promise<InputError> {
  const [first] = files;
  if (!first && notes.length > 0) return new InputError(`${notes.join(' ')} Nothing else is there. ${WHAT_TO_GIVE}`);
  if (!first) return new InputError(`The input is empty. ${WHAT_TO_GIVE}`);
  const kind = kindOfName(first.path);
  const format = files.length === 1 && otherFormatOf(await headOf(first));
  if (format) return new InputError(`${first.path} is ${format}. ${WHAT_TO_GIVE}`);
  if (gaps[0]) return new InputError(`${gaps[0].reason} ${gaps[0].remedy}`);
  if (files.length > 1)
    return new InputError(`None of the ${files.length} files is a script or a page. ${WHAT_TO_GIVE}`);
  if (first.size === 0) return new InputError(`${first.path} is empty. ${WHAT_TO_GIVE}`);
  if (kind === 'map') return new InputError(`${first.path} is a source map. Give it together with its script.`);
  if (kind === 'archive' || kind === 'recording') {
    return new InputError(
      `${first.path} is damaged, or is not the ${kind} that its name suggests. Get the file again.`,
    );
  }
  return new InputError(`${first.path} is not a script, a page, an archive or a recording. ${WHAT_TO_GIVE}`);
}

function entriesOf(given: readonly InputFile[], { limits }: Reading): Entry[] {
  const entries = given.map(entryOf).filter(({ path }) => !isClutter(path));
  if (entries.length > limits.files) throw tooManyFiles(limits.files);
  return entries;
}

/** For recordings that are given without their app. Undefined if the input holds none, or holds code beside them. */
export async function readRecordingsAlone(
  given: readonly InputFile[],
  options: ReadOptions,
): Promise<Pick<AppInput, 'traffic' | 'pages' | 'notes' | 'gaps'> | undefined> {
  const reading = startReading(options);
  const opened = await openContainers(entriesOf(given, reading), reading);
  const contents = await readContents(opened, reading);
  if (contents.recordings.length === 0 || contents.files.some(({ kind }) => kind !== 'data')) return undefined;
  const { readRecordings } = await import('./har/read-recordings.ts');
  const { files, traffic } = await readRecordings(contents, opened.files, reading);
  const { pages } = await assemble(files, reading);
  return { traffic, pages, notes: reading.notes, gaps: reading.gaps };
}

/** The files of the app's build by their paths from its root, out of any archive and not yet read. */
export async function filesOfBuild(given: readonly InputFile[], options: ReadOptions = {}): Promise<Entry[]> {
  const reading = startReading(options);
  return [...(await selectBuild(await openContainers(entriesOf(given, reading), reading), reading)).files];
}

/** Finds the app in what the user gave, and decodes it. Throws an `InputError` if there is none. */
export async function readInput(given: readonly InputFile[], options: ReadOptions = {}): Promise<AppInput> {
  const reading = startReading(options);
  const opened = await selectBuild(await openContainers(entriesOf(given, reading), reading), reading);
  const contents = await readContents(opened, reading);
  const recorded =
    contents.recordings.length > 0
      ? await (await import('./har/read-recordings.ts')).readRecordings(contents, opened.files, reading)
      : undefined;
  const parts = await assemble([...contents.files, ...(recorded?.files ?? [])], reading);

  const files = opened.files.filter(
    (entry) => !isAttachedBody(entry, opened) && !contents.outputs.includes(entry.path),
  );
  if (!recorded && !parts.scripts.some(({ start }) => start === 0)) {
    if (files.some(({ path }) => kindOfName(path) === 'source')) throw neverBuilt();
    if (parts.pages.length === 0) throw await refusalOf(files, reading);
  }
  const maps = await attachMaps(parts.scripts, [...files, ...(recorded?.maps ?? [])], recorded?.mapHeaders, reading);
  const present = [...files.map(({ path }) => path), ...(recorded?.files ?? []).map(({ file }) => file.path)];
  const paths = [...new Set(present.flatMap((path) => [path, addressOf(path)]))].sort(compareText);
  reportBlindSpots(parts, [...paths, ...(recorded?.reported ?? [])], files, reading);
  if (!recorded) reportAbsentCode(parts, reading);
  noteSeveralApps(parts, reading);

  return {
    ...parts,
    paths,
    notes: reading.notes,
    get gaps() {
      return [...reading.gaps, ...maps.gaps()];
    },
    ...(recorded && { traffic: recorded.traffic }),
    hasSourceMap: (file) => maps.mapOf(file) !== undefined,
    isIgnoredSource: (file, source) => maps.mapOf(file)?.isIgnored(source) ?? false,
    originalOf: (file, offset) => maps.mapOf(file)?.originalOf(offset),
    originalTextOf: (file, source) => maps.mapOf(file)?.textOf(source),
  };
}
