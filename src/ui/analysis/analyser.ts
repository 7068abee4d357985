import type { Progress } from '../../engine/spec/types.ts';
import { sizeOfReview } from '../../review/review.ts';
import type { CodeChoices } from '../../worker/protocol.ts';
import type { Library, Work } from '../library/library.ts';
import { Observable } from '../library/observable.ts';
import { takeReview, takeReviewFile } from '../library/take-review.ts';
import { messageOf } from '../message-of.ts';
import { splitReviews } from './review-files.ts';
import { runAnalysis } from './run-analysis.ts';
import { builtAt, rooted, type Source } from './sources.ts';

export type AnalysisState =
  | { readonly state: 'idle' | 'cancelled' }
  | { readonly state: 'running'; readonly label: string; readonly progress: Progress }
  | { readonly state: 'failed'; readonly label: string; readonly message: string }
  /** It ended after the user had left the place that started it. */
  | { readonly state: 'ready'; readonly label: string; readonly id: string };

export interface Job {
  readonly source: Source;
  readonly locale?: string;
  readonly code?: CodeChoices;
  /** The work that these files add to. Its review goes along. */
  readonly extended?: Work;
}

/** Runs one analysis at a time. It goes on while the user looks at other work. */
export class Analyser {
  readonly state = new Observable<AnalysisState>({ state: 'idle' });
  private running: AbortController | undefined;

  constructor(private readonly library: Library) {}

  /** `show` returns false if it could not take the user to the result. */
  start(job: Job, show: (work: Work) => boolean): void {
    this.running?.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    const { label } = job.source;
    this.analyse(job, signal).then(
      (work) => {
        if (signal.aborted) return;
        this.state.set(show(work) ? { state: 'idle' } : { state: 'ready', label, id: work.summary.id });
      },
      (error: unknown) => {
        if (!signal.aborted) this.state.set({ state: 'failed', label, message: messageOf(error) });
      },
    );
  }

  readonly cancel = (): void => {
    this.running?.abort();
    this.state.set({ state: 'cancelled' });
  };

  /** Forgets how the last analysis ended. */
  readonly dismiss = (): void => {
    if (this.state.get().state !== 'running') this.state.set({ state: 'idle' });
  };

  private async analyse({ source, locale, code, extended }: Job, signal: AbortSignal): Promise<Work> {
    const show = (progress: Progress): void => this.state.set({ state: 'running', label: source.label, progress });
    show({ stage: 'reading', done: 0, total: 0 });
    const { files: chosen, reviews } = await splitReviews(await source.files(signal));
    if (chosen.length === 0 && reviews[0]) {
      throw new Error(`${reviews[0].name} is a review. Give it together with its app or its specification.`);
    }
    signal.throwIfAborted();
    const files = rooted(chosen);
    const work = await this.library.add(await runAnalysis({ files, locale, code }, show, signal), {
      source: { ...source, files: () => Promise.resolve(chosen) },
      locale,
      code,
      builtAt: builtAt(files),
    });
    if (extended) await this.carryOver(extended, work);
    for (const { name, review } of reviews) takeReviewFile(work, review, name);
    return work;
  }

  private async carryOver(from: Work, to: Work): Promise<void> {
    if (from.summary.id === to.summary.id) {
      return to.keeper.message.set({ tone: 'info', text: 'The files were read, and the findings are the same.' });
    }
    const { review } = from.keeper.state.get();
    if (sizeOfReview(review) > 0) takeReview(to, review);
    await this.library.settle(to.summary.id, from.summary.id);
  }
}
