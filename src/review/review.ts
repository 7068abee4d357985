import type { FindingOf, Point, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';

export const REVIEW_KIND = 'asbuilt-review';
export const REVIEW_FORMAT = 1;

/** The id of the finding that holds the purpose in the reviewer's words. */
export const OWN_PURPOSE_ID = 'purpose:statement own';

/** What a reviewer said of one finding. */
export interface Remark {
  readonly id: string;
  /** What the finding said, so that the remark still makes sense once the finding is gone. */
  readonly label: string;
  readonly status?: 'confirmed' | 'rejected';
  readonly name?: string;
  readonly note?: string;
}

/** A finding with the point that tells its shape. */
export type PointFinding = { [P in Point]: { readonly point: P; readonly finding: FindingOf<P> } }[Point];

export interface Review {
  readonly kind: typeof REVIEW_KIND;
  readonly format: typeof REVIEW_FORMAT;
  /** The name of the app that was reviewed, in a saved file. */
  readonly app?: string;
  /** The app's purpose in the reviewer's words. */
  readonly purpose?: string;
  readonly remarks: readonly Remark[];
  /** The reviewer's own findings. */
  readonly added: readonly PointFinding[];
}

export const EMPTY_REVIEW: Review = { kind: REVIEW_KIND, format: REVIEW_FORMAT, remarks: [], added: [] };

export function sizeOfReview(review: Review): number {
  return review.remarks.length + review.added.length + (review.purpose ? 1 : 0);
}

export function printReview(review: Review): string {
  return `${JSON.stringify(review, null, 2)}\n`;
}

/** Every finding of a specification, in the order of the nine points. */
export function findingsOf(spec: Spec): PointFinding[] {
  return POINTS.flatMap((point) => spec.points[point].findings.map((finding) => ({ point, finding }) as PointFinding));
}
