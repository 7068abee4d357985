import { totalmem } from 'node:os';
import { Worker, type ResourceLimits } from 'node:worker_threads';
import { codeOf, CommandError } from './command-error.ts';
import type { Job, Outcome, Reporter, WorkerMessage } from './job.ts';

const MEGABYTE = 2 ** 20;
const LARGEST_HEAP_MB = 16_384;

function resourceLimits(): ResourceLimits {
  // Inside a container the machine's total says too much. Going past what is really there ends without any message.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return {
    // Parsing recurses, and real bundles hold expressions nested thousands deep.
    stackSizeMb: 64,
    maxOldGenerationSizeMb: Math.min(LARGEST_HEAP_MB, Math.floor((0.75 * memory) / MEGABYTE)),
  };
}

/** Only a worker can be given a bigger stack, and its running out of memory can be caught. */
export function runInWorker(entry: URL, job: Job, reporter: Reporter, signal?: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(entry, { workerData: job, resourceLimits: resourceLimits() });
    worker.on('message', (message: WorkerMessage) => {
      if (message.kind === 'progress') reporter.progress(message.progress);
      else if (message.kind === 'warning') reporter.warn(message.warning);
      else resolve(message.outcome);
    });
    worker.on('error', (error) => {
      const advice = 'Give a part of the app, or raise the limit with NODE_OPTIONS=--max-old-space-size=MEGABYTES.';
      reject(codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new CommandError(`Ran out of memory. ${advice}`) : error);
    });
    const stop = (): void => void worker.terminate();
    signal?.addEventListener('abort', stop);
    worker.on('exit', () => {
      signal?.removeEventListener('abort', stop);
      reject(new Error('the work ended without a result'));
    });
  });
}
