import type { Site } from '../flow/reading.ts';
import type { Evidence, Gap, Point, Routing, Session, Shell } from '../spec/types.ts';
import { uniqueBy } from '../spec/grouping.ts';

/** A finding, with the places in the code that it stands for. Screens are linked to findings through these. */
export interface Sited<Finding> {
  readonly finding: Finding;
  readonly sites: readonly Site[];
}

/** The parts of a specification that stand beside the findings. */
export interface Sections {
  readonly routing?: Routing;
  readonly shells?: Shell[];
  readonly session?: Session;
}

export interface Extracted<Finding> {
  readonly findings: readonly Sited<Finding>[];
  /** How to read the findings of this app. */
  readonly note?: string;
  /** What the point holds beside its findings, such as the routes' `shells`. */
  readonly sections?: Sections;
}

export function changed<Finding>(
  extracted: Extracted<Finding>,
  change: (finding: Finding) => Finding,
): Extracted<Finding> {
  return { ...extracted, findings: extracted.findings.map((sited) => ({ ...sited, finding: change(sited.finding) })) };
}

export const NOTHING: Extracted<never> = { findings: [] };

/** The gap that is left where working out a point threw. */
export function faultGap(point: Point, error: unknown): Gap {
  const isDepth = error instanceof RangeError;
  const cause = isDepth ? 'the code is nested too deeply' : `a fault in asbuilt (${String(error).slice(0, 120)})`;
  return {
    point,
    cause: isDepth ? 'budget' : 'unreadable',
    reason: `This point could not be worked out in full: ${cause}.`,
    remedy: 'Leave out scripts that are not part of the app, or report the fault.',
    evidence: [],
  };
}

const MOST_EVIDENCE = 6;

export function distinctEvidence(evidence: readonly Evidence[], most = MOST_EVIDENCE): Evidence[] {
  return uniqueBy(evidence, ({ file, line, column }) => `${file} ${line} ${column}`).slice(0, most);
}
