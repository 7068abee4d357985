// The controls that narrow a list. What they are set to is kept in the address.
import { ListFilter, SearchX } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useNavigation } from '../navigation.tsx';
import { Empty } from './controls.tsx';
import { useKeys } from './use-keys.ts';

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

/** `choices` has a title for each value. The empty value lets everything through. */
export function OnlySelect({ choices }: { choices: Readonly<Record<string, string>> }): ReactNode {
  const { address, adjust } = useNavigation();
  return (
    <select
      aria-label="Show only"
      value={address.only ?? ''}
      onChange={(event) => adjust({ only: event.target.value })}
    >
      {Object.entries(choices).map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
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
