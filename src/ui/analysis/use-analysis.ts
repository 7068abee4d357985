import { useEffect, useRef, useState } from 'react';
import type { Progress } from '../../engine/spec/types.ts';
import type { Library, Work } from '../library/library.ts';
import { messageOf } from '../message-of.ts';
import { runAnalysis } from './run-analysis.ts';
import type { Source } from './sources.ts';

export type AnalysisState =
  | { readonly state: 'idle' | 'cancelled' }
  | { readonly state: 'running'; readonly label: string; readonly progress: Progress }
  | { readonly state: 'failed'; readonly label: string; readonly message: string };

export interface Analysis {
  readonly now: AnalysisState;
  readonly start: (source: Source, locale?: string) => void;
  readonly cancel: () => void;
}

/** One analysis at a time. It is cancelled when its component goes. */
export function useAnalysis(library: Library, onDone: (work: Work) => void): Analysis {
  const [now, setNow] = useState<AnalysisState>({ state: 'idle' });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const analyse = async (source: Source, locale: string | undefined, signal: AbortSignal): Promise<void> => {
    const { label } = source;
    const show = (progress: Progress): void => setNow({ state: 'running', label, progress });
    show({ stage: 'reading', done: 0, total: 0 });
    try {
      const files = await source.files(signal);
      signal.throwIfAborted();
      const work = await library.add(await runAnalysis({ files, locale }, show, signal), source);
      signal.throwIfAborted();
      setNow({ state: 'idle' });
      onDone(work);
    } catch (error) {
      if (!signal.aborted) setNow({ state: 'failed', label, message: messageOf(error) });
    }
  };

  return {
    now,
    start(source, locale) {
      running.current?.abort();
      running.current = new AbortController();
      void analyse(source, locale, running.current.signal);
    },
    cancel() {
      running.current?.abort();
      setNow({ state: 'cancelled' });
    },
  };
}
