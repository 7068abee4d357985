import type { AppInput } from '../engine/input/types.ts';
import type { Progress, Spec } from '../engine/spec/types.ts';
import { openInput } from '../open/open-input.ts';
import type { Excerpts } from '../report/excerpt.ts';
import { filesAt, nodeReadOptions } from './files.ts';

export interface AnalyseOptions {
  /** The language of translated messages. English by default. */
  readonly locale?: string;
  /** Threads for parsing. The result does not depend on it. */
  readonly threads?: number;
  /** Globs of files, or of a source map's sources, to read as the app's own code or as libraries whatever they look like. */
  readonly appCode?: readonly string[];
  readonly libraryCode?: readonly string[];
  readonly onProgress?: (progress: Progress) => void;
}

export interface Loaded {
  readonly spec: Spec;
  /** For a report that shows the code around its evidence. Absent for a saved specification. */
  readonly input?: AppInput;
  /** That code, where a saved report held it. */
  readonly excerpts?: Excerpts;
}

/** Analyses an app's files, or opens what was saved from them. A review among the paths is applied. */
export async function readAndAnalyse(
  paths: readonly string[],
  { threads, onProgress, ...choices }: AnalyseOptions,
): Promise<Loaded> {
  const opened = await openInput(await filesAt(paths), { ...nodeReadOptions, onProgress });
  const reviewed = async (spec: Spec): Promise<Spec> =>
    opened.review ? (await import('../review/apply-review.ts')).applyReview(spec, opened.review) : spec;
  if (opened.kind === 'saved') return { spec: await reviewed(opened.spec), excerpts: opened.excerpts };
  const { input } = opened;
  const [{ analyse }, { parserFor }] = await Promise.all([
    import('../engine/analyse.ts'),
    import('./parse-threads.ts'),
  ]);
  const spec = await analyse(input, { ...choices, onProgress, parser: parserFor(input, threads) });
  return { input, spec: await reviewed(spec) };
}

/** The specification of the app at these paths. Throws an `InputError` if they hold none. */
export async function analysePaths(paths: string | readonly string[], options: AnalyseOptions = {}): Promise<Spec> {
  return (await readAndAnalyse(typeof paths === 'string' ? [paths] : paths, options)).spec;
}
