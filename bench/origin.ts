// Measures how well app code is told from library code: `tsx bench/origin.ts DIR...`.
// Each app is classified with its source maps hidden, and the result is compared with what the maps say.
import { readInput } from '../src/engine/input/read-input.ts';
import { link, type Program } from '../src/engine/link/program.ts';
import { classify, type Origin } from '../src/engine/origin/origins.ts';
import { isDependencyPath, sourcesOf } from '../src/engine/origin/mapped-sources.ts';
import { parseInTurn } from '../src/engine/syntax/parse/parse-script.ts';
import { readSyntax } from '../src/engine/syntax/read-syntax.ts';
import { filesAt } from '../src/node/files.ts';

type Tally = Record<Origin, number>;

function shares(tally: Tally): string {
  const total = tally.app + tally.library + tally.undecided;
  const parts = Object.entries(tally).map(([origin, nodes]) => `${((100 * nodes) / total).toFixed(1)}% ${origin}`);
  return `${total} nodes: ${parts.join(', ')}`;
}

function measure(program: Program): string[] {
  const started = performance.now();
  const origins = classify({ ...program, input: { ...program.input, hasSourceMap: () => false } });
  const lines = [`classified in ${Math.round(performance.now() - started)} ms`];
  const { units } = origins;
  const own: Tally = { app: 0, undecided: 0, library: 0 };
  const dependencies: Tally = { ...own };
  for (const root of program.tree.programs) {
    for (const [unit, source] of sourcesOf(program, units, root)) {
      (isDependencyPath(source) ? dependencies : own)[origins.of(units.root(unit))] += units.size(unit);
    }
  }
  if (dependencies.library === 0) return [...lines, 'no source maps to compare with'];
  return [...lines, `own sources, ${shares(own)}`, `dependencies, ${shares(dependencies)}`];
}

for (const folder of process.argv.slice(2)) {
  const input = await readInput(await filesAt([folder]));
  const program = link(input, await readSyntax(input.scripts, parseInTurn, () => {}));
  process.stdout.write(`${[folder, ...measure(program)].join('\n  ')}\n`);
}
