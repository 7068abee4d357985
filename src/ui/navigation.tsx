import type { VirtualItem } from '@tanstack/react-virtual';
import { createContext, use, useEffect, useEffectEvent, useMemo, useRef, useState, type ReactNode } from 'react';
import { formatAddress, parseAddress, type Address } from './address.ts';

/** Browsers stop honouring history calls that come as fast as a held key repeats. */
const REWRITE_PAUSE_MS = 200;

export interface ScrollPlace {
  readonly offset: number;
  /** What the offset was measured against. */
  readonly rows?: VirtualItem[];
  readonly collapsed?: ReadonlySet<string>;
}

interface Navigation {
  readonly address: Address;
  /** Names the present entry of the history. Later entries have higher numbers. */
  readonly visit: number;
  /** How far each list was scrolled, by visit. */
  readonly scrolled: Map<number, ScrollPlace>;
  /** Goes somewhere new, which the back button undoes. */
  readonly go: (address: Address) => void;
  /** Changes part of the present address, with no new entry in the history. */
  readonly adjust: (change: Partial<Address>) => void;
  /** The link to a place in the open work. */
  readonly hrefOf: (place: Omit<Address, 'work'>) => string;
}

const NavigationContext = createContext<Navigation | undefined>(undefined);

export function useNavigation(): Navigation {
  const navigation = use(NavigationContext);
  if (!navigation) throw new Error('useNavigation needs a NavigationProvider.');
  return navigation;
}

/** The number of the present entry. An entry that a link has just made gets one. */
function currentVisit(after = 0): number {
  const state: unknown = history.state;
  if (typeof state === 'number') return state;
  const visit = Math.max(Date.now(), after + 1);
  history.replaceState(visit, '');
  return visit;
}

export function NavigationProvider({ children }: { children: ReactNode }): ReactNode {
  const [place, setPlace] = useState(() => ({ address: parseAddress(location.hash), visit: currentVisit() }));
  const [scrolled] = useState(() => new Map<number, ScrollPlace>());
  const rewrite = useRef<{ at: number; timer?: number; write?: () => void }>({ at: 0 });

  const follow = useEffectEvent(() => {
    clearTimeout(rewrite.current.timer);
    rewrite.current.write = undefined;
    const next = { address: parseAddress(location.hash), visit: currentVisit(place.visit) };
    setPlace(next);
    // Closing a finding leaves an entry that is the same as the one before it, where Back would seem to do nothing.
    if (next.visit < place.visit && formatAddress(next.address) === formatAddress(place.address)) history.back();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('popstate', () => follow(), { signal });
    // Before a link leaves this entry.
    addEventListener('click', () => rewrite.current.write?.(), { signal, capture: true });
    return () => listening.abort();
  }, []);

  const navigation = useMemo((): Navigation => {
    const { address, visit } = place;
    return {
      address,
      visit,
      scrolled,
      go(next) {
        rewrite.current.write?.();
        if (formatAddress(next) !== location.hash) history.pushState(null, '', formatAddress(next));
        setPlace({ address: next, visit: currentVisit(visit) });
      },
      adjust(change) {
        const next = { ...address, ...change };
        const write = (): void => {
          clearTimeout(rewrite.current.timer);
          rewrite.current = { at: performance.now() };
          history.replaceState(history.state, '', formatAddress(next));
        };
        const { at, timer } = rewrite.current;
        clearTimeout(timer);
        const wait = at + REWRITE_PAUSE_MS - performance.now();
        if (wait > 0) rewrite.current = { at, write, timer: window.setTimeout(write, wait) };
        else write();
        setPlace({ address: next, visit });
      },
      hrefOf: (to) => formatAddress({ ...to, work: address.work }),
    };
  }, [place, scrolled]);
  return <NavigationContext value={navigation}>{children}</NavigationContext>;
}
