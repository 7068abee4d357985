// Times the CLI's whole process beside the floor: a bare parse of the same files on one thread.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { type App, LABELLED, appNamed, chosenApps } from '../corpus/apps.ts';
import { download } from '../corpus/download.ts';
import { runNode } from '../scripts/run.ts';
import { printTable } from '../scripts/table.ts';
import { wholeNumber } from '../scripts/whole-number.ts';
import { type Comparison, compareWithFloor } from './measure.ts';
import { writeScaleCase } from './scale-case.ts';

const LARGEST = appNamed('n8n');
const COPIES = 10;

function printComparisons(comparisons: readonly Comparison[]): void {
  printTable([
    ['app', 'script MB', 'floor s', 'asbuilt s', 'x floor', 'floor peak MB', 'asbuilt peak MB'],
    ...comparisons.map(({ name, scriptMegabytes, floor, cli }) => [
      name,
      scriptMegabytes.toFixed(1),
      floor.seconds.toFixed(2),
      cli.seconds.toFixed(2),
      (cli.seconds / floor.seconds).toFixed(2),
      floor.peakMegabytes.toFixed(0),
      cli.peakMegabytes.toFixed(0),
    ]),
  ]);
  const stages = [...new Set(comparisons.flatMap(({ cli }) => Object.keys(cli.stages)))];
  console.log('\nMilliseconds by stage');
  printTable([
    ['app', ...stages],
    ...comparisons.map(({ name, cli }) => [name, ...stages.map((stage) => cli.stages[stage]?.toFixed(0) ?? '-')]),
  ]);
}

function benchChromium(folder: string, runs: number): void {
  runNode('--import', 'tsx', 'scripts/build.ts');
  runNode('--import', 'tsx', 'bench/ui.ts', folder, String(runs));
}

function benchScale(runs: number, chromium: boolean): void {
  const root = download(LARGEST);
  const folder = mkdtempSync(join(tmpdir(), 'asbuilt-scale-'));
  try {
    writeScaleCase(root, folder, COPIES);
    const once = compareWithFloor(LARGEST.id, root, runs);
    const scaled = compareWithFloor(`${LARGEST.id} x${COPIES}`, folder, runs);
    printComparisons([once, scaled]);
    const read = scaled.characters / once.characters;
    const time = scaled.cli.seconds / once.cli.seconds;
    console.log(`\n${read.toFixed(1)} times the script took ${time.toFixed(1)} times as long.`);
    if (read < 0.99 * COPIES) throw new Error('Part of the scale case was not read, so these figures do not count.');
    if (chromium) benchChromium(folder, runs);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const program = new Command('npm run bench --')
  .argument('[app...]', 'only these corpus apps', chosenApps)
  .option('--runs <count>', 'runs of each; the median time and the highest memory are shown', wholeNumber, 3)
  .option('--scale', `in place of the corpus, ${LARGEST.id} and ${COPIES} altered copies of it`)
  .option('--chromium', `also time ${LARGEST.id}, or its copies, in the web app`)
  .parse();
const { runs, scale, chromium = false } = program.opts<{ runs: number; scale?: boolean; chromium?: boolean }>();
const [chosen = []] = program.processedArgs as [App[]?];

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, runs: ${runs}\n`);
if (scale) benchScale(runs, chromium);
else {
  printComparisons((chosen.length > 0 ? chosen : LABELLED).map((app) => compareWithFloor(app.id, download(app), runs)));
  if (chromium) benchChromium(download(LARGEST), runs);
}
