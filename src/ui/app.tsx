import { useEffect, type ReactNode } from 'react';
import type { Library } from './library/library.ts';
import { useWork } from './library/use-work.ts';
import { useNavigation } from './navigation.tsx';
import { StartPage } from './start-page.tsx';
import { Loading } from './widgets/controls.tsx';
import { WorkPage } from './work/work-page.tsx';

export function App({ library }: { library: Library }): ReactNode {
  const loaded = useWork(library, useNavigation().address.work);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('beforeunload', (event) => library.hasUnsavedWork() && event.preventDefault(), { signal });
    // A file dropped where nothing takes it would make the browser leave the page.
    for (const type of ['dragover', 'drop'] as const) {
      addEventListener(type, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), {
        signal,
      });
    }
    return () => listening.abort();
  }, [library]);

  if (loaded?.state === 'loading') return <Loading>Opening your work</Loading>;
  if (loaded?.state === 'ready') return <WorkPage key={loaded.work.summary.id} work={loaded.work} library={library} />;
  return <StartPage library={library} problem={loaded?.message} />;
}
