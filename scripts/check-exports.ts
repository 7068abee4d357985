import { Command } from 'commander';
import { chosenApps, LABELLED, UNLABELLED, type App } from '../corpus/apps.ts';
import { runApp } from '../corpus/run-app.ts';
import { checkExports } from './export-checks.ts';
import { CLI } from './paths.ts';
import { printTable } from './table.ts';

const command = new Command('npm run check:exports --')
  .description("Runs real validators on every export of the corpus's apps.")
  .argument('[app...]', 'some of the apps', chosenApps)
  .option('--specs <folder>', 'keep specifications in this folder, and reuse those that are there')
  .parse();
const [chosen = []] = command.processedArgs as [App[]?];
const { specs } = command.opts<{ specs?: string }>();

const rows: string[][] = [];
for (const app of chosen.length > 0 ? chosen : [...LABELLED, ...UNLABELLED]) {
  const { spec } = runApp(app, { command: `"${process.execPath}" "${CLI}"`, specs });
  const checks = spec ? Object.entries(await checkExports(spec)) : [];
  const complaints = checks.flatMap(([name, found]) => found.map((complaint) => `${app.id} ${name}: ${complaint}`));
  for (const complaint of complaints) console.error(complaint);
  if (!spec || complaints.length > 0) process.exitCode = 1;
  rows.push([app.id, ...checks.map(([name, found]) => `${name} ${found.length === 0 ? 'ok' : 'FAILS'}`)]);
}
printTable(rows);
