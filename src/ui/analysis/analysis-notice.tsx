import type { ReactNode } from 'react';
import type { Progress } from '../../engine/spec/types.ts';
import { formatAddress } from '../address.ts';
import { Notice } from '../widgets/controls.tsx';
import { useAnalyser, useAnalysisState } from './use-analysis.ts';

export const STAGES: Record<Progress['stage'], string> = {
  reading: 'Reading files',
  parsing: 'Parsing scripts',
  linking: 'Linking modules',
  following: 'Following values',
  writing: 'Writing findings',
};

/** How the analysis goes, or how it ended. */
export function AnalysisNotice(): ReactNode {
  const { cancel, dismiss } = useAnalyser();
  const now = useAnalysisState();
  switch (now.state) {
    case 'idle':
      return null;
    case 'running':
      return (
        <Notice
          tone="info"
          actions={
            <button className="button" onClick={cancel}>
              Cancel
            </button>
          }
        >
          Analysing {now.label}: {STAGES[now.progress.stage].toLowerCase()}.
        </Notice>
      );
    case 'cancelled':
      return (
        <Notice tone="info" onClose={dismiss}>
          The analysis was cancelled.
        </Notice>
      );
    case 'failed':
      return (
        <Notice tone="problem" onClose={dismiss}>
          <strong>Could not analyse {now.label || 'the input'}.</strong> {now.message}
        </Notice>
      );
    case 'ready':
      return (
        <Notice
          tone="info"
          onClose={dismiss}
          actions={
            <a className="button" href={formatAddress({ view: 'overview', work: now.id })} onClick={dismiss}>
              Open it
            </a>
          }
        >
          The analysis of {now.label} is ready.
        </Notice>
      );
  }
}
