import type { Progress } from '../../engine/spec/types.ts';
import type { Packed } from '../../report/packing.ts';
import type { Order, Reply, Request } from '../../worker/protocol.ts';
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

const MOST_WORKERS = 4;
/** Less than this is parsed before a second worker has started, even if it is an archive. */
const FEWEST_BYTES_FOR_HELP = 2_000_000;

function startHelpers({ files }: Request): { helper: Worker; port: MessagePort }[] {
  const bytes = files.reduce((sum, { blob }) => sum + blob.size, 0);
  const length = bytes < FEWEST_BYTES_FOR_HELP ? 0 : Math.min(navigator.hardwareConcurrency, MOST_WORKERS) - 1;
  return Array.from({ length }, () => {
    const helper = new AnalysisWorker();
    const { port1, port2 } = new MessageChannel();
    helper.postMessage('help' satisfies Order, [port2]);
    return { helper, port: port1 };
  });
}

/** Each run has workers of its own, so that cancelling is immediate and all its memory is given back. */
export function runAnalysis(
  request: Request,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Analysed> {
  return new Promise((resolve, reject) => {
    const worker = new AnalysisWorker();
    const helpers = startHelpers(request);
    const workers = [worker, ...helpers.map(({ helper }) => helper)];
    let giveExcerpts: ((packed: Packed | undefined) => void) | undefined;
    const excerpts = new Promise<Packed | undefined>((give) => (giveExcerpts = give));
    const stop = (error?: Error): void => {
      clearTimeout(startTimer);
      for (const each of workers) each.terminate();
      giveExcerpts?.(undefined);
      if (error) reject(error);
    };
    const cancel = (): void => stop(new Error('Cancelled.'));
    const startTimer = setTimeout(() => stop(new Error(NO_WORKER)), START_LIMIT_MS);

    signal.addEventListener('abort', cancel);
    for (const each of workers)
      each.addEventListener('error', (event) =>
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
    worker.postMessage(
      request,
      helpers.map(({ port }) => port),
    );
  });
}
