import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Spec } from '../src/engine/spec/types.ts';
import type { App } from './apps.ts';
import { download } from './download.ts';

export interface Run {
  readonly app: App;
  /** The folder that was read. */
  readonly root: string;
  /** Absent when the command failed. */
  readonly spec?: Spec;
  /** Absent when the specification was a saved one. */
  readonly seconds?: number;
}

/** Undefined when the command failed. */
export function specOfFolder(command: string, root: string): Spec | undefined {
  const run = spawnSync('sh', ['-c', `exec ${command} "$0" --format json`, root], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    timeout: 300_000,
  });
  if (run.status === 0) return JSON.parse(run.stdout) as Spec;
  console.error(
    `${root}: the command failed and scores nothing: ${run.error?.message ?? run.stderr.trim().slice(-300)}`,
  );
  return undefined;
}

/** With a folder for specifications, takes the app's from there, or makes it and saves it there. */
export function runApp(app: App, { command, specs }: { command: string; specs?: string }): Run {
  const root = download(app);
  const saved = specs && join(specs, `${app.id}.json`);
  if (saved && existsSync(saved)) return { app, root, spec: JSON.parse(readFileSync(saved, 'utf8')) as Spec };
  const started = performance.now();
  const spec = specOfFolder(command, root);
  const seconds = (performance.now() - started) / 1000;
  if (spec && saved) {
    mkdirSync(dirname(saved), { recursive: true });
    writeFileSync(saved, JSON.stringify(spec));
  }
  return { app, root, seconds, spec };
}
