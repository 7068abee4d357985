import { filesFromTexts } from '../../src/engine/input/memory-files.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import { link, type Program } from '../../src/engine/link/program.ts';
import { parseInTurn } from '../../src/engine/syntax/parse/parse-script.ts';
import { readSyntax } from '../../src/engine/syntax/read-syntax.ts';
import { withTemplates } from '../../src/engine/templates/templates.ts';
import type { Files } from '../support/bundlers.ts';

export async function programOf(files: Readonly<Files>): Promise<Program> {
  const input = await readInput(filesFromTexts(files));
  return link(input, await withTemplates(input, await readSyntax(input.scripts, parseInTurn, () => {})));
}
