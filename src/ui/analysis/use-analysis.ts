import { createContext, use, useEffect, useRef } from 'react';
import type { Work } from '../library/library.ts';
import { useObserved } from '../library/observable.ts';
import type { Analyser, AnalysisState, Job } from './analyser.ts';

export const AnalyserContext = createContext<Analyser | undefined>(undefined);

export function useAnalyser(): Analyser {
  const analyser = use(AnalyserContext);
  if (!analyser) throw new Error('useAnalyser needs an AnalyserContext.');
  return analyser;
}

export function useAnalysisState(): AnalysisState {
  return useObserved(useAnalyser().state);
}

/** Returns what starts an analysis. `onDone` is called only if this component is still there at its end. */
export function useAnalysis(onDone: (work: Work) => void): (job: Job) => void {
  const analyser = useAnalyser();
  const done = useRef<typeof onDone>(undefined);
  useEffect(() => {
    done.current = onDone;
    return () => (done.current = undefined);
  });
  return (job) =>
    analyser.start(job, (work) => {
      const show = done.current;
      show?.(work);
      return show !== undefined;
    });
}
