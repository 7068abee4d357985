import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DropArea } from '../analysis/drop-area.tsx';
import { sampleSource } from '../analysis/sources.ts';
import { useAnalysis } from '../analysis/use-analysis.ts';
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
  const analysis = useAnalysis(library, ({ summary }) =>
    go({ view: 'compare', work: address.work, against: summary.id, old: summary.sample === 1 ? 'other' : undefined }),
  );
  const { sample } = work.summary;
  return (
    <section className="page narrow">
      <h1>Compare</h1>
      <p className="lead">
        See what a release changed, or how much of this app a rewrite covers. Bundlers, chunk names and minified names
        make no difference.
      </p>
      {problem && analysis.now.state === 'idle' && <Notice tone="problem">{problem}</Notice>}
      <DropArea title="Drop the other build here" analysis={analysis}>
        {sample && (
          <button className="button primary" onClick={() => analysis.start(sampleSource(sample === 1 ? 2 : 1))}>
            <Play /> Compare with the sample’s {sample === 1 ? 'second' : 'first'} version
          </button>
        )}
      </DropArea>
      <RecentWork
        title="Or compare with recent work"
        works={others}
        hrefOf={(against) => hrefOf({ view: 'compare', against })}
      />
    </section>
  );
}

export function CompareView({ work, library }: Props): ReactNode {
  const other = useWork(library, useNavigation().address.against);
  if (other?.state === 'ready') return <Comparison work={work} other={other.work} />;
  return (
    <main>
      {other?.state === 'loading' ? (
        <Loading>Opening the other build</Loading>
      ) : (
        <ChooseOther work={work} library={library} problem={other?.message} />
      )}
    </main>
  );
}
