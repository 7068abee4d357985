import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Packed } from '../../report/packing.ts';
import { parseReview, ReviewError } from '../../review/parse-review.ts';
import { sizeOfReview, type Review } from '../../review/review.ts';
import { DamagedReview, type ChangeReview, type StoredReview } from './review-store.ts';
import type { WorkDetails, WorkSummary } from './summary.ts';

interface Stores extends DBSchema {
  summaries: { key: string; value: WorkSummary };
  specs: { key: string; value: string };
  excerpts: { key: string; value: Packed };
  /** As the text of a review file, so that one reader checks both. */
  reviews: { key: string; value: string };
}

const STORES = ['summaries', 'specs', 'excerpts', 'reviews'] as const;
const NAME = 'asbuilt';

/** The key in `reviews` of a work's review that could not be read. */
const asideKey = (id: string): string => `${id} set aside`;
const newEpoch = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

function readReview(text: string): Review | DamagedReview {
  try {
    return parseReview(text);
  } catch (error) {
    if (error instanceof ReviewError) return new DamagedReview(text, error);
    throw error;
  }
}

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
      const reviews = transaction.objectStore('reviews');
      const isBegun = before !== undefined && (await reviews.getKey(id)) !== undefined;
      const kept = isBegun
        ? {
            ...before,
            ...summary,
            title: before.title,
            settled: before.settled,
            remarks: before.remarks,
            epoch: before.epoch,
            editedAt: before.editedAt,
            firstReadAt: before.firstReadAt ?? before.changedAt,
          }
        : { ...summary, remarks: sizeOfReview(review), epoch: newEpoch() };
      await transaction.objectStore('summaries').put(kept, id);
      await transaction.objectStore('specs').put(json, id);
      if (!isBegun) await reviews.put(JSON.stringify(review), id);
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

  async describe(id: string, details: WorkDetails): Promise<void> {
    const transaction = (await this.open()).transaction('summaries', 'readwrite');
    await whole(transaction, async () => {
      const summary = await transaction.store.get(id);
      if (summary) await transaction.store.put({ ...summary, ...details }, id);
    });
    this.channel.postMessage(id);
  }

  /** Changes the latest stored review in one transaction, so that no tab writes over another. Undefined if it is gone. */
  async updateReview(id: string, change: ChangeReview): Promise<StoredReview | undefined> {
    const transaction = (await this.open()).transaction(['summaries', 'reviews'], 'readwrite');
    const [summaries, reviews] = [transaction.objectStore('summaries'), transaction.objectStore('reviews')];
    let changed = false;
    const stored = await whole(transaction, async () => {
      const [summary, text, setAside] = await Promise.all([
        summaries.get(id),
        reviews.get(id),
        reviews.get(asideKey(id)),
      ]);
      if (!summary || text === undefined) return undefined;
      const before = readReview(text);
      if (before instanceof DamagedReview) throw before;
      const epoch = summary.epoch ?? '';
      const review = change({ review: before, epoch });
      changed = review !== before;
      if (changed) {
        const now = Date.now();
        const firstReadAt = summary.firstReadAt ?? summary.changedAt;
        await reviews.put(JSON.stringify(review), id);
        await summaries.put(
          { ...summary, remarks: sizeOfReview(review), firstReadAt, changedAt: now, editedAt: now },
          id,
        );
      }
      return { review, epoch, setAside };
    });
    if (changed) this.channel.postMessage(id);
    return stored;
  }

  async setReviewAside(id: string, review: Review): Promise<void> {
    const transaction = (await this.open()).transaction(['summaries', 'reviews'], 'readwrite');
    const [summaries, reviews] = [transaction.objectStore('summaries'), transaction.objectStore('reviews')];
    await whole(transaction, async () => {
      const [summary, text, earlier] = await Promise.all([
        summaries.get(id),
        reviews.get(id),
        reviews.get(asideKey(id)),
      ]);
      if (!summary || text === undefined || !(readReview(text) instanceof DamagedReview)) return;
      await reviews.put(earlier === undefined ? text : `${earlier}\n${text}`, asideKey(id));
      await reviews.put(JSON.stringify(review), id);
      await summaries.put({ ...summary, remarks: sizeOfReview(review), epoch: newEpoch() }, id);
    });
    this.channel.postMessage(id);
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite');
    await whole(transaction, async () => {
      for (const store of STORES) await transaction.objectStore(store).delete(id);
      await transaction.objectStore('reviews').delete(asideKey(id));
    });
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
