import type { Progress } from '../../engine/spec/types.ts';
import type { Packed } from '../../report/packing.ts';
import type { Reply, Request } from '../../worker/protocol.ts';
// oxlint-disable-next-line import/default -- Vite makes this module.
import AnalysisWorker from '../../worker/worker.ts?worker&inline';

export interface Analysed {
  readonly id: string;
  readonly json: string;
  /** These follow a little later. */
  readonly excerpts: Promise<Packed | undefined>;
}

/** A worker that a host's own policy blocks can stay silent instead of failing. */
const START_LIMIT_MS = 60_000;
const NO_WORKER = 'The browser did not run the analysis. If a host serves this page, it must allow blob: workers.';

/** Each run has a worker of its own, so that cancelling is immediate and all its memory is given back. */
export function runAnalysis(
  request: Request,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Analysed> {
  return new Promise((resolve, reject) => {
    const worker = new AnalysisWorker();
    let giveExcerpts: ((packed: Packed | undefined) => void) | undefined;
    const excerpts = new Promise<Packed | undefined>((give) => (giveExcerpts = give));
    const stop = (error?: Error): void => {
      clearTimeout(startTimer);
      worker.terminate();
      giveExcerpts?.(undefined);
      if (error) reject(error);
    };
    const cancel = (): void => stop(new Error('Cancelled.'));
    const startTimer = setTimeout(() => stop(new Error(NO_WORKER)), START_LIMIT_MS);

    signal.addEventListener('abort', cancel);
    worker.addEventListener('error', (event) =>
      stop(new Error(event.message ? `The analysis stopped: ${event.message}` : NO_WORKER)),
    );
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      clearTimeout(startTimer);
      switch (data.kind) {
        case 'progress':
          return onProgress(data.progress);
        case 'spec':
          signal.removeEventListener('abort', cancel);
          return resolve({ id: data.id, json: data.json, excerpts });
        case 'excerpts':
          giveExcerpts?.(data.packed);
          return stop();
        case 'failure':
          return stop(new Error(data.message));
      }
    });
    worker.postMessage(request);
  });
}
