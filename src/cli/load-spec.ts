import { writeSync } from 'node:fs';
import type { AppInput } from '../engine/input/types.ts';
import type { Progress, Spec } from '../engine/spec/types.ts';
import { CommandError } from './command-error.ts';
import type { JobOptions, Reporter } from './job.ts';
import { readSavedSpec } from './saved-spec.ts';
import { startStageClock } from './stage-clock.ts';
import { compileSooner, fitHeapGrowth } from './tune-v8.ts';

const STANDARD_ERROR = 2;

export interface Loaded {
  readonly spec: Spec;
  /** Absent for a saved specification. */
  readonly input?: AppInput;
}

/** Analyses an app's files, or opens the specification that was saved from them. */
export async function loadSpec(
  paths: readonly string[],
  { locale, threads }: JobOptions,
  reporter: Reporter,
): Promise<Loaded> {
  for (const path of paths) {
    const spec = await readSavedSpec(path);
    if (!spec) continue;
    if (paths.length > 1) {
      throw new CommandError(`${path} is a saved specification, so give it alone. To compare two, use asbuilt diff.`);
    }
    if (locale) reporter.warn(`--locale has no effect on ${path}, which is a saved specification.`);
    return { spec };
  }
  const { readAndAnalyse } = await import('../node/analyse-paths.ts');
  compileSooner();
  const clock = process.env.ASBUILT_TIMINGS ? startStageClock() : undefined;
  const onProgress = (progress: Progress): void => {
    clock?.note(progress);
    fitHeapGrowth(progress);
    reporter.progress(progress);
  };
  const loaded = await readAndAnalyse(paths, { locale, threads, onProgress });
  if (clock) writeSync(STANDARD_ERROR, `stages ${JSON.stringify(clock.stop())}\n`);
  return loaded;
}
