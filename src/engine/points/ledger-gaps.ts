// The ledger's open leads, as gaps that a person can read.
import type { Reading } from '../flow/reading.ts';
import { groupBy } from '../spec/grouping.ts';
import type { Gap } from '../spec/types.ts';

export function ledgerGaps(reading: Reading): Gap[] {
  const open = reading.ev.ledger.all().flatMap(({ point, at, verdict }) => {
    if (verdict.kind !== 'gap') return [];
    const evidence = typeof at === 'number' ? reading.evidenceAt(at) : reading.quote(at);
    return { point, ...verdict.doubt, ...(verdict.partial && { partial: verdict.partial }), evidence };
  });
  const groups = groupBy(open, ({ point, reason, partial }) => `${point} ${reason} ${partial}`);
  return [...groups.values()].map((same) => ({ ...same[0]!, evidence: same.map((one) => one.evidence) }));
}
