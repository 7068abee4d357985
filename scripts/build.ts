// Builds dist/. With --cli, only what Node runs: no type declarations and no web app.
import { chmodSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { CLI, ROOT } from './paths.ts';
import { runNode } from './run.ts';

const DIST = join(ROOT, 'dist');
const ENTRIES = { cli: 'src/cli/main.ts', index: 'src/index.ts', 'parse-worker': 'src/node/parse-worker.ts' };

/** Chunk names carry a hash, so those of an earlier build would otherwise pile up and be packed. */
function removeEarlierScripts(): void {
  if (!existsSync(DIST)) return;
  for (const name of readdirSync(DIST)) if (name.endsWith('.js')) rmSync(join(DIST, name));
}

async function buildScripts(): Promise<void> {
  removeEarlierScripts();
  await build({
    absWorkingDir: ROOT,
    entryPoints: ENTRIES,
    outdir: DIST,
    // Chunks stand beside the entries, so that `new URL('./parse-worker.js', import.meta.url)` holds in any of them.
    chunkNames: '[name]-[hash]',
    bundle: true,
    splitting: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    // Node has these. Without this, each such literal becomes a `new RegExp` that is compiled at every call.
    supported: { 'regexp-unicode-property-escapes': true },
    logLevel: 'warning',
  });
}

/** esbuild's `banner` would put the line in every chunk. */
function makeExecutable(path: string): void {
  writeFileSync(path, readFileSync(path, 'utf8').replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n'));
  chmodSync(path, 0o755);
}

function buildDeclarations(): void {
  rmSync(join(DIST, 'types'), { recursive: true, force: true });
  runNode('node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.declarations.json');
}

const { values: options } = parseArgs({ options: { cli: { type: 'boolean' } } });

await buildScripts();
makeExecutable(CLI);
if (!options.cli) {
  buildDeclarations();
  runNode('--import', 'tsx', 'scripts/build-web.ts');
}
