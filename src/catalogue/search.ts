import type { Remark } from '../review/review.ts';
import type { Entry } from './catalogue.ts';
import { distanceTo } from './pasted-address.ts';

export function termsOf(query: string | undefined): string[] {
  return query?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
}

export function hasTerms(text: string, terms: readonly string[]): boolean {
  return terms.every((term) => text.includes(term));
}

export function remarkText({ label, name = '', note = '' }: Remark): string {
  return `${label} ${name} ${note}`.toLowerCase();
}

function distanceOf({ point, finding }: Entry, term: string): number | undefined {
  const path = point === 'calls' || point === 'routes' ? finding.path : undefined;
  return path && term.includes('/') ? distanceTo(path.toLowerCase(), term) : undefined;
}

/** Whether every term is in the finding, in what the reviewer wrote of it or in `more`, or is an address that it serves. */
export function matches(entry: Entry, remark: Remark | undefined, terms: readonly string[], more = ''): boolean {
  const text =
    entry.searchText + (remark || more ? ` ${remark?.name ?? ''} ${remark?.note ?? ''} ${more}`.toLowerCase() : '');
  return terms.every((term) => text.includes(term) || distanceOf(entry, term) !== undefined);
}

/**
 * Best first: terms in the label, then addresses by how closely they fit, then terms elsewhere. Among equals short
 * labels come first, of which the terms cover most.
 */
export function search(entries: readonly Entry[], remarks: ReadonlyMap<string, Remark>, query: string): Entry[] {
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  return entries
    .filter((entry) => matches(entry, remarks.get(entry.id), terms))
    .map((entry) => {
      const label = `${entry.label} ${remarks.get(entry.id)?.name ?? ''}`.toLowerCase();
      const costs = terms.map((term) => (label.includes(term) ? 0 : 1 + (distanceOf(entry, term) ?? 99)));
      return { entry, rank: costs.reduce((a, b) => a + b) * 1000 + Math.min(entry.label.length, 999) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
