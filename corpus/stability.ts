// Rebuilds each app in ways that keep its meaning, and counts the findings that keep their ids. See README.md.
import { Command } from 'commander';
import { transformSync } from 'esbuild';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listFiles } from '../scripts/folders.ts';
import { printTable } from '../scripts/table.ts';
import type { Spec } from '../src/engine/spec/types.ts';
import { POINTS } from '../src/engine/spec/vocabulary.ts';
import { chosenApps, LABELLED, type App } from './apps.ts';
import { runApp, specOfFolder } from './run-app.ts';

const COMMAND = 'node dist/cli.js';

const reprinted = (code: string, options: Parameters<typeof transformSync>[1]): string =>
  transformSync(code, { logLevel: 'silent', supported: { 'dynamic-import': true, 'import-meta': true }, ...options })
    .code;

/** Only a script that declares nothing for others can stand in a function. */
const canBeWrapped = (code: string): boolean =>
  /^(?:\/\*[^]*?\*\/|\s|"use strict";)*[(!]/.test(code) && !/\b(?:import|export)\s*[{*]/.test(code);

/** Each gives the files that stand for a script. */
const REBUILDS: Record<string, (path: string, code: string) => Record<string, string>> = {
  lowered: (path, code) => ({ [path]: reprinted(code, { target: 'es2016', minifyWhitespace: true }) }),
  pretty: (path, code) => ({ [path]: reprinted(code, {}) }),
  twins: (path, code) =>
    path.endsWith('.min.js') ? {} : { [path.replace(/\.js$/, '.min.js')]: reprinted(code, { minify: true }) },
  wrapped: (path, code) => (canBeWrapped(code) ? { [path]: `(function(){${code}\n}).call(this);` } : {}),
};

const idsOf = (spec: Spec | undefined): string[] =>
  POINTS.flatMap((point) => spec?.points[point].findings.map(({ id }) => id) ?? []);

const isMap = (path: string): boolean => path.endsWith('.map');

/** Source maps are left out, since they do not fit rewritten code. */
function idsAfter(root: string, rebuild: (typeof REBUILDS)[string]): string[] {
  const copy = mkdtempSync(join(tmpdir(), 'asbuilt-rebuilt-'));
  try {
    cpSync(root, copy, { recursive: true, filter: (path) => !isMap(path) });
    for (const path of listFiles(copy).filter((one) => one.endsWith('.js'))) {
      try {
        const files = rebuild(path, readFileSync(join(copy, path), 'utf8'));
        for (const [name, code] of Object.entries(files)) writeFileSync(join(copy, name), code);
      } catch {
        // What cannot be lowered, such as a top-level `await`, stays as it is.
      }
    }
    return idsOf(specOfFolder(COMMAND, copy));
  } finally {
    rmSync(copy, { recursive: true });
  }
}

function keptPercent(before: readonly string[], after: readonly string[]): string {
  const kept = new Set(after);
  return ((100 * before.filter((id) => kept.has(id)).length) / before.length).toFixed(1);
}

const program = new Command('npm run corpus:stability --')
  .argument('[app...]', 'only these apps', chosenApps)
  .option('--specs <folder>', 'reuse the specifications of the apps as they are')
  .parse();
const [chosen = []] = program.processedArgs as [App[]?];
const rows = (chosen.length > 0 ? chosen : LABELLED).map((app) => {
  const { root, spec } = runApp(app, { command: COMMAND, ...program.opts() });
  const hasMaps = listFiles(root).some(isMap);
  const bare = hasMaps ? idsAfter(root, () => ({})) : idsOf(spec);
  return [
    app.id,
    ...Object.values(REBUILDS).map((rebuild) => keptPercent(bare, idsAfter(root, rebuild))),
    hasMaps ? keptPercent(idsOf(spec), bare) : '-',
  ];
});
printTable([['% of ids kept', ...Object.keys(REBUILDS), 'maps removed'], ...rows]);
