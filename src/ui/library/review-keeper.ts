import { applyEdits, inverseOf, type Edit } from '../../review/edit-review.ts';
import { agreeOn, applyProposal, proposalOf, type Proposal } from '../../review/rebase.ts';
import { printReview, type Review } from '../../review/review.ts';
import { messageOf } from '../message-of.ts';
import { describeEdits } from '../model/edit-wording.ts';
import type { EditReview } from '../workbench/bench.ts';
import { Observable } from './observable.ts';
import { DamagedReview, type ReviewStore, type StoredReview } from './review-store.ts';

export interface ReviewState {
  readonly review: Review;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether there are edits that storage does not hold yet. */
  readonly unsaved: boolean;
  /** Why the work is not being kept. */
  readonly problem: string | undefined;
  /** The text of a stored review that cannot be read, and so blocks storing. */
  readonly damaged: string | undefined;
  /** The text of one that was put out of the way. */
  readonly setAside: string | undefined;
}

/** What the user is told above the views. */
export interface Message {
  readonly tone: 'info' | 'problem';
  readonly text: string;
  readonly offer?: { readonly title: string; readonly accept: () => void };
  /** It goes with the next edit. */
  readonly brief?: boolean;
}

interface Step {
  readonly edits: readonly Edit[];
  readonly before: Review;
  readonly after: Review;
  readonly run?: string;
}

const RESTORED = 'This work was deleted or begun again in another tab. The remarks that this tab held were put back.';

function explain(error: unknown): string {
  if (error instanceof DamagedReview) {
    return `The review kept in this browser cannot be read, and is left as it is. ${error.message}`;
  }
  if (error instanceof Error && error.name === 'QuotaExceededError') {
    return 'This browser’s storage is full, so your work is not being kept. Free some space or delete old work.';
  }
  return `This browser is not keeping your work (${messageOf(error)}).`;
}

/** One work's review: shown at once, stored behind, and held in memory for as long as storing fails. */
export class ReviewKeeper {
  readonly state: Observable<ReviewState>;
  readonly message = new Observable<Message | undefined>(undefined);
  /** It has no epoch until storage has first answered. */
  private stored: Pick<StoredReview, 'review'> & Partial<StoredReview>;
  private pending: readonly Proposal[] = [];
  /** `stored` with `pending` applied. */
  private shown: Review;
  private readonly undoSteps: Step[] = [];
  private redoSteps: Step[] = [];
  private failure: Pick<ReviewState, 'problem' | 'damaged'> | undefined;
  private queue = Promise.resolve();

  constructor(
    review: Review,
    private readonly store: ReviewStore,
  ) {
    this.stored = { review };
    this.shown = review;
    this.state = new Observable(this.snapshot());
  }

  readonly edit: EditReview = (edits, run) => {
    const last = this.undoSteps.at(-1);
    // A run ends where another tab wrote, or undoing it would reach back past that tab's words.
    const goesOn =
      run !== undefined && last?.run === run && edits.every((edit) => agreeOn(this.shown, last.after, edit));
    const before = (goesOn ? this.undoSteps.pop()?.before : undefined) ?? this.shown;
    this.undoSteps.push({ edits, before, after: applyEdits(this.shown, edits), run });
    this.redoSteps = [];
    if (this.message.get()?.brief) this.message.set(undefined);
    this.propose({ edits, seen: this.shown });
  };

  readonly undo = (): void => this.reverse(this.undoSteps, this.redoSteps, 'undo');
  readonly redo = (): void => this.reverse(this.redoSteps, this.undoSteps, 'redo');

  /** Stores the work itself, then whatever is waiting. `also` stores what else belongs to it. */
  keep(also?: () => Promise<void>): Promise<void> {
    return this.enqueue(async () => {
      await this.store.keep(this.stored.review);
      await this.exchange().finally(also);
    });
  }

  /** Stores what is waiting, and takes in what other tabs have stored. */
  sync(): Promise<void> {
    return this.enqueue(() => this.exchange());
  }

  /** Puts a damaged stored review out of the way, and stores this tab's in its place. */
  replaceDamaged(): Promise<void> {
    return this.enqueue(async () => {
      await this.store.setAside(this.stored.review);
      await this.exchange();
    });
  }

  private reverse(from: Step[], to: Step[], verb: 'undo' | 'redo'): void {
    const step = from.pop();
    if (!step) return;
    const seen = this.shown;
    const inverse = inverseOf(step.before, step.edits);
    const edits = inverse.filter((edit) => agreeOn(seen, step.after, edit));
    const blocked = inverse.filter((edit) => !edits.includes(edit));
    const text = [
      edits.length > 0 && `${verb === 'undo' ? 'Undid' : 'Redid'} your change to ${describeEdits(edits)}.`,
      blocked.length > 0 &&
        `Did not ${verb} your change to ${describeEdits(blocked)}: another tab has changed it since.`,
    ];
    this.message.set({ tone: 'info', text: text.filter(Boolean).join(' '), brief: true });
    if (edits.length === 0) return this.state.set(this.snapshot());
    to.push({ edits, before: seen, after: applyEdits(seen, edits) });
    this.propose({ edits, seen, yields: true });
  }

  private propose(proposal: Proposal): void {
    this.pending = [...this.pending, proposal];
    this.shown = applyEdits(this.shown, proposal.edits);
    this.state.set(this.snapshot());
    void this.enqueue(async () => (this.pending.length > 0 ? this.exchange() : undefined));
  }

  private async exchange(): Promise<void> {
    const sent = this.pending;
    let restored = false;
    const stored = await this.store.update(({ review, epoch }) => {
      const begunAgain = this.stored.epoch !== undefined && this.stored.epoch !== epoch;
      const whole = begunAgain ? applyProposal(review, proposalOf(this.stored.review)) : review;
      restored = begunAgain && printReview(whole) !== printReview(review);
      return sent.reduce(applyProposal, whole);
    });
    if (!stored) {
      const problem = 'This work was deleted in another tab, so it is no longer being kept.';
      this.failure ??= { problem, damaged: undefined };
      return;
    }
    this.stored = stored;
    this.pending = this.pending.slice(sent.length);
    this.shown = this.pending.reduce(applyProposal, stored.review);
    this.failure = undefined;
    if (restored) this.message.set({ tone: 'info', text: RESTORED });
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    this.queue = this.queue
      .then(task)
      .catch((error: unknown) => {
        this.failure = { problem: explain(error), damaged: error instanceof DamagedReview ? error.text : undefined };
      })
      .then(() => this.state.set(this.snapshot()));
    return this.queue;
  }

  private snapshot(): ReviewState {
    return {
      review: this.shown,
      canUndo: this.undoSteps.length > 0,
      canRedo: this.redoSteps.length > 0,
      unsaved: this.pending.length > 0,
      problem: this.failure?.problem,
      damaged: this.failure?.damaged,
      setAside: this.stored.setAside,
    };
  }
}
