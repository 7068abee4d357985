import { compareText } from '../spec/ids.ts';
import { assemble } from './assemble.ts';
import { attachMaps } from './attach-maps.ts';
import { reportBlindSpots } from './blind-spots.ts';
import { openContainers } from './containers.ts';
import { isAttachedBody, readContents } from './contents.ts';
import { entryOf, headOf, type Entry } from './entry.ts';
import { neverBuilt, selectBuild } from './find-build.ts';
import { InputError } from './input-error.ts';
import { tooManyFiles } from './limits.ts';
import { addressOf, isClutter, kindOfName } from './names.ts';
import { startReading, type Reading } from './reading.ts';
import { otherFormatOf } from './sniff.ts';
import type { AppInput, InputFile, ReadOptions } from './types.ts';

const WHAT_TO_GIVE = "Give the app's build folder, an archive of it, or a HAR recording.";

/** Says what the input is, when it is not an app. */
async function refusalOf(files: readonly Entry[], { gaps }: Reading): Promise<InputError> {
  const [first] = files;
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

/** Finds the app in what the user gave, and decodes it. Throws an `InputError` if there is none. */
export async function readInput(given: readonly InputFile[], options: ReadOptions = {}): Promise<AppInput> {
  const reading = startReading(options);
  const entries = given.map(entryOf).filter(({ path }) => !isClutter(path));
  if (entries.length > reading.limits.files) throw tooManyFiles(reading.limits.files);

  const opened = await selectBuild(await openContainers(entries, reading), reading);
  const contents = await readContents(opened, reading);
  const recorded =
    contents.recordings.length > 0
      ? await (await import('./har/read-recordings.ts')).readRecordings(contents, opened.files, reading)
      : undefined;
  const parts = await assemble([...contents.files, ...(recorded?.files ?? [])], reading);

  const files = opened.files.filter((entry) => !isAttachedBody(entry, opened));
  if (!recorded && !parts.scripts.some(({ start }) => start === 0)) {
    if (files.some(({ path }) => kindOfName(path) === 'source')) throw neverBuilt();
    if (parts.pages.length === 0) throw await refusalOf(files, reading);
  }
  const maps = await attachMaps(parts.scripts, [...files, ...(recorded?.maps ?? [])], reading);
  const present = [...files.map(({ path }) => path), ...(recorded?.files ?? []).map(({ file }) => file.path)];
  const paths = [...new Set(present.flatMap((path) => [path, addressOf(path)]))].sort(compareText);
  reportBlindSpots(parts, [...paths, ...(recorded?.reported ?? [])], files, reading);

  return {
    ...parts,
    paths,
    notes: reading.notes,
    get gaps() {
      return [...reading.gaps, ...maps.gaps()];
    },
    ...(recorded && { traffic: recorded.traffic }),
    hasSourceMap: (file) => maps.mapOf(file) !== undefined,
    originalOf: (file, offset) => maps.mapOf(file)?.originalOf(offset),
    originalTextOf: (file, source) => maps.mapOf(file)?.textOf(source),
  };
}
