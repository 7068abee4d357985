// The ledger's open leads, as gaps that a person can read: one for each cause, with all its places.
import type { Reading } from '../flow/reading.ts';
import type { Entry } from '../ledger/ledger.ts';
import { groupBy, uniqueBy } from '../spec/grouping.ts';
import { compareText, gapId } from '../spec/ids.ts';
import type { Evidence, Gap } from '../spec/types.ts';
import { LIMITS } from '../values/limits.ts';

/** What the gap that holds an entry says, without its places. */
export function gapOf({ point, verdict }: Entry): Gap | undefined {
  if (verdict.kind !== 'gap') return undefined;
  return { point, ...verdict.doubt, ...(verdict.partial && { partial: verdict.partial }), evidence: [] };
}

export function ledgerGaps(reading: Reading): Gap[] {
  return reading.ev.ledger.all().flatMap((entry) => {
    const gap = gapOf(entry);
    const { at } = entry;
    return gap ? { ...gap, evidence: [typeof at === 'number' ? reading.evidenceAt(at) : reading.quote(at)] } : [];
  });
}

const placeOf = ({ file, line, column }: Evidence): string => `${file} ${line} ${column}`;
const wordsOf = ({ cause, reason, partial = '' }: Gap): string => `${cause} ${reason} ${partial}`;

function joined(id: string, same: readonly Gap[]): Gap {
  const places = uniqueBy(
    same.flatMap((gap) => gap.evidence),
    placeOf,
  );
  const more = places.length - LIMITS.gapPlaces;
  const { reason } = same[0]!;
  return {
    id,
    ...same[0]!,
    reason: more > 0 ? `${reason} It has ${more} more places than are listed.` : reason,
    evidence: places.slice(0, LIMITS.gapPlaces),
  };
}

/** Gaps that say the same become one. */
export function withIds(gaps: readonly Gap[]): Gap[] {
  return [...groupBy(gaps, gapId)]
    .map(([id, same]) => joined(id, same))
    .sort((a, b) => compareText(wordsOf(a), wordsOf(b)));
}
