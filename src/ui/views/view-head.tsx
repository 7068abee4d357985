import { ListFilter, SearchX } from 'lucide-react';
import { use, useRef, type ReactNode } from 'react';
import { useNavigation } from '../navigation.tsx';
import { Empty } from '../widgets/controls.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { PrintingContext } from '../workbench/bench.ts';

export function ViewHead(props: {
  title: ReactNode;
  count?: string;
  aside?: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const printing = use(PrintingContext);
  return (
    <div className="view-head">
      <div className="view-title">
        <h1>{props.title}</h1>
        {props.count && <span className="quiet">{props.count}</span>}
        {props.aside}
        {!printing && <div className="tools">{props.children}</div>}
      </div>
      {props.note && <div className="view-note">{props.note}</div>}
    </div>
  );
}

export function FilterBox(): ReactNode {
  const { address, adjust } = useNavigation();
  const input = useRef<HTMLInputElement>(null);
  useKeys({ f: () => input.current?.select() });
  return (
    <label className="filter">
      <ListFilter />
      <input
        ref={input}
        type="search"
        placeholder="Filter"
        aria-label="Filter"
        spellCheck={false}
        value={address.q ?? ''}
        onChange={(event) => adjust({ q: event.target.value })}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.closest('main')?.querySelector<HTMLElement>('[role=treegrid]')?.focus();
        }}
      />
    </label>
  );
}

export function NoMatch(): ReactNode {
  const { adjust } = useNavigation();
  return (
    <Empty icon={SearchX} title="Nothing matches">
      <button className="button" onClick={() => adjust({ q: undefined, only: undefined })}>
        Clear the filter
      </button>
    </Empty>
  );
}
