import { analyse } from '../../src/engine/analyse.ts';
import { filesFromTexts } from '../../src/engine/input/memory-files.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import type { Spec } from '../../src/engine/spec/types.ts';
import type { Files } from './bundlers.ts';

export async function specOf(files: Readonly<Files>, options?: Parameters<typeof analyse>[1]): Promise<Spec> {
  return analyse(await readInput(filesFromTexts(files)), options);
}
