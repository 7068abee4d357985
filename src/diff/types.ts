import type { FindingOf, Gap, Point } from '../engine/spec/types.ts';

/** One difference inside a finding. With only `new` it was added, with only `old` removed. */
export interface Change {
  /** Such as "field", "query parameter" or "value". */
  readonly what: string;
  readonly old?: string;
  readonly new?: string;
}

/** A finding that only one side has. */
export interface Lone<P extends Point = Point> {
  readonly label: string;
  readonly finding: FindingOf<P>;
}

export interface Changed<P extends Point = Point> {
  readonly label: string;
  readonly old: FindingOf<P>;
  readonly new: FindingOf<P>;
  readonly changes: readonly Change[];
}

/** A finding, or with `changes` some parts of one, that one side shows and the other could be hiding. */
export interface Unknown<P extends Point = Point> {
  readonly label: string;
  readonly old?: FindingOf<P>;
  readonly new?: FindingOf<P>;
  readonly changes?: readonly Change[];
  readonly reason: string;
  /** The gap that could hide it, where a gap is the reason. */
  readonly gap?: Gap;
}

export interface PointDiff<P extends Point = Point> {
  readonly point: P;
  readonly added: readonly Lone<P>[];
  readonly removed: readonly Lone<P>[];
  readonly changed: readonly Changed<P>[];
  readonly unknown: readonly Unknown<P>[];
  readonly unchanged: number;
  /** Of the old app's `total` findings, how many the new app has with nothing lost or altered. */
  readonly coverage: { readonly covered: number; readonly total: number };
}

export interface SpecDiff {
  readonly format: 1;
  readonly old: { readonly name: string | null };
  readonly new: { readonly name: string | null };
  /** True when nothing was added, removed or changed. Unknown findings do not count. */
  readonly agree: boolean;
  readonly totals: Readonly<Record<'added' | 'removed' | 'changed' | 'unknown' | 'unchanged', number>>;
  /** The points that were compared, in their usual order. */
  readonly points: readonly PointDiff[];
}
