// Three real production builds of the same sources. Each tool is loaded only when the cache has no answer.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder, writeFolder } from '../folders.ts';
import { CACHE } from '../paths.ts';
import { cached } from './cache.ts';
import { entryOfPage } from './page.ts';
import type { Bundler, Files, Tool } from './types.ts';

const PUBLIC = 'public/';

function entryOf(sources: Files): string {
  const scripts = Object.keys(sources).filter((path) => /\.[cm]?[jt]sx?$/.test(path) && !path.startsWith(PUBLIC));
  const named = (name: string): string | undefined =>
    scripts.find((path) => new RegExp(`^(src/)?${name}\\.`).test(path));
  const entry = entryOfPage(sources['index.html'] ?? '') ?? named('main') ?? named('index') ?? scripts[0];
  if (entry === undefined) throw new Error('The sources hold no script to start from.');
  return entry;
}

function publicFiles(sources: Files): Files {
  const copied = Object.entries(sources).filter(([path]) => path.startsWith(PUBLIC));
  return Object.fromEntries(copied.map(([path, text]) => [path.slice(PUBLIC.length), text]));
}

async function runTool(tool: Tool, sources: Files, sourceMaps: boolean): Promise<Files> {
  // Inside the project, so that the sources find its node_modules.
  mkdirSync(CACHE, { recursive: true });
  const root = mkdtempSync(join(CACHE, 'sources-'));
  try {
    // Its own manifest keeps the project's `"type": "module"`, and so webpack's strict resolving, from applying.
    writeFolder(root, { 'package.json': '{}', 'tsconfig.json': '{}', ...sources });
    const outDir = join(root, 'dist');
    await tool.bundle({ root, entry: entryOf(sources), page: sources['index.html'], outDir, sourceMaps });
    return { ...readFolder(outDir), ...publicFiles(sources) };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function bundler(name: string, load: () => Promise<Tool>): Bundler {
  return {
    name,
    build(sources, { sourceMaps = false } = {}) {
      const files = typeof sources === 'string' ? { 'main.jsx': sources } : sources;
      return cached([name, files, sourceMaps], async () => runTool(await load(), files, sourceMaps));
    },
  };
}

export const vite = bundler('vite', () => import('./vite.ts'));
export const webpack = bundler('webpack', () => import('./webpack.ts'));
export const esbuild = bundler('esbuild', () => import('./esbuild.ts'));

export const bundlers: readonly Bundler[] = [vite, webpack, esbuild];
