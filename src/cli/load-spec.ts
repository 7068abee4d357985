import type { Spec } from '../engine/spec/types.ts';
import { CommandError } from './command-error.ts';
import type { JobOptions, Reporter } from './job.ts';
import { readSavedSpec } from './saved-spec.ts';

async function analyseApp(paths: readonly string[], options: JobOptions, reporter: Reporter): Promise<Spec> {
  const [{ filesAt, nodeReadOptions }, { readInput }, { analyse }] = await Promise.all([
    import('../node/files.ts'),
    import('../engine/input/read-input.ts'),
    // oxlint-disable-next-line typescript/ban-ts-comment
    // @ts-ignore -- The analysis may be absent from this build.
    import('../engine/analyse.ts').catch((error: unknown) => Promise.reject(error)),
  ]);
  const input = await readInput(await filesAt(paths), { ...nodeReadOptions, onProgress: reporter.progress });
  return analyse(input, { locale: options.locale, onProgress: reporter.progress });
}

/** Analyses an app's files, or opens the specification that was saved from them. */
export async function loadSpec(paths: readonly string[], options: JobOptions, reporter: Reporter): Promise<Spec> {
  for (const path of paths) {
    const saved = await readSavedSpec(path);
    if (!saved) continue;
    if (paths.length > 1) {
      throw new CommandError(`${path} is a saved specification, so give it alone. To compare two, use asbuilt diff.`);
    }
    if (options.locale) reporter.warn(`--locale has no effect on ${path}, which is a saved specification.`);
    return saved;
  }
  return analyseApp(paths, options, reporter);
}
