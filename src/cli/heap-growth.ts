import { setFlagsFromString } from 'node:v8';
import type { Progress } from '../engine/spec/types.ts';

/** In characters of script. */
const LARGE_INPUT = 100_000_000;

/**
 * V8 lets its heap grow to several times what is live before it collects, which for a large input is gigabytes.
 * Collecting sooner costs time, so smaller inputs are left alone. The setting is the process's: only the command makes it.
 */
export function fitHeapGrowth({ stage, done, total }: Progress): void {
  if (stage === 'parsing' && done === 0 && total > LARGE_INPUT) setFlagsFromString('--heap-growing-percent=15');
}
