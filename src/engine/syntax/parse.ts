import { type ESTree, type Options, parse } from 'meriyah';
import type { FlatScript, ParseProblem } from './flat-script.ts';
import { flattenProgram } from './flatten-program.ts';

/** Parses many scripts, on as many threads as the host has. The results come in the order of the sources. */
export type Parser = (sources: readonly string[]) => AsyncIterable<FlatScript>;

// `ranges: true` would add an array to every node, for 43% more heap.
const OPTIONS: Options = { ranges: { start: true, end: true }, next: true, webcompat: true, validateRegex: false };

function problemOf(error: unknown): ParseProblem {
  if (error instanceof RangeError) return { message: 'The code is nested too deeply', offset: 0, recovered: false };
  const { description, message, start } = error as { description?: string; message: string; start?: number };
  return { message: description ?? message, offset: start ?? 0, recovered: true };
}

/** The tolerant parser would close a string that was cut short, and so make up a value that the app does not have. */
function withoutCutToken(source: string, { message, offset }: ParseProblem): string {
  const isLast = !source.includes('\n', offset) || /template/i.test(message);
  return /^unterminated/i.test(message) && isLast ? source.slice(0, offset) : source;
}

async function recover(source: string, problem: ParseProblem): Promise<FlatScript> {
  try {
    if (problem.recovered) {
      const loose = await import('acorn-loose');
      const program = loose.parse(withoutCutToken(source, problem), { ecmaVersion: 'latest', sourceType: 'module' });
      return { ...flattenProgram(program.body as ESTree.Node[], source.length), problem };
    }
  } catch {
    // The tolerant parser gave up too; the problem below stands for both.
  }
  return { ...flattenProgram([], 0), problem: { ...problem, recovered: false } };
}

/** Never throws: a script that cannot be read gives what could be recovered, and the problem. */
export async function parseScript(source: string): Promise<FlatScript> {
  let furthest: ParseProblem | undefined;
  for (const sourceType of ['module', 'commonjs'] as const) {
    try {
      return flattenProgram(parse(source, { ...OPTIONS, sourceType }).body, source.length);
    } catch (error) {
      const problem = problemOf(error);
      if (!furthest || problem.offset > furthest.offset || !problem.recovered) furthest = problem;
    }
  }
  return recover(source, furthest!);
}

export async function* parseInTurn(sources: readonly string[]): AsyncIterable<FlatScript> {
  for (const source of sources) yield await parseScript(source);
}
