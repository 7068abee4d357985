import { expect } from 'vitest';
import { analyse } from '../../src/engine/analyse.ts';
import { filesFromTexts } from '../../src/engine/input/memory-files.ts';
import { readInput } from '../../src/engine/input/read-input.ts';
import { UNSETTLED } from '../../src/engine/ledger/ledger.ts';
import type { Spec } from '../../src/engine/spec/types.ts';
import type { Files } from './bundlers.ts';

/** Every app that a test analyses also shows that all its leads were settled. */
export async function specOf(files: Readonly<Files>, options?: Parameters<typeof analyse>[1]): Promise<Spec> {
  const spec = await analyse(await readInput(filesFromTexts(files)), options);
  expect(spec.gaps.filter((gap) => gap.reason === UNSETTLED.reason)).toEqual([]);
  return spec;
}
