import type { FlatScript } from '../flat-script.ts';
import { Draft } from './draft.ts';
import { flatten } from './flatten.ts';
import { readProgram } from './quick/program.ts';

/** Parses many scripts, on as many threads as the host has. The results come in the order of the sources. */
export type Parser = (sources: readonly string[]) => AsyncIterable<FlatScript>;

/**
 * Never throws: a script that cannot be read gives what could be recovered, and the problem.
 * Passing the same draft for many scripts saves memory.
 */
export async function parseScript(source: string, draft = new Draft()): Promise<FlatScript> {
  try {
    return flatten(draft, readProgram(source, draft));
  } catch {
    const { parseThoroughly } = await import('./estree/parse.ts');
    return parseThoroughly(source, draft);
  }
}

export async function* parseInTurn(sources: readonly string[]): AsyncIterable<FlatScript> {
  const draft = new Draft(sources);
  for (const source of sources) yield await parseScript(source, draft);
}
