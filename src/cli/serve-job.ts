import { parentPort, workerData } from 'node:worker_threads';
import type { Progress } from '../engine/spec/types.ts';
import { doJob } from './do-job.ts';
import type { Job, WorkerMessage } from './job.ts';

const PROGRESS_INTERVAL_MS = 80;

function send(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

/** The worker's side. An error is left to end the worker, which hands it to the main thread. */
export async function serveJob(entry: URL): Promise<void> {
  const job: Job = workerData;
  let last = { stage: '', time: 0 };
  const progress = (step: Progress): void => {
    const time = performance.now();
    if (step.stage === last.stage && time - last.time < PROGRESS_INTERVAL_MS) return;
    last = { stage: step.stage, time };
    send({ kind: 'progress', progress: step });
  };
  const outcome = await doJob(job, { progress, warn: (warning) => send({ kind: 'warning', warning }) }, entry);
  send({ kind: 'outcome', outcome });
}
