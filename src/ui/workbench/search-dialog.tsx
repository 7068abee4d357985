import { Search } from 'lucide-react';
import { useEffect, useId, useMemo, useState, type ReactNode } from 'react';
import type { View } from '../address.ts';
import { hasTerms, search, termsOf } from '../model/search.ts';
import { counted, SHORT_TITLES } from '../model/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Sheet } from '../widgets/controls.tsx';
import { Label } from '../widgets/finding-label.tsx';
import { useBench, type Bench } from './bench.ts';

const MOST_RESULTS = 30;

interface Result {
  readonly id: string;
  readonly view: View;
  readonly kind: string;
  readonly label: ReactNode;
  readonly summary: string | undefined;
}

function resultsOf({ catalogue, remarks, gaps }: Bench, query: string): { results: Result[]; total: number } {
  const terms = termsOf(query);
  const findings = search(catalogue.entries, remarks, query);
  const holes = terms.length > 0 ? gaps.filter(({ searchText }) => hasTerms(searchText, terms)) : [];
  const results = [
    ...findings.slice(0, MOST_RESULTS).map((entry): Result => {
      const { id, point, summary } = entry;
      return { id, view: point, kind: SHORT_TITLES[point], label: <Label entry={entry} />, summary };
    }),
    ...holes
      .slice(0, MOST_RESULTS)
      .map(({ id, gap }): Result => ({ id, view: 'gaps', kind: 'Gaps', label: gap.reason, summary: gap.partial })),
  ];
  return { results: results.slice(0, MOST_RESULTS), total: findings.length + holes.length };
}

export function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const bench = useBench();
  const { address, go } = useNavigation();
  const listId = useId();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const { results, total } = useMemo(() => resultsOf(bench, query), [bench, query]);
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
          }}
          onKeyDown={(event) => {
            if (!found || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
            event.preventDefault();
            if (event.key === 'Enter') open(results[active]);
            else setActive((active + (event.key === 'ArrowUp' ? -1 : 1) + results.length) % results.length);
          }}
        />
      </label>
      {found && (
        <div role="listbox" id={listId} aria-label="Results" className="results">
          {results.map((result, index) => (
            <div
              key={result.id}
              role="option"
              id={`${listId}-${index}`}
              aria-selected={index === active}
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
          ? 'Paths, fields, messages, values, roles, gaps and your notes'
          : total > results.length
            ? `The best ${results.length} of ${counted(total, 'match', 'matches')}`
            : counted(total, 'match', 'matches')}
      </p>
    </Sheet>
  );
}
