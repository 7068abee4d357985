import { printReview, sizeOfReview } from '../../review/review.ts';
import type { Work } from '../library/library.ts';
import { download } from './download.ts';

export function saveDamaged({ summary }: Work, text: string): void {
  download(summary.name, 'damaged-review.json', text);
}

/** While the stored review cannot be read, its text is all that there is to save until the user writes more. */
export function saveReview(work: Work): void {
  const { review, damaged } = work.keeper.state.get();
  if (damaged !== undefined && sizeOfReview(review) === 0) return saveDamaged(work, damaged);
  const { kind, format, ...content } = review;
  const app = work.spec.app.name ?? undefined;
  download(work.summary.name, 'review.json', printReview({ kind, format, app, ...content }));
}
