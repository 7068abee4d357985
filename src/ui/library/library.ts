import type { Spec } from '../../engine/spec/types.ts';
import type { Excerpts } from '../../report/excerpt.ts';
import { unpack, type Packed } from '../../report/packing.ts';
import { splitReview } from '../../review/apply-review.ts';
import { findingsOf, sizeOfReview } from '../../review/review.ts';
import type { Analysed } from '../analysis/run-analysis.ts';
import type { Source } from '../analysis/sources.ts';
import { labelOf } from '../model/wording.ts';
import { once } from '../once.ts';
import { Observable } from './observable.ts';
import { ReviewKeeper } from './review-keeper.ts';
import { WorkStorage, type WorkSummary } from './storage.ts';

/** One analysed build and its review. */
export interface Work {
  readonly summary: WorkSummary;
  readonly spec: Spec;
  readonly excerpts: () => Promise<Excerpts>;
  readonly keeper: ReviewKeeper;
  /** Stores it all, or tries again. */
  readonly keep: () => Promise<void>;
}

/** All work: what this tab has open, and what the browser has kept. */
export class Library {
  readonly recent = new Observable<readonly WorkSummary[]>([]);
  private readonly storage = new WorkStorage();
  private readonly open = new Map<string, Work>();

  constructor() {
    this.storage.onChangeElsewhere((id) => {
      void this.open.get(id)?.keeper.sync();
      void this.list();
    });
    void this.list();
  }

  /** Whether closing the tab would lose some of a review. */
  hasUnsavedWork(): boolean {
    return [...this.open.values()].some(({ keeper }) => {
      const { unsaved, problem, review } = keeper.state.get();
      return unsaved || (problem !== undefined && sizeOfReview(review) > 0);
    });
  }

  /** The same findings have the same id, so a build that is read again meets its review again. */
  async add({ id, json, excerpts }: Analysed, { label, sample }: Source): Promise<Work> {
    const spec = JSON.parse(json) as Spec;
    const findings = findingsOf(spec).length;
    const summary = {
      id,
      name: spec.app.name ?? label,
      source: label,
      sample,
      findings,
      remarks: 0,
      changedAt: Date.now(),
    };
    const earlier = this.open.get(id);
    const packed = async (): Promise<Packed | undefined> => (await excerpts) ?? this.storedExcerpts(id);
    const work = this.assemble(summary, json, spec, packed, earlier?.keeper);
    await work.keeper.keep();
    void work.keep();
    return work;
  }

  peek(id: string): Work | undefined {
    return this.open.get(id);
  }

  async load(id: string): Promise<Work | undefined> {
    if (this.open.has(id)) return this.open.get(id);
    const [summary, json] = await Promise.all([this.storage.get('summaries', id), this.storage.get('specs', id)]);
    if (!summary || json === undefined) return undefined;
    const work =
      this.open.get(id) ?? this.assemble(summary, json, JSON.parse(json) as Spec, () => this.storedExcerpts(id));
    await work.keeper.sync();
    return work;
  }

  async remove(id: string): Promise<void> {
    await this.storage.remove(id);
    this.open.delete(id);
    await this.list();
  }

  /** Work that could not be stored is listed too, for as long as this tab holds it. */
  async list(): Promise<void> {
    const stored = await this.storage.summaries().catch(() => []);
    const unkept = [...this.open.values()]
      .map(({ summary }) => summary)
      .filter(({ id }) => !stored.some((other) => other.id === id));
    this.recent.set([...unkept, ...stored]);
  }

  private storedExcerpts(id: string): Promise<Packed | undefined> {
    return this.storage.get('excerpts', id).catch(() => undefined);
  }

  private assemble(
    summary: WorkSummary,
    json: string,
    saved: Spec,
    loadPacked: () => Promise<Packed | undefined>,
    earlier?: ReviewKeeper,
  ): Work {
    const { id } = summary;
    const { spec, review } = splitReview(saved, labelOf);
    const packed = once(loadPacked);
    const keeper =
      earlier ??
      new ReviewKeeper(review, {
        keep: (first) => this.storage.keep({ ...summary, changedAt: Date.now() }, json, first),
        edit: (edits) => this.storage.editReview(id, edits),
      });
    const work: Work = {
      summary,
      spec,
      keeper,
      excerpts: once(async () => {
        const bytes = await packed();
        return bytes ? unpack<Excerpts>(bytes) : {};
      }),
      keep: async () => {
        const bytes = await packed();
        if (this.open.has(id)) await keeper.keep(bytes && (() => this.storage.keepExcerpts(id, bytes)));
        await this.list();
      },
    };
    this.open.set(id, work);
    return work;
  }
}
