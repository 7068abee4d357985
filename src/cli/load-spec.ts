import { writeSync } from 'node:fs';
import type { Progress } from '../engine/spec/types.ts';
import { readAndAnalyse, type Loaded } from '../node/analyse-paths.ts';
import { CommandError } from './command-error.ts';
import type { JobOptions, Reporter } from './job.ts';
import { startStageClock } from './stage-clock.ts';
import { compileSooner, fitHeapGrowth } from './tune-v8.ts';

const STANDARD_ERROR = 2;

export type { Loaded };

/** Analyses an app's files, or opens the specification that was saved from them. */
export async function loadSpec(
  paths: readonly string[],
  { locale, threads, appCode, libraryCode }: JobOptions,
  reporter: Reporter,
): Promise<Loaded> {
  compileSooner();
  const clock = process.env.ASBUILT_TIMINGS ? startStageClock() : undefined;
  const onProgress = (progress: Progress): void => {
    clock?.note(progress);
    fitHeapGrowth(progress);
    reporter.progress(progress);
  };
  const loaded = await readAndAnalyse(paths, { locale, threads, appCode, libraryCode, onProgress });
  if (!loaded.input && new Set(paths).size < paths.length) {
    throw new CommandError(`${paths[0]} is a saved specification, so give it alone. To compare two, use asbuilt diff.`);
  }
  if (locale && !loaded.input) reporter.warn(`--locale has no effect on ${paths[0]}, which is a saved specification.`);
  if (clock) writeSync(STANDARD_ERROR, `stages ${JSON.stringify(clock.stop())}\n`);
  return loaded;
}
