import type { Site } from '../facts/reading.ts';
import type { Evidence, Gap } from '../spec/types.ts';
import { uniqueBy } from '../spec/grouping.ts';

/** A finding, with the places in the code that it stands for. Screens are linked to findings through these. */
export interface Sited<Finding> {
  readonly finding: Finding;
  readonly sites: readonly Site[];
}

export interface Extracted<Finding> {
  readonly findings: readonly Sited<Finding>[];
  readonly gaps: readonly Gap[];
  /** How to read the findings of this app. */
  readonly note?: string;
}

export const NOTHING: Extracted<never> = { findings: [], gaps: [] };

const MOST_EVIDENCE = 6;

export function distinctEvidence(evidence: readonly Evidence[], most = MOST_EVIDENCE): Evidence[] {
  return uniqueBy(evidence, ({ file, line, column }) => `${file} ${line} ${column}`).slice(0, most);
}
