import { type Difference, differencesIn } from '../../diff/differences.ts';
import type { SpecDiff } from '../../diff/types.ts';
import type { PointFinding } from '../../review/review.ts';
import { entryOf, type Entry } from '../../catalogue/catalogue.ts';

/** One row of a comparison. */
export interface DifferenceRow extends Omit<Difference, 'old' | 'new'> {
  readonly id: string;
  /** The finding as the new side has it, or else the old. */
  readonly entry: Entry;
  readonly old?: Entry;
  readonly new?: Entry;
}

export function differenceRows({ points }: SpecDiff): DifferenceRow[] {
  return points.flatMap((compared) =>
    differencesIn(compared).flatMap((difference) => {
      const [before, after] = [difference.old, difference.new].map(
        (finding) => finding && entryOf({ point: compared.point, finding } as PointFinding),
      );
      const entry = after ?? before;
      return entry ? { ...difference, id: `${difference.status} ${entry.id}`, entry, old: before, new: after } : [];
    }),
  );
}
