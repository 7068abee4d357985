import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Packed } from '../../report/packing.ts';
import { applyEdits, type Edit } from '../../review/edit-review.ts';
import { parseReview } from '../../review/parse-review.ts';
import { sizeOfReview, type Review } from '../../review/review.ts';

/** What the list of recent work shows. */
export interface WorkSummary {
  readonly id: string;
  readonly name: string;
  readonly source: string;
  readonly sample?: 1 | 2;
  readonly findings: number;
  readonly remarks: number;
  readonly changedAt: number;
}

interface Stores extends DBSchema {
  summaries: { key: string; value: WorkSummary };
  specs: { key: string; value: string };
  excerpts: { key: string; value: Packed };
  /** As the text of a review file, so that one reader checks both. */
  reviews: { key: string; value: string };
}

const STORES = ['summaries', 'specs', 'excerpts', 'reviews'] as const;
const NAME = 'asbuilt';

/** Work kept in this browser. Every change is announced to the other tabs. */
export class WorkStorage {
  private opening: Promise<IDBPDatabase<Stores>> | undefined;
  private readonly channel = new BroadcastChannel(NAME);

  onChangeElsewhere(listener: (id: string) => void): void {
    this.channel.addEventListener('message', ({ data }: MessageEvent<string>) => listener(data));
  }

  private async open(): Promise<IDBPDatabase<Stores>> {
    this.opening ??= openDB<Stores>(NAME, 1, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      terminated: () => (this.opening = undefined),
    });
    return this.opening;
  }

  async summaries(): Promise<WorkSummary[]> {
    return (await (await this.open()).getAll('summaries')).sort((a, b) => b.changedAt - a.changedAt);
  }

  async get<Store extends (typeof STORES)[number]>(
    store: Store,
    id: string,
  ): Promise<Stores[Store]['value'] | undefined> {
    return (await this.open()).get(store, id);
  }

  /** Keeps a work. A review that is already stored under its id stays. */
  async keep(summary: WorkSummary, json: string, review: Review): Promise<void> {
    const { id } = summary;
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    const write = async (): Promise<void> => {
      const before = await transaction.objectStore('summaries').get(id);
      const remarks = before?.remarks ?? sizeOfReview(review);
      await transaction.objectStore('summaries').put({ ...summary, remarks }, id);
      await transaction.objectStore('specs').put(json, id);
      if (!before) await transaction.objectStore('reviews').put(JSON.stringify(review), id);
    };
    await whole(transaction, write);
    this.channel.postMessage(id);
  }

  async keepExcerpts(id: string, packed: Packed): Promise<void> {
    const transaction = (await this.open()).transaction(['summaries', 'excerpts'], 'readwrite');
    await whole(transaction, async () => {
      if (await transaction.objectStore('summaries').getKey(id))
        await transaction.objectStore('excerpts').put(packed, id);
    });
  }

  /** Edits the latest stored review in one transaction, so that no tab writes over another. Undefined if it is gone. */
  async editReview(id: string, edits: readonly Edit[]): Promise<Review | undefined> {
    const mode = edits.length > 0 ? 'readwrite' : 'readonly';
    const transaction = (await this.open()).transaction(['summaries', 'reviews'], mode);
    const review = await whole(transaction, async () => {
      const summary = await transaction.objectStore('summaries').get(id);
      const text = await transaction.objectStore('reviews').get(id);
      if (!summary || text === undefined) return undefined;
      const edited = applyEdits(parseReview(text), edits);
      if (mode === 'readonly') return edited;
      await transaction.objectStore('reviews').put?.(JSON.stringify(edited), id);
      await transaction
        .objectStore('summaries')
        .put?.({ ...summary, remarks: sizeOfReview(edited), changedAt: Date.now() }, id);
      return edited;
    });
    if (review && edits.length > 0) this.channel.postMessage(id);
    return review;
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    await whole(transaction, () => Promise.all(STORES.map((store) => transaction.objectStore(store).delete(id))));
    this.channel.postMessage(id);
  }
}

/** Does all of a transaction or none. A full disk is reported only when it commits. */
async function whole<Result>(
  transaction: { done: Promise<void>; abort(): void },
  steps: () => Promise<Result>,
): Promise<Result> {
  const run = steps().catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // It has already ended.
    }
    throw error;
  });
  const [result] = await Promise.all([run, transaction.done]);
  return result;
}
