// The parts of a review that do not stand beside a finding of this build.
import type { Spec } from '../engine/spec/types.ts';
import { rejectedIds } from './apply-review.ts';
import { findingsOf, OWN_PURPOSE_ID, type PointFinding, type Remark, type Review } from './review.ts';

export interface Strays {
  /** Remarks on findings that this build does not have. */
  readonly orphans: readonly Remark[];
  /** Rejections that were applied before the specification was saved. */
  readonly leftOut: readonly Remark[];
  /** Own findings that the code shows too, and that have given way to it. */
  readonly overtaken: readonly PointFinding[];
}

export function straysOf(spec: Spec, review: Review): Strays {
  const shown = new Set(
    findingsOf(spec).flatMap(({ finding }) => (finding.review?.status === 'added' ? [] : finding.id)),
  );
  const own = new Set([
    ...review.added.map(({ finding }) => finding.id),
    ...(review.purpose?.trim() ? [OWN_PURPOSE_ID] : []),
  ]);
  const applied = new Set(spec.review?.rejections?.map(({ id }) => id));
  const rejected = rejectedIds(review);
  const loose = review.remarks.filter(({ id }) => !shown.has(id) && !own.has(id));
  return {
    orphans: loose.filter(({ id }) => !applied.has(id)),
    leftOut: loose.filter(({ id }) => applied.has(id)),
    overtaken: review.added.filter(({ finding: { id } }) => shown.has(id) && !rejected.has(id)),
  };
}
