import { createContext, use, useEffect, useMemo } from 'react';
import type { Spec } from '../../engine/spec/types.ts';
import type { Excerpts } from '../../report/excerpt.ts';
import { rejectedIds, withOwnFindings } from '../../review/apply-review.ts';
import type { Edit } from '../../review/edit-review.ts';
import { EMPTY_REVIEW, type Remark, type Review } from '../../review/review.ts';
import { createCatalogue, type Catalogue, type Entry } from '../../catalogue/catalogue.ts';
import { gapEntries, type GapEntry } from '../model/gaps.ts';

/** Edits that follow each other with the same `run`, such as the keystrokes of one note, are undone together. */
export type EditReview = (edits: readonly Edit[], run?: string) => void;

/** What every view of one specification reads. */
export interface Bench {
  /** With the reviewer's own findings. */
  readonly spec: Spec;
  readonly catalogue: Catalogue;
  readonly gaps: readonly GapEntry[];
  readonly review: Review;
  readonly remarks: ReadonlyMap<string, Remark>;
  readonly excerpts: () => Promise<Excerpts>;
  /** Absent in a report, which is only read. */
  readonly edit: EditReview | undefined;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

/** True while all views are laid out in full for paper. */
export const PrintingContext = createContext(false);

export function useBench(): Bench {
  const bench = use(BenchContext);
  if (!bench) throw new Error('useBench needs a BenchContext.');
  return bench;
}

export function useBenchOf(plain: Spec, review: Review, excerpts: Bench['excerpts'], edit?: EditReview): Bench {
  // Unpacked while the user reads the overview, so that the first finding opens at once.
  useEffect(() => void excerpts().catch(() => undefined), [excerpts]);
  // Compared as text, because each save reads the review back as new objects and the catalogue is costly.
  const rejected = rejectedIds(review);
  const replaced = review.added.flatMap(({ finding: { id } }) =>
    rejected.has(id) ? { id, label: id, status: 'rejected' } : [],
  );
  const own = JSON.stringify({ purpose: review.purpose, added: review.added, remarks: replaced });
  const indexed = useMemo(() => {
    const spec = withOwnFindings(plain, { ...EMPTY_REVIEW, ...(JSON.parse(own) as Partial<Review>) });
    return { spec, catalogue: createCatalogue(spec), gaps: gapEntries(spec) };
  }, [plain, own]);
  return useMemo(() => {
    const remarks = new Map(review.remarks.map((remark) => [remark.id, remark]));
    return { ...indexed, review, remarks, excerpts, edit };
  }, [indexed, review, excerpts, edit]);
}

export type ReviewStatus = 'confirmed' | 'rejected' | 'added' | 'open';

export function statusOf(entry: Entry, remarks: Bench['remarks']): ReviewStatus {
  return entry.finding.review?.status === 'added' ? 'added' : (remarks.get(entry.id)?.status ?? 'open');
}

export function countReviewed(entries: readonly Entry[], remarks: Bench['remarks']): number {
  return entries.filter((entry) => statusOf(entry, remarks) !== 'open').length;
}
