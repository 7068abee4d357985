import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { GapsView } from '../views/gaps-view.tsx';
import { Overview } from '../views/overview.tsx';
import { POINT_VIEWS } from '../views/points/point-views.ts';
import { Strays } from '../views/strays.tsx';
import { PrintingContext } from './bench.ts';

function useIsPrinting(): boolean {
  const [printing, setPrinting] = useState(() => matchMedia('print').matches);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays out its pages as soon as the handler returns.
    const set = (value: boolean): void => flushSync(() => setPrinting(value));
    addEventListener('beforeprint', () => set(true), { signal });
    addEventListener('afterprint', () => set(false), { signal });
    matchMedia('print').addEventListener('change', ({ matches }) => set(matches), { signal });
    return () => listening.abort();
  }, []);
  return printing;
}

/** Every view in full, one after the other, or the open comparison. It exists only while printing, since it can be hundreds of pages. */
export function Paper({ name, comparison }: { name: string; comparison: ReactNode }): ReactNode {
  if (!useIsPrinting()) return null;
  return (
    <PrintingContext value>
      <article className="paper">
        {comparison ?? (
          <>
            <Overview name={name} />
            {Object.entries(POINT_VIEWS).map(([point, PointView]) => (
              <PointView key={point} />
            ))}
            <GapsView />
            <Strays />
          </>
        )}
      </article>
    </PrintingContext>
  );
}
