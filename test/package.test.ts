// Reads dist/, which `npm test` builds first. `npm run check:package` goes on to install the package.
import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { listFiles } from '../scripts/folders.ts';
import { strayFiles } from '../scripts/package-contents.ts';
import { CLI, ROOT } from '../scripts/paths.ts';

test('every file that the manifest names is built', () => {
  const named = [...Object.values(manifest.bin), ...Object.values(manifest.exports['.'])];
  expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('the command can be run by a shell', () => {
  expect(readFileSync(CLI, 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
});

test('the build imports every runtime dependency, and no other package', async () => {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['dist/*.js'],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    metafile: true,
  });
  const imported = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ external, path }) => external && !isBuiltin(path) && path !== '<runtime>')
    .map(({ path }) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
  expect(new Set(imported)).toEqual(new Set(Object.keys(manifest.dependencies)));
});

test('the build holds no stray file', () => {
  expect(strayFiles(listFiles(join(ROOT, 'dist')).map((path) => `dist/${path}`))).toEqual([]);
  expect(strayFiles(['dist/cli.js.map', 'src/index.ts'])).toHaveLength(2);
});
