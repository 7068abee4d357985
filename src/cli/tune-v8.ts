// V8's settings are the whole process's, so the command makes them and the library does not.
import { setFlagsFromString } from 'node:v8';
import type { Progress } from '../engine/spec/types.ts';

/** In characters of script. */
const LARGE_INPUT = 100_000_000;

/** A run is short and its hot code is wide, so optimised code is worth more early than perfect. */
export function compileSooner(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}

/**
 * V8 lets its heap grow to several times what is live before it collects, which for a large input is gigabytes.
 * Collecting sooner costs time, so smaller inputs are left alone.
 */
export function fitHeapGrowth({ stage, done, total }: Progress): void {
  if (stage === 'parsing' && done === 0 && total > LARGE_INPUT) setFlagsFromString('--heap-growing-percent=15');
}
