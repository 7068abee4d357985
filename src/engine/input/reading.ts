import type { Evidence, Gap, GapCause } from '../spec/types.ts';
import { LIMITS, type Limits } from './limits.ts';
import type { ReadOptions } from './types.ts';

/** One run of `readInput`: its settings, and what it has to tell the user. */
export interface Reading extends Omit<ReadOptions, 'limits'> {
  readonly limits: Limits;
  readonly notes: string[];
  readonly gaps: Gap[];
}

export function startReading(options: ReadOptions): Reading {
  return { ...options, limits: { ...LIMITS, ...options.limits }, notes: [], gaps: [] };
}

/** What is wrong with the input can hide findings of any point. */
export function inputGap(cause: GapCause, at: Evidence | string, reason: string, remedy: string): Gap {
  return { point: null, cause, reason, remedy, evidence: [typeof at === 'string' ? { file: at } : at] };
}
