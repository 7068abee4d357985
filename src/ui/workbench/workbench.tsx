import { Keyboard, Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { POINT_TITLES, POINTS } from '../../engine/spec/vocabulary.ts';
import { isPoint, type Address, type View } from '../address.ts';
import { Inspector } from '../inspector/inspector.tsx';
import type { Catalogue } from '../../catalogue/catalogue.ts';
import { useNavigation } from '../navigation.tsx';
import { GapsView } from '../views/gaps-view.tsx';
import { Overview } from '../views/overview.tsx';
import { POINT_VIEWS } from '../views/points/point-views.ts';
import { ReviewView } from '../views/review-view.tsx';
import { ScreenView } from '../views/screen-view.tsx';
import { IconButton, Logo } from '../widgets/controls.tsx';
import { ErrorBoundary } from '../widgets/error-boundary.tsx';
import { useFocusCatcher } from '../widgets/focus.ts';
import { ThemeButton } from '../widgets/theme-button.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { useBench } from './bench.ts';
import { KeysDialog } from './keys-dialog.tsx';
import { Paper } from './paper.tsx';
import { SearchDialog } from './search-dialog.tsx';
import { SideBar } from './side-bar.tsx';

interface Props {
  readonly name: string;
  readonly source: string;
  readonly actions: ReactNode;
  /** The rest is absent in a report. */
  readonly home?: string;
  readonly rename?: ReactNode;
  readonly notices?: ReactNode;
  readonly reviewActions?: ReactNode;
  /** Brings its own main area and side panel. */
  readonly compare?: ReactNode;
}

function CurrentView({ view, name, reviewActions }: { view: View; name: string; reviewActions: ReactNode }): ReactNode {
  if (isPoint(view)) {
    const PointView = POINT_VIEWS[view];
    return <PointView />;
  }
  if (view === 'screen') return <ScreenView />;
  if (view === 'gaps') return <GapsView />;
  if (view === 'review') return <ReviewView actions={reviewActions} />;
  return <Overview name={name} />;
}

function titleOf({ view, screen }: Address, catalogue: Catalogue): string {
  if (isPoint(view)) return POINT_TITLES[view];
  return (view === 'screen' && catalogue.get(screen)?.label) || view.replace(/^./, (first) => first.toUpperCase());
}

export function Workbench({ name, source, actions, home, rename, notices, reviewActions, compare }: Props): ReactNode {
  const { address, go } = useNavigation();
  const { view, work } = address;
  const [dialog, setDialog] = useState<'search' | 'keys'>();
  const close = (): void => setDialog(undefined);
  const openSearch = (): void => setDialog('search');
  const viewKeys = (['overview', ...POINTS] as const).map((target, digit) => [digit, () => go({ view: target, work })]);
  useKeys({ ...Object.fromEntries(viewKeys), '/': openSearch, 'Mod+k': openSearch, '?': () => setDialog('keys') });
  const root = useRef<HTMLDivElement>(null);
  useFocusCatcher(address, root);
  const title = titleOf(address, useBench().catalogue);
  useEffect(() => {
    document.title = `${title} · ${name} · asbuilt`;
  }, [title, name]);

  return (
    <>
      <div className="workbench" ref={root}>
        <header className="top-bar">
          {home ? (
            <a href={home} className="home" aria-label="asbuilt: open another app">
              <Logo />
            </a>
          ) : (
            <span className="home">
              <Logo />
            </span>
          )}
          <span className="app-name">
            <span className="words">
              <strong>{name}</strong> {source !== name && <span className="quiet wide-only">{source}</span>}
            </span>
            <span className="wide-only">{rename}</span>
          </span>
          <button className="search-button" aria-label="Search" onClick={openSearch}>
            <Search /> <span className="wide-only">Search</span> <kbd className="wide-only">/</kbd>
          </button>
          <span className="wide-only">
            <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={() => setDialog('keys')} />
          </span>
          <ThemeButton />
          {actions}
        </header>
        <div className="notices">{notices}</div>
        <SideBar canCompare={Boolean(compare)} />
        <ErrorBoundary key={`${view} ${address.screen}`}>
          {(view === 'compare' && compare) || (
            <>
              <main tabIndex={-1}>
                <CurrentView view={view} name={name} reviewActions={reviewActions} />
              </main>
              <Inspector />
            </>
          )}
        </ErrorBoundary>
        {dialog === 'search' && <SearchDialog onClose={close} />}
        {dialog === 'keys' && <KeysDialog onClose={close} />}
      </div>
      <Paper name={name} comparison={view === 'compare' && address.against ? compare : undefined} />
    </>
  );
}
