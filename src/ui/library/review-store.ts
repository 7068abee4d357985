// What a `ReviewKeeper` needs of storage.
import type { Review } from '../../review/review.ts';

export interface StoredReview {
  readonly review: Review;
  /** New each time that the review is begun, so that a tab can tell a deletion which it did not see. */
  readonly epoch: string;
  /** The text of an earlier review that could not be read. */
  readonly setAside?: string;
}

export type ChangeReview = (stored: StoredReview) => Review;

export interface ReviewStore {
  /** Stores the work with this review, unless it has one already. */
  readonly keep: (review: Review) => Promise<void>;
  /** Changes the latest stored review and returns it, or nothing if the work is not stored. */
  readonly update: (change: ChangeReview) => Promise<StoredReview | undefined>;
  /** If the stored review cannot be read, moves it aside and stores this one. */
  readonly setAside: (review: Review) => Promise<void>;
}

export class DamagedReview extends Error {
  override readonly name = 'DamagedReview';

  constructor(
    readonly text: string,
    cause: Error,
  ) {
    super(cause.message, { cause });
  }
}
