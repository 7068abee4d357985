// A comparison as one flat list, worded alike for the command line and the web app.
import type { Finding, Gap } from '../engine/spec/types.ts';
import type { Change, PointDiff } from './types.ts';

export const STATUSES = ['added', 'removed', 'changed', 'unknown'] as const;

export interface Difference {
  readonly status: (typeof STATUSES)[number];
  readonly label: string;
  readonly details: readonly string[];
  readonly old?: Finding;
  readonly new?: Finding;
  readonly reason?: string;
  readonly gap?: Gap;
}

/** Such as "field added: total" or "value: 8 → 12". */
export function describeChange(change: Change): string {
  if (change.old === undefined) return `${change.what} added: ${change.new}`;
  if (change.new === undefined) return `${change.what} removed: ${change.old}`;
  return `${change.what}: ${change.old} → ${change.new}`;
}

function describeDoubt(change: Change): string {
  if (change.old !== undefined && change.new !== undefined) return describeChange(change);
  return `${change.what} only in the ${change.old === undefined ? 'new' : 'old'} app: ${change.old ?? change.new}`;
}

export function differencesIn({ added, removed, changed, unknown }: PointDiff): Difference[] {
  return [
    ...added.map(({ label, finding }): Difference => ({ status: 'added', label, details: [], new: finding })),
    ...removed.map(({ label, finding }): Difference => ({ status: 'removed', label, details: [], old: finding })),
    ...changed.map((entry): Difference => ({
      ...entry,
      status: 'changed',
      details: entry.changes.map(describeChange),
    })),
    ...unknown.map((entry): Difference => {
      const details = entry.changes?.map(describeDoubt) ?? [`only in the ${entry.old ? 'old' : 'new'} app`];
      return { ...entry, status: 'unknown', details };
    }),
  ];
}
