import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '../scripts/folders.ts';
import { CLI, ROOT } from '../scripts/paths.ts';
import type { Spec } from '../src/engine/spec/types.ts';

export interface Measurement {
  readonly seconds: number;
  readonly peakMegabytes: number;
  /** Milliseconds by stage, where the process reports them. */
  readonly stages: Readonly<Record<string, number>>;
  readonly output: string;
}

export interface Comparison {
  readonly name: string;
  readonly scriptMegabytes: number;
  /** How much script the specification says that it read. */
  readonly characters: number;
  readonly floor: Measurement;
  readonly cli: Measurement;
}

export const isScript = (path: string): boolean => /\.[cm]?js$/.test(path);

function measure(...args: readonly string[]): Measurement {
  const started = performance.now();
  const run = spawnSync(process.execPath, ['--require', join(ROOT, 'bench/report-memory.cjs'), ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    env: { ...process.env, ASBUILT_TIMINGS: '1' },
  });
  const seconds = (performance.now() - started) / 1000;
  if (run.status !== 0) throw new Error(`${args.join(' ')} failed: ${run.error?.message ?? run.signal ?? run.stderr}`);
  return {
    seconds,
    peakMegabytes: (Number(/^peak-kilobytes (\d+)$/m.exec(run.stderr)?.[1]) * 1024) / 1e6,
    stages: JSON.parse(/^stages (\{.*\})$/m.exec(run.stderr)?.[1] ?? '{}') as Record<string, number>,
    output: run.stdout,
  };
}

/** The run of median time, with the highest memory of any run. */
function typical(runs: readonly Measurement[]): Measurement {
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  if (!median) throw new Error('Nothing was measured.');
  return { ...median, peakMegabytes: Math.max(...runs.map((run) => run.peakMegabytes)) };
}

/** Runs the floor and the CLI in turn, so that a change in the machine's load falls on both. */
export function compareWithFloor(name: string, root: string, runs: number): Comparison {
  const pairs = Array.from({ length: runs }, () => ({
    floor: measure(join(ROOT, 'bench/floor.mjs'), root),
    cli: measure(CLI, root, '--format', 'json'),
  }));
  const cli = typical(pairs.map((pair) => pair.cli));
  const bytes = listFiles(root)
    .filter(isScript)
    .reduce((sum, path) => sum + statSync(join(root, path)).size, 0);
  const { characters } = (JSON.parse(cli.output) as Spec).input;
  return { name, scriptMegabytes: bytes / 1e6, characters, floor: typical(pairs.map((pair) => pair.floor)), cli };
}
