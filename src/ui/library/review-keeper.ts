import { applyEdits, inverseOf, type Edit } from '../../review/edit-review.ts';
import { ReviewError } from '../../review/parse-review.ts';
import type { Review } from '../../review/review.ts';
import { messageOf } from '../message-of.ts';
import type { EditReview } from '../workbench/bench.ts';
import { Observable } from './observable.ts';

export interface ReviewState {
  readonly review: Review;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether there are edits that storage does not hold yet. */
  readonly unsaved: boolean;
  /** Why the work is not being kept. */
  readonly problem: string | undefined;
}

export interface ReviewStore {
  /** Stores the work with this review, unless it has one already. */
  readonly keep: (review: Review) => Promise<void>;
  /** Applies edits to the stored review and returns it, or nothing if the work is not stored. */
  readonly edit: (edits: readonly Edit[]) => Promise<Review | undefined>;
}

interface Step {
  readonly edits: readonly Edit[];
  readonly run?: string;
}

function explain(error: unknown): string {
  if (error instanceof ReviewError)
    return `The review kept in this browser cannot be read, and is left as it is. ${error.message}`;
  if (error instanceof Error && error.name === 'QuotaExceededError') {
    return 'This browser’s storage is full, so your work is not being kept. Free some space or delete old work.';
  }
  return `This browser is not keeping your work (${messageOf(error)}).`;
}

/** One work's review: shown at once, stored behind, and held in memory for as long as storing fails. */
export class ReviewKeeper {
  readonly state: Observable<ReviewState>;
  private pending: readonly Edit[] = [];
  private readonly undoSteps: Step[] = [];
  private redoSteps: Step[] = [];
  private problem: string | undefined;
  private queue = Promise.resolve();

  constructor(
    private stored: Review,
    private readonly store: ReviewStore,
  ) {
    this.state = new Observable(this.snapshot());
  }

  readonly edit: EditReview = (edits, run) => {
    if (!run || this.undoSteps.at(-1)?.run !== run)
      this.undoSteps.push({ edits: inverseOf(this.state.get().review, edits), run });
    this.redoSteps = [];
    this.apply(edits);
  };

  readonly undo = (): void => this.replay(this.undoSteps, this.redoSteps);
  readonly redo = (): void => this.replay(this.redoSteps, this.undoSteps);

  /** Stores the work itself, then whatever is waiting. `also` stores what else belongs to it. */
  keep(also?: () => Promise<void>): Promise<void> {
    return this.enqueue(async () => {
      await this.store.keep(this.stored);
      await this.exchange();
      await also?.();
    });
  }

  /** Stores what is waiting, and takes in what other tabs have stored. */
  sync(): Promise<void> {
    return this.enqueue(() => this.exchange());
  }

  private replay(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ edits: inverseOf(this.state.get().review, step.edits) });
    this.apply(step.edits);
  }

  private apply(edits: readonly Edit[]): void {
    this.pending = [...this.pending, ...edits];
    this.state.set(this.snapshot());
    void this.enqueue(async () => (this.pending.length > 0 ? this.exchange() : undefined));
  }

  private async exchange(): Promise<void> {
    const sent = this.pending;
    const review = await this.store.edit(sent);
    if (!review) {
      this.problem ??= 'This work was deleted in another tab, so it is no longer being kept.';
      return;
    }
    this.stored = review;
    this.pending = this.pending.slice(sent.length);
    this.problem = undefined;
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(task)
      .catch((error: unknown) => void (this.problem = explain(error)))
      .then(() => this.state.set(this.snapshot()));
    return this.queue;
  }

  private snapshot(): ReviewState {
    return {
      review: applyEdits(this.stored, this.pending),
      canUndo: this.undoSteps.length > 0,
      canRedo: this.redoSteps.length > 0,
      unsaved: this.pending.length > 0,
      problem: this.problem,
    };
  }
}
