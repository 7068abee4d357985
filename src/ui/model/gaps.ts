import type { Gap, Spec } from '../../engine/spec/types.ts';
import { GAP_TITLES } from '../../catalogue/wording.ts';

export interface GapEntry {
  /** Gaps have no id of their own, so this holds only within one specification. */
  readonly id: string;
  readonly gap: Gap;
  readonly searchText: string;
}

export function gapEntries(spec: Spec): GapEntry[] {
  return spec.gaps.map((gap, index) => ({
    id: `gap:${index + 1}`,
    gap,
    searchText:
      `${gap.partial ?? ''} ${gap.reason} ${gap.cause} ${GAP_TITLES[gap.cause]} ${gap.point ?? ''}`.toLowerCase(),
  }));
}
