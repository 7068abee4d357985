import { Search } from 'lucide-react';
import { useEffect, useId, useMemo, useState, type ReactNode } from 'react';
import { straysOf } from '../../review/strays.ts';
import type { View } from '../address.ts';
import { hasTerms, remarkText, search, termsOf } from '../../catalogue/search.ts';
import { counted, SHORT_TITLES } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Sheet } from '../widgets/controls.tsx';
import { Label } from '../widgets/finding-label.tsx';
import { useBench, type Bench } from './bench.ts';

/** Results are drawn this many at a time, as the user moves down. */
const BATCH = 30;
const NEAR_END = 200;

interface Result {
  readonly id: string;
  readonly view: View;
  readonly kind: string;
  readonly label: ReactNode;
  readonly summary: string | undefined;
}

function resultsOf({ spec, review, catalogue, remarks, gaps }: Bench, query: string): Result[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  const { orphans, leftOut } = straysOf(spec, review);
  return [
    ...search(catalogue.entries, remarks, query).map((entry): Result => {
      const { id, point, summary } = entry;
      return { id, view: point, kind: SHORT_TITLES[point], label: <Label entry={entry} />, summary };
    }),
    ...[...orphans, ...leftOut]
      .filter((remark) => hasTerms(remarkText(remark), terms))
      .map(({ id, label, name, note }): Result => ({
        id,
        view: 'review',
        kind: 'Review',
        label,
        summary: note ?? name,
      })),
    ...gaps
      .filter(({ searchText }) => hasTerms(searchText, terms))
      .map(({ id, gap }): Result => ({ id, view: 'gaps', kind: 'Gaps', label: gap.reason, summary: gap.partial })),
  ];
}

export function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const bench = useBench();
  const { address, go } = useNavigation();
  const listId = useId();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const [drawn, setDrawn] = useState(BATCH);
  const results = useMemo(() => resultsOf(bench, query), [bench, query]);
  if (active >= drawn) setDrawn(active + BATCH);
  useEffect(() => {
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [listId, active]);

  const open = (result: Result | undefined): void => {
    if (!result) return;
    go({ view: result.view, work: address.work, finding: result.id });
    onClose();
  };
  const found = results.length > 0;
  return (
    <Sheet title="Search" hideTitle onClose={onClose}>
      <label className="search-field">
        <Search />
        <input
          role="combobox"
          aria-label="Search everything"
          aria-expanded={found}
          aria-controls={found ? listId : undefined}
          aria-activedescendant={found ? `${listId}-${active}` : undefined}
          placeholder="Search everything"
          autoFocus
          spellCheck={false}
          value={query}
          onChange={(event) => {
            setQuery(event.target.value);
            setActive(0);
            setDrawn(BATCH);
          }}
          onKeyDown={(event) => {
            if (!found || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
            event.preventDefault();
            if (event.key === 'Enter') open(results[active]);
            else
              setActive(event.key === 'ArrowUp' ? Math.max(0, active - 1) : Math.min(active + 1, results.length - 1));
          }}
        />
      </label>
      {found && (
        <div
          role="listbox"
          id={listId}
          aria-label="Results"
          className="results"
          key={query}
          onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
            if (scrollHeight - scrollTop - clientHeight < NEAR_END) setDrawn(drawn + BATCH);
          }}
        >
          {results.slice(0, drawn).map((result, index) => (
            <div
              key={result.id}
              role="option"
              id={`${listId}-${index}`}
              aria-selected={index === active}
              aria-posinset={index + 1}
              aria-setsize={results.length}
              onPointerMove={() => setActive(index)}
              onClick={() => open(result)}
            >
              <span className="quiet kind">{result.kind}</span>
              <span className="line">
                {result.label} <span className="quiet">{result.summary}</span>
              </span>
            </div>
          ))}
        </div>
      )}
      <p className="search-foot quiet" role="status">
        {!query.trim()
          ? 'Paths, pasted URLs, fields, messages, values, roles, gaps and your notes'
          : counted(results.length, 'match', 'matches')}
      </p>
    </Sheet>
  );
}
