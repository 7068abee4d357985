import { Play, ShieldCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { CodeChoices } from '../worker/protocol.ts';
import { formatAddress } from './address.ts';
import { CodeChoice } from './analysis/code-choice.tsx';
import { DropArea } from './analysis/drop-area.tsx';
import { sampleSource, type Source } from './analysis/sources.ts';
import { useAnalysis, useAnalysisState } from './analysis/use-analysis.ts';
import type { Library } from './library/library.ts';
import { useObserved } from './library/observable.ts';
import { RecentWork } from './library/recent-work.tsx';
import { useNavigation } from './navigation.tsx';
import { Logo, Notice } from './widgets/controls.tsx';
import { ThemeButton } from './widgets/theme-button.tsx';

export function StartPage({ library, problem }: { library: Library; problem?: string }): ReactNode {
  const { go } = useNavigation();
  const recent = useObserved(library.recent);
  const { state } = useAnalysisState();
  const analyse = useAnalysis(({ summary }) => go({ view: 'overview', work: summary.id }));
  const [locale, setLocale] = useState('');
  const [code, setCode] = useState<CodeChoices>({});
  const start = (source: Source): void => analyse({ source, locale: locale.trim() || undefined, code });
  useEffect(() => {
    document.title = 'asbuilt';
    void library.list();
  }, [library]);

  return (
    <div className="start">
      <header>
        <Logo />
        <ThemeButton />
      </header>
      <main className="page">
        <h1>Read a shipped web app. Get its specification.</h1>
        <p className="lead">
          asbuilt reads the files that a browser gets and writes down the app’s purpose, screens, entities, states,
          rules, roles, calls, errors and limits, each with the code that proves it.
        </p>
        {problem && state === 'idle' && <Notice tone="problem">{problem}</Notice>}
        <DropArea title="Drop an app’s files here" onSource={start}>
          <button className="button primary" onClick={() => analyse({ source: sampleSource(1) })}>
            <Play /> Try the sample
          </button>
        </DropArea>
        <div className="small-print">
          <p>
            <ShieldCheck /> Nothing is uploaded, and the app’s code is never run.
          </p>
          <label>
            Language of the app’s messages
            <input
              value={locale}
              placeholder="en"
              size={5}
              spellCheck={false}
              onChange={(event) => setLocale(event.target.value)}
            />
          </label>
        </div>
        <CodeChoice onChange={(globs) => setCode({ ...code, ...globs })} />
        <RecentWork
          title="Recent work"
          works={recent}
          hrefOf={(work) => formatAddress({ view: 'overview', work })}
          library={library}
          deletable
        />
        <h2>Getting an app’s files</h2>
        <div className="ways">
          <div>
            <h3>From the build or the server</h3>
            <p>
              Take the folder that the web server serves, often <code>dist</code>, <code>build</code> or{' '}
              <code>public</code>. It has every lazy chunk, so it gives the fullest result. Source maps beside it add
              original names.
            </p>
          </div>
          <div>
            <h3>From the running app</h3>
            <p>
              In the browser’s Network panel, disable the cache, reload, and visit each screen. Export it all as a HAR
              with content. Its requests add real types and statuses; its cookies and values stay out.
            </p>
          </div>
        </div>
      </main>
    </div>
  );
}
