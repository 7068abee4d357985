import { decodeSavedFile } from '../../export/saved-spec-text.ts';
import { parseReview } from '../../review/parse-review.ts';
import { REVIEW_KIND, type Review } from '../../review/review.ts';
import type { GivenFile } from '../../worker/protocol.ts';
import { messageOf } from '../message-of.ts';

const HEAD_BYTES = 256;

export interface ReviewFile {
  readonly name: string;
  readonly review: Review;
}

async function isReview({ path, blob }: GivenFile): Promise<boolean> {
  if (path.includes('/')) return false;
  const head = await decodeSavedFile(blob.slice(0, HEAD_BYTES));
  return /^\s*\{/.test(head) && head.includes(`"${REVIEW_KIND}"`);
}

/** Sets apart the reviews among what the user gave. A damaged one is refused before the user has waited for the analysis. */
export async function splitReviews(
  given: readonly GivenFile[],
): Promise<{ files: GivenFile[]; reviews: ReviewFile[] }> {
  const files: GivenFile[] = [];
  const reviews: ReviewFile[] = [];
  for (const file of given) {
    if (!(await isReview(file))) {
      files.push(file);
      continue;
    }
    try {
      reviews.push({ name: file.path, review: parseReview(await decodeSavedFile(file.blob)) });
    } catch (cause) {
      throw new Error(`${file.path} was not opened. ${messageOf(cause)}`, { cause });
    }
  }
  return { files, reviews };
}
