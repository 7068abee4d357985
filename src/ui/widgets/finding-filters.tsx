import { use, useMemo, type ReactNode } from 'react';
import type { Entry } from '../../catalogue/catalogue.ts';
import { matches, termsOf } from '../../catalogue/search.ts';
import { useNavigation } from '../navigation.tsx';
import { PrintingContext, statusOf, useBench } from '../workbench/bench.ts';
import { FilterBox, OnlySelect } from './filters.tsx';

const ONLY = {
  '': 'All findings',
  open: 'Not reviewed',
  confirmed: 'Confirmed',
  rejected: 'Rejected',
  added: 'Added',
  observed: 'Observed',
  derived: 'Derived',
  inferred: 'Inferred',
};

export function FindingFilters(): ReactNode {
  return (
    <>
      <FilterBox />
      <OnlySelect choices={ONLY} />
    </>
  );
}

/** The entries that the address's filter lets through. `alsoMatches` can let more match the words. Paper gets them all. */
export function useFiltered<Item extends Entry>(
  entries: readonly Item[],
  alsoMatches?: (entry: Item, terms: readonly string[]) => boolean,
): readonly Item[] {
  const { remarks } = useBench();
  const { q, only } = useNavigation().address;
  const printing = use(PrintingContext);
  return useMemo(() => {
    const terms = termsOf(q);
    if (printing || (terms.length === 0 && !only)) return entries;
    return entries.filter(
      (entry) =>
        (matches(entry, remarks.get(entry.id), terms) || alsoMatches?.(entry, terms) === true) &&
        (!only || only === statusOf(entry, remarks) || only === entry.finding.certainty),
    );
  }, [entries, remarks, q, only, printing, alsoMatches]);
}
