import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DropArea } from '../analysis/drop-area.tsx';
import { sampleSource, type Source } from '../analysis/sources.ts';
import { useAnalysis, useAnalysisState } from '../analysis/use-analysis.ts';
import type { Library, Work } from '../library/library.ts';
import { useObserved } from '../library/observable.ts';
import { RecentWork } from '../library/recent-work.tsx';
import { useWork } from '../library/use-work.ts';
import { useNavigation } from '../navigation.tsx';
import { Loading, Notice } from '../widgets/controls.tsx';
import { Comparison } from './comparison.tsx';

interface Props {
  readonly work: Work;
  readonly library: Library;
}

function ChooseOther({ work, library, problem }: Props & { problem?: string }): ReactNode {
  const { address, go, hrefOf } = useNavigation();
  const others = useObserved(library.recent).filter(({ id }) => id !== work.summary.id);
  const { state } = useAnalysisState();
  const analyse = useAnalysis(({ summary }) => go({ view: 'compare', work: address.work, against: summary.id }));
  const { sample, locale } = work.summary;
  // In another language every message would differ.
  const start = (source: Source): void => analyse({ source, locale });
  return (
    <section className="page narrow">
      <h1>Compare</h1>
      <p className="lead">
        See what a release changed, or how much of this app a rewrite covers. Bundlers, chunk names and minified names
        make no difference.
      </p>
      {problem && state === 'idle' && <Notice tone="problem">{problem}</Notice>}
      <DropArea title="Drop the other build here" onSource={start}>
        {sample && (
          <button className="button primary" onClick={() => start(sampleSource(sample === 1 ? 2 : 1))}>
            <Play /> Compare with the sample’s {sample === 1 ? 'second' : 'first'} version
          </button>
        )}
      </DropArea>
      <RecentWork
        title="Or compare with recent work"
        works={others}
        library={library}
        hrefOf={(against) => hrefOf({ view: 'compare', against })}
      />
    </section>
  );
}

export function CompareView({ work, library }: Props): ReactNode {
  const other = useWork(library, useNavigation().address.against);
  if (other?.state === 'ready') return <Comparison work={work} other={other.work} library={library} />;
  return (
    <main tabIndex={-1}>
      {other?.state === 'loading' ? (
        <Loading>Opening the other build</Loading>
      ) : (
        <ChooseOther work={work} library={library} problem={other?.message} />
      )}
    </main>
  );
}
