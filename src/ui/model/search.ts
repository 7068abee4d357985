import type { Remark } from '../../review/review.ts';
import type { Entry } from './catalogue.ts';

export function termsOf(query: string | undefined): string[] {
  return query?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
}

export function hasTerms(text: string, terms: readonly string[]): boolean {
  return terms.every((term) => text.includes(term));
}

/** Whether every term is in the finding or in what the reviewer wrote of it. */
export function matches(entry: Entry, remark: Remark | undefined, terms: readonly string[]): boolean {
  const written = remark && ` ${remark.name ?? ''} ${remark.note ?? ''}`.toLowerCase();
  return hasTerms(written ? entry.searchText + written : entry.searchText, terms);
}

/** Best first: terms in the label before terms elsewhere, and then short labels, of which the terms cover most. */
export function search(entries: readonly Entry[], remarks: ReadonlyMap<string, Remark>, query: string): Entry[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  return entries
    .filter((entry) => matches(entry, remarks.get(entry.id), terms))
    .map((entry) => {
      const label = `${entry.label} ${remarks.get(entry.id)?.name ?? ''}`.toLowerCase();
      const elsewhere = terms.filter((term) => !label.includes(term)).length;
      return { entry, rank: elsewhere * 1000 + Math.min(entry.label.length, 999) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
