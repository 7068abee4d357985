import type { Bundler, Files } from './bundlers.ts';

export { type SampleVersion, buildSample, sampleSources } from '../../sample/build.ts';

const LIBRARIES = ['react', 'react-dom', 'react-dom/client', 'react-router', 'axios', 'zod', '@tanstack/react-query'];

/** The sample's libraries with every export kept, and no app code. */
export function buildLibrariesOnly(bundler: Bundler): Promise<Files> {
  return bundler.build(LIBRARIES.map((name, index) => `export * as library${index} from '${name}';`).join('\n'));
}
