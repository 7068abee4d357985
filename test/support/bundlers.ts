export { bundlers, esbuild, vite, webpack } from '../../scripts/bundlers/bundlers.ts';
export type { BuildOptions, Bundler, Files } from '../../scripts/bundlers/types.ts';
