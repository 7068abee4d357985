import type { Reading } from '../flow/reading.ts';
import { groupBy } from '../spec/grouping.ts';
import { compareText } from '../spec/ids.ts';
import type { Account, Point } from '../spec/types.ts';
import { POINTS } from '../spec/vocabulary.ts';

/** How much code was read as whose, and how each point's leads ended. */
export function accountOf({ ev }: Reading, repeated: number): Account {
  const byPoint = groupBy(ev.ledger.all(), (entry) => entry.point);
  const leadsOf = (point: Point): Account['leads'][Point] => {
    const verdicts = (byPoint.get(point) ?? []).map((entry) => entry.verdict);
    const reasons = verdicts
      .flatMap((verdict) => (verdict.kind === 'dismissed' ? verdict.reason : []))
      .sort(compareText);
    return {
      found: verdicts.filter(({ kind }) => kind === 'found').length,
      open: verdicts.filter(({ kind }) => kind === 'gap').length,
      dismissed: Object.fromEntries(
        [...groupBy(reasons, (reason) => reason)].map(([reason, same]) => [reason, same.length]),
      ),
    };
  };
  return {
    code: { ...ev.origins.measure(), repeated },
    leads: Object.fromEntries(POINTS.map((point) => [point, leadsOf(point)])) as Account['leads'],
  };
}
