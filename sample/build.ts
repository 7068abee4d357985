import { join } from 'node:path';
import type { BuildOptions, Bundler, Files } from '../scripts/bundlers/types.ts';
import { readFolder } from '../scripts/folders.ts';
import { ROOT } from '../scripts/paths.ts';

export type SampleVersion = 1 | 2;

export function sampleSources(version: SampleVersion = 1): Files {
  const overlay = version === 2 ? readFolder(join(ROOT, 'sample/version-2')) : {};
  return { ...readFolder(join(ROOT, 'sample/app')), ...overlay };
}

/** All that a web server would serve of the sample app. */
export function buildSample(bundler: Bundler, version: SampleVersion = 1, options?: BuildOptions): Promise<Files> {
  return bundler.build(sampleSources(version), options);
}
