import type { Spec } from '../engine/spec/types.ts';
import type { PartOptions } from '../export/select-part.ts';
import { applyReview } from '../review/apply-review.ts';
import type { Review } from '../review/review.ts';
import { diff } from './diff.ts';
import type { SpecDiff } from './types.ts';

/** The review is applied to both sides, so that nothing the reviewer did counts as a change. */
export function diffReviewed(before: Spec, after: Spec, review: Review | undefined, options?: PartOptions): SpecDiff {
  return review ? diff(applyReview(before, review), applyReview(after, review), options) : diff(before, after, options);
}
