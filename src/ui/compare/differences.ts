import type { Change, SpecDiff } from '../../diff/types.ts';
import type { Finding, Gap, Point } from '../../engine/spec/types.ts';
import type { PointFinding } from '../../review/review.ts';
import { entryOf, type Entry } from '../model/catalogue.ts';

export const STATUSES = ['added', 'removed', 'changed', 'unknown'] as const;

/** One row of a comparison. */
export interface Difference {
  readonly id: string;
  readonly status: (typeof STATUSES)[number];
  /** The finding as the new side has it, or else the old. */
  readonly entry: Entry;
  readonly old?: Entry;
  readonly new?: Entry;
  readonly changes?: readonly Change[];
  readonly reason?: string;
  readonly gap?: Gap;
}

type Sides = Pick<Difference, 'changes' | 'reason' | 'gap'> & { readonly old?: Finding; readonly new?: Finding };

function differenceOf(point: Point, status: Difference['status'], sides: Sides): Difference[] {
  const [before, after] = [sides.old, sides.new].map(
    (finding) => finding && entryOf({ point, finding } as PointFinding),
  );
  const entry = after ?? before;
  return entry ? [{ ...sides, id: `${status} ${entry.id}`, status, entry, old: before, new: after }] : [];
}

export function differencesOf({ points }: SpecDiff): Difference[] {
  return points.flatMap(({ point, added, removed, changed, unknown }) => [
    ...added.flatMap(({ finding }) => differenceOf(point, 'added', { new: finding })),
    ...removed.flatMap(({ finding }) => differenceOf(point, 'removed', { old: finding })),
    ...changed.flatMap((sides) => differenceOf(point, 'changed', sides)),
    ...unknown.flatMap((sides) => differenceOf(point, 'unknown', sides)),
  ]);
}
