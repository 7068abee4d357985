import type { Exchange } from '../types.ts';

/** A recorded call reduced to names and types, before it is known where it stands in the recording. */
export type Summary = Omit<Exchange, 'recording' | 'entry' | 'isStatic'>;
