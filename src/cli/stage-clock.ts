import type { Progress } from '../engine/spec/types.ts';

export interface StageClock {
  note(progress: Progress): void;
  /** Milliseconds by stage, with each point apart. */
  stop(): Record<string, number>;
}

/** For the benchmark, which asks for it with ASBUILT_TIMINGS. */
export function startStageClock(): StageClock {
  const stages: Record<string, number> = {};
  let [current, since] = ['reading', performance.now()];
  const enter = (stage: string): void => {
    const now = performance.now();
    stages[current] = (stages[current] ?? 0) + now - since;
    [current, since] = [stage, now];
  };
  return {
    note: ({ stage, detail }) => enter(stage === 'following' ? (detail ?? stage) : stage),
    stop: () => {
      enter(current);
      return stages;
    },
  };
}
