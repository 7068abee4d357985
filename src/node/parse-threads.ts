import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { AppInput } from '../engine/input/types.ts';
import type { FlatScript } from '../engine/syntax/flat-script.ts';
import { parseInParallel, type ParseThread, SMALLEST_FOR_THREADS } from '../engine/syntax/parse/in-parallel.ts';
import { parseInTurn, type Parser } from '../engine/syntax/parse/parse-script.ts';

/** The thread that gathers the results cannot keep up with more. */
const MOST_THREADS = 4;

function startThread(): ParseThread {
  const resourceLimits = { stackSizeMb: 64 };
  const worker = new Worker(new URL('./parse-worker.js', import.meta.url), { resourceLimits });
  const pending = new Map<number, { resolve(flat: FlatScript): void; reject(error: Error): void }>();
  let failure: Error | undefined;
  worker.on('error', (error) => {
    failure = error;
    for (const answer of pending.values()) answer.reject(error);
  });
  let asked = 0;
  worker.on('message', ([id, flat]: [number, FlatScript]) => {
    pending.get(id)?.resolve(flat);
    pending.delete(id);
  });
  return {
    parse: (source) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        pending.set(++asked, { resolve, reject });
        worker.postMessage([asked, source]);
      }),
    stop: () => void worker.terminate(),
  };
}

/** A parser on `threads` threads, this one included. By default the cores and the size of the input decide. */
export function parserFor({ scripts }: AppInput, threads: number | undefined): Parser {
  const characters = scripts.reduce((sum, { start, end }) => sum + end - start, 0);
  // V8's compiler and collector keep one core busy by themselves.
  const suitable = characters < SMALLEST_FOR_THREADS ? 1 : Math.min(availableParallelism() - 1, MOST_THREADS);
  const others = Math.min(threads ?? suitable, scripts.length) - 1;
  return others > 0 ? parseInParallel(() => Array.from({ length: others }, startThread)) : parseInTurn;
}
