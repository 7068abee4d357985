import { relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import { DEFINES } from './defines.ts';
import { writePage } from './page.ts';
import type { Job } from './types.ts';

export async function bundle(job: Job): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: job.root,
    entryPoints: { main: `./${job.entry}` },
    outdir: job.outDir,
    entryNames: 'assets/[name]-[hash]',
    chunkNames: 'assets/[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    loader: { '.js': 'jsx' },
    define: DEFINES,
    sourcemap: job.sourceMaps,
    metafile: true,
    logLevel: 'silent',
  });
  const tags = Object.entries(metafile.outputs)
    .filter(([, output]) => output.entryPoint === job.entry)
    .map(([path]) => relative(job.outDir, resolve(job.root, path)).replaceAll(sep, '/'))
    .map((path) => `<script type="module" src="/${path}"></script>`);
  writePage(job, tags);
}
