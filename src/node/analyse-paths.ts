import { analyse } from '../engine/analyse.ts';
import { readInput } from '../engine/input/read-input.ts';
import type { AppInput } from '../engine/input/types.ts';
import type { Progress, Spec } from '../engine/spec/types.ts';
import { filesAt, nodeReadOptions } from './files.ts';
import { parserFor } from './parse-threads.ts';

export interface AnalyseOptions {
  /** The language of translated messages. English by default. */
  readonly locale?: string;
  /** Threads for parsing. The result does not depend on it. */
  readonly threads?: number;
  readonly onProgress?: (progress: Progress) => void;
}

/** The input is returned too, for a report that shows the code around its evidence. */
export async function readAndAnalyse(
  paths: readonly string[],
  { locale, threads, onProgress }: AnalyseOptions,
): Promise<{ input: AppInput; spec: Spec }> {
  const input = await readInput(await filesAt(paths), { ...nodeReadOptions, onProgress });
  return { input, spec: await analyse(input, { locale, onProgress, parser: parserFor(input, threads) }) };
}

/** The specification of the app at these paths. Throws an `InputError` if they hold none. */
export async function analysePaths(paths: string | readonly string[], options: AnalyseOptions = {}): Promise<Spec> {
  return (await readAndAnalyse(typeof paths === 'string' ? [paths] : paths, options)).spec;
}
