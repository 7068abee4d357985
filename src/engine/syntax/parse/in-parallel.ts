import type { FlatScript } from '../flat-script.ts';
import { Draft } from './draft.ts';
import { type Parser, parseScript } from './parse-script.ts';

/** Another thread that parses. What it fails at is parsed by the thread that asked. */
export interface ParseThread {
  parse(source: string): Promise<FlatScript>;
  stop(): void;
}

/** In characters. Below this, starting a thread and warming it up costs more than it saves. */
export const SMALLEST_FOR_THREADS = 6_000_000;
/** How far past the next result the work may run. Results wait in memory until their turn. */
const WINDOW = 32_000_000;
/** What a thread has waiting, so that it does not run dry while this one is busy. */
const BACKLOG = 1_000_000;
/** This thread hears from the others only when it pauses. */
const BETWEEN_PAUSES = 500_000;

interface Helper {
  readonly thread: ParseThread;
  backlog: number;
}

/** This thread parses in order while the others take the largest scripts, so that none of those is left for last. */
export function parseInParallel(startThreads: () => ParseThread[]): Parser {
  return async function* (sources) {
    const helpers = startThreads().map((thread): Helper => ({ thread, backlog: 0 }));
    const draft = new Draft(sources);
    const results = new Map<number, Promise<FlatScript>>();
    const finished = new Set<number>();
    /** The scripts of the window that nobody has taken, in order. */
    const waiting: number[] = [];
    const sizeOf = (index: number | undefined): number => sources[index ?? -1]?.length ?? 0;
    let [admitted, windowSize, waitingSize, sincePause] = [0, 0, 0, 0];

    const take = (position: number): number => {
      const [index = 0] = waiting.splice(position, 1);
      waitingSize -= sizeOf(index);
      return index;
    };
    const feed = (helper: Helper): void => {
      // Near the end a thread takes no more than its share of what is left.
      while (waiting.length > 1 && helper.backlog < Math.min(BACKLOG + sizeOf(waiting[0]), waitingSize / 2)) {
        const index = take(waiting.reduce((best, one, at) => (sizeOf(one) > sizeOf(waiting[best]) ? at : best), 0));
        helper.backlog += sizeOf(index);
        const result = helper.thread.parse(sources[index]!).catch(() => parseScript(sources[index]!, draft));
        results.set(
          index,
          result.finally(() => {
            helper.backlog -= sizeOf(index);
            finished.add(index);
          }),
        );
      }
    };

    try {
      for (let next = 0; next < sources.length; next++) {
        for (; admitted < sources.length && (admitted <= next || windowSize < WINDOW); admitted++) {
          waiting.push(admitted);
          windowSize += sizeOf(admitted);
          waitingSize += sizeOf(admitted);
        }
        while (!finished.has(next) && waiting.length) {
          helpers.forEach(feed);
          const index = take(0);
          results.set(index, Promise.resolve(await parseScript(sources[index]!, draft)));
          finished.add(index);
          sincePause += sizeOf(index);
          if (sincePause < BETWEEN_PAUSES) continue;
          sincePause = 0;
          await new Promise((resume) => setTimeout(resume));
        }
        yield await results.get(next)!;
        results.delete(next);
        windowSize -= sizeOf(next);
      }
    } finally {
      for (const { thread } of helpers) thread.stop();
    }
  };
}
