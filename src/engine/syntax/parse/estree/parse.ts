import { type ESTree, type Options, parse } from 'meriyah';
import type { FlatScript, ParseProblem } from '../../flat-script.ts';
import type { Draft } from '../draft.ts';
import { flatten } from '../flatten.ts';
import { draftProgram } from './program.ts';

// `ranges: true` would add an array to every node, for 43% more heap.
const OPTIONS: Options = { ranges: { start: true, end: true }, next: true, webcompat: true, validateRegex: false };

function flatOf(statements: readonly ESTree.Node[], characters: number, draft: Draft): FlatScript {
  return flatten(draft, draftProgram(statements, characters, draft));
}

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

async function recover(source: string, problem: ParseProblem, draft: Draft): Promise<FlatScript> {
  try {
    if (problem.recovered) {
      const loose = await import('acorn-loose');
      const program = loose.parse(withoutCutToken(source, problem), { ecmaVersion: 'latest', sourceType: 'module' });
      return { ...flatOf(program.body as ESTree.Node[], source.length, draft), problem };
    }
  } catch {
    // The tolerant parser gave up too; the problem below stands for both.
  }
  return { ...flatOf([], 0, draft), problem: { ...problem, recovered: false } };
}

/** Parses with meriyah, which knows rare syntax and can name a fault, and after a fault with acorn-loose. */
export async function parseThoroughly(source: string, draft: Draft): Promise<FlatScript> {
  let furthest: ParseProblem | undefined;
  for (const sourceType of ['module', 'commonjs'] as const) {
    try {
      return flatOf(parse(source, { ...OPTIONS, sourceType }).body, source.length, draft);
    } catch (error) {
      const problem = problemOf(error);
      if (!furthest || problem.offset > furthest.offset || !problem.recovered) furthest = problem;
    }
  }
  return recover(source, furthest!, draft);
}
