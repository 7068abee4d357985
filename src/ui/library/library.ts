import type { Spec } from '../../engine/spec/types.ts';
import type { Excerpts } from '../../report/excerpt.ts';
import { unpack, type Packed } from '../../report/packing.ts';
import { splitReview } from '../../review/apply-review.ts';
import { findingsOf, sizeOfReview } from '../../review/review.ts';
import type { Analysed } from '../analysis/run-analysis.ts';
import type { Source } from '../analysis/sources.ts';
import { labelOf } from '../../catalogue/wording.ts';
import type { CodeChoices } from '../../worker/protocol.ts';
import { once } from '../once.ts';
import { Observable } from './observable.ts';
import { ReviewKeeper } from './review-keeper.ts';
import { WorkStorage } from './storage.ts';
import type { WorkDetails, WorkSummary } from './summary.ts';

/** One analysed build and its review. */
export interface Work {
  /** As it was when opened. `Library.recent` has the latest. */
  readonly summary: WorkSummary;
  /** The files that it was read from, for as long as the tab that read them lasts. */
  readonly source?: Source;
  readonly spec: Spec;
  readonly excerpts: () => Promise<Excerpts>;
  readonly keeper: ReviewKeeper;
  /** Stores it all, or tries again. */
  readonly keep: () => Promise<void>;
}

export interface ListedWork extends WorkSummary {
  /** False if only this tab holds it. */
  readonly kept: boolean;
}

export interface Origin {
  readonly source: Source;
  readonly locale?: string;
  readonly code?: CodeChoices;
  readonly builtAt?: number;
}

/** All work: what this tab has open, and what the browser has kept. */
export class Library {
  readonly recent = new Observable<readonly ListedWork[]>([]);
  private readonly storage = new WorkStorage();
  private readonly open = new Map<string, Work>();
  /** The latest summary of each open work, for when storage no longer has it. */
  private readonly known = new Map<string, WorkSummary>();
  private storingExcerpts = 0;
  private listings = 0;

  constructor() {
    this.storage.onChangeElsewhere((id) => {
      void this.open.get(id)?.keeper.sync();
      void this.list();
    });
    void this.list();
  }

  /** Whether closing the tab would lose some of a review, or code excerpts that are still being cut. */
  hasUnsavedWork(): boolean {
    if (this.storingExcerpts > 0) return true;
    return [...this.open.values()].some(({ keeper }) => {
      const { unsaved, problem, review } = keeper.state.get();
      return unsaved || (problem !== undefined && sizeOfReview(review) > 0);
    });
  }

  /** The same findings have the same id, so a build that is read again meets its review again. */
  async add({ id, json, excerpts }: Analysed, { source, locale, code, builtAt }: Origin): Promise<Work> {
    const { label, sample } = source;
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
      firstReadAt: Date.now(),
      builtAt,
      locale,
      code,
    };
    const earlier = this.open.get(id);
    const packed = async (): Promise<Packed | undefined> => (await excerpts) ?? this.storedExcerpts(id);
    const work = this.assemble(summary, json, spec, packed, source, earlier?.keeper);
    this.storingExcerpts++;
    await work.keeper.keep();
    await this.list();
    void work.keep().finally(() => this.storingExcerpts--);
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
    this.known.delete(id);
    await this.list();
  }

  /** The details hold in this tab even if storing them fails. */
  async describe(id: string, details: WorkDetails): Promise<void> {
    const known = this.known.get(id);
    if (known) this.known.set(id, { ...known, ...details });
    this.recent.set(this.recent.get().map((listed) => (listed.id === id ? { ...listed, ...details } : listed)));
    await this.storage.describe(id, details).finally(() => this.list());
  }

  /** Neither build offers the other's review again. Storage that fails is told by the review's keeper. */
  async settle(a: string, b: string): Promise<void> {
    const add = (id: string, other: string): Promise<void> => {
      const settled = this.recent.get().find((listed) => listed.id === id)?.settled ?? [];
      return this.describe(id, { settled: [...new Set([...settled, other])] });
    };
    await Promise.allSettled([add(a, b), add(b, a)]);
  }

  /** Work that could not be stored is listed too, for as long as this tab holds it. */
  async list(): Promise<void> {
    const listing = ++this.listings;
    const stored = await this.storage.summaries().catch(() => []);
    if (listing !== this.listings) return;
    for (const summary of stored) if (this.open.has(summary.id)) this.known.set(summary.id, summary);
    const unkept = [...this.open]
      .filter(([id]) => !stored.some((other) => other.id === id))
      .map(([id, { summary, keeper }]): ListedWork => {
        const remarks = sizeOfReview(keeper.state.get().review);
        return { ...(this.known.get(id) ?? summary), remarks, kept: false };
      });
    this.recent.set([...unkept, ...stored.map((summary) => ({ ...summary, kept: true }))]);
  }

  private storedExcerpts(id: string): Promise<Packed | undefined> {
    return this.storage.get('excerpts', id).catch(() => undefined);
  }

  private assemble(
    summary: WorkSummary,
    json: string,
    saved: Spec,
    loadPacked: () => Promise<Packed | undefined>,
    source?: Source,
    earlier?: ReviewKeeper,
  ): Work {
    const { id } = summary;
    const { spec, review } = splitReview(saved, labelOf);
    const packed = once(loadPacked);
    const keeper =
      earlier ??
      new ReviewKeeper(review, {
        keep: (first) => this.storage.keep({ ...(this.known.get(id) ?? summary), changedAt: Date.now() }, json, first),
        update: (change) => this.storage.updateReview(id, change),
        setAside: (sound) => this.storage.setReviewAside(id, sound),
      });
    const work: Work = {
      summary,
      source,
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
    this.known.set(id, { ...this.known.get(id), ...summary });
    return work;
  }
}
