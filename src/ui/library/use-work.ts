import { useEffect, useState } from 'react';
import { messageOf } from '../message-of.ts';
import type { Library, Work } from './library.ts';
import { useObserved } from './observable.ts';
import type { WorkSummary } from './summary.ts';

export type Loaded =
  | { readonly state: 'loading' }
  | { readonly state: 'ready'; readonly work: Work }
  | { readonly state: 'failed'; readonly message: string };

const NOT_HERE =
  'This browser does not hold that work. It was deleted, or was made elsewhere: open the app’s files again.';

export function useWork(library: Library, id: string | undefined): Loaded | undefined {
  const [settled, setSettled] = useState<{ id: string; message?: string }>();
  useEffect(() => {
    if (!id || library.peek(id)) return undefined;
    let wanted = true;
    const settle = (message?: string): void => (wanted ? setSettled({ id, message }) : undefined);
    library.load(id).then(
      (work) => settle(work ? undefined : NOT_HERE),
      (error: unknown) => settle(`That work could not be read from this browser’s storage (${messageOf(error)}).`),
    );
    return () => void (wanted = false);
  }, [library, id]);

  if (!id) return undefined;
  const work = library.peek(id);
  if (work) return { state: 'ready', work };
  return settled?.id === id ? { state: 'failed', message: settled.message ?? NOT_HERE } : { state: 'loading' };
}

/** A work's summary, following renames. */
export function useSummary(library: Library, { summary }: Work): WorkSummary {
  return useObserved(library.recent).find(({ id }) => id === summary.id) ?? summary;
}
