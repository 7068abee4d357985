import { createContext, use, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { formatAddress, parseAddress, type Address } from './address.ts';

/** Browsers stop honouring history calls that come as fast as a held key repeats. */
const REWRITE_PAUSE_MS = 200;

interface Navigation {
  readonly address: Address;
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

export function NavigationProvider({ children }: { children: ReactNode }): ReactNode {
  const [address, setAddress] = useState(() => parseAddress(location.hash));
  const rewrite = useRef<{ at: number; timer?: number }>({ at: 0 });

  useEffect(() => {
    const follow = (): void => {
      clearTimeout(rewrite.current.timer);
      setAddress(parseAddress(location.hash));
    };
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  const navigation = useMemo(
    (): Navigation => ({
      address,
      go(next) {
        clearTimeout(rewrite.current.timer);
        if (formatAddress(next) !== location.hash) history.pushState(null, '', formatAddress(next));
        setAddress(next);
      },
      adjust(change) {
        const next = { ...address, ...change };
        const write = (): void => {
          rewrite.current.at = performance.now();
          history.replaceState(null, '', formatAddress(next));
        };
        clearTimeout(rewrite.current.timer);
        const wait = rewrite.current.at + REWRITE_PAUSE_MS - performance.now();
        if (wait > 0) rewrite.current.timer = window.setTimeout(write, wait);
        else write();
        setAddress(next);
      },
      hrefOf: (place) => formatAddress({ ...place, work: address.work }),
    }),
    [address],
  );
  return <NavigationContext value={navigation}>{children}</NavigationContext>;
}
