// Runs the product on the corpus, and scores it or draws findings to read. See README.md.
import { Command, Option } from 'commander';
import { wholeNumber } from '../scripts/whole-number.ts';
import type { Point } from '../src/engine/spec/types.ts';
import { POINTS } from '../src/engine/spec/vocabulary.ts';
import { type App, LABELLED, UNLABELLED, chosenApps } from './apps.ts';
import { printDraw } from './print-draw.ts';
import { runApp } from './run-app.ts';
import { printScores } from './score.ts';

interface Options {
  readonly command: string;
  readonly specs?: string;
  readonly unlabelled?: boolean;
  readonly verbose?: boolean;
  readonly json?: boolean;
  readonly draw?: Point | 'screens';
  readonly seed: string;
  readonly count?: number;
  readonly context: number;
}

const program = new Command('npm run corpus --')
  .argument('[app...]', 'only these apps', chosenApps)
  .option('--unlabelled', 'use the apps without labels')
  .option('--command <command>', 'what to run on each app', 'node dist/cli.js')
  .option('--specs <folder>', 'reuse the specifications saved there, and save there those that are missing')
  .option('-v, --verbose', 'list each miss and false finding')
  .option('--json', 'print the scores as JSON')
  .addOption(new Option('--draw <point>', 'print findings drawn at random').choices([...POINTS, 'screens']))
  .option('--seed <seed>', 'the same seed gives the same draw', '1')
  .option('--count <count>', 'how many to draw (default: 30 findings or 10 screens)', wholeNumber)
  .option('--context <characters>', 'code shown on each side of a quotation', wholeNumber, 120)
  .parse();

const options = program.opts<Options>();
const [chosen = []] = program.processedArgs as [App[]?];
const everyApp = options.unlabelled ? UNLABELLED : LABELLED;
const runs = (chosen.length > 0 ? chosen : everyApp).map((app) => runApp(app, options));

if (options.draw)
  printDraw(runs, options.draw, { ...options, count: options.count ?? (options.draw === 'screens' ? 10 : 30) });
else printScores(runs, options);
process.exitCode = runs.every((run) => run.spec) ? 0 : 1;
