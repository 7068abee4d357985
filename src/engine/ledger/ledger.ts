// Every lead ends as a finding, a gap, or a dismissal with a named reason.
import type { Span } from '../input/types.ts';
import type { GapCause, Point } from '../spec/types.ts';
import type { Node } from '../syntax/kinds.ts';

/** A node of the code, or a stretch of a page, a template or a data file. */
export type Where = Node | Span;

/** One way of not understanding something, in the words that the user reads. Gaps are grouped by it. */
export interface Doubt {
  readonly cause: GapCause;
  readonly reason: string;
  readonly remedy: string;
}

export type Verdict =
  | { readonly kind: 'found' }
  /** `partial` is what was understood, such as "POST /orders/{?}". */
  | { readonly kind: 'gap'; readonly doubt: Doubt; readonly partial?: string | undefined }
  /** `reason` is a few fixed words, such as "a static file". The account counts by it. */
  | { readonly kind: 'dismissed'; readonly reason: string };

export interface Entry {
  /** Null when it could hide a finding of any point. */
  readonly point: Point | null;
  readonly at: Where;
  readonly verdict: Verdict;
}

const FOUND: Verdict = { kind: 'found' };

/** What a lead becomes when no reader answered for it. The tests allow none. */
export const UNSETTLED: Doubt = {
  cause: 'not-understood',
  reason: 'Something here could be a finding, and asbuilt came to no verdict on it.',
  remedy: 'Read the code at this place.',
};
const OPEN: Verdict = { kind: 'gap', doubt: UNSETTLED };

/** Where readers disagree about a place, the one that understood most wins. */
const rankOf = (verdict: Verdict): number => (verdict === OPEN ? 0 : { dismissed: 1, gap: 2, found: 3 }[verdict.kind]);

const keyOf = (point: Point | null, at: Where): string =>
  typeof at === 'number' ? `${point} ${at}` : `${point} ${at.file.path} ${at.start}`;

export class Ledger {
  private readonly entries = new Map<string, Entry>();

  /** Lists a place that could hold a finding, before anything is asked of it. */
  list(point: Point, at: Where): void {
    this.settle(point, at, OPEN);
  }

  found(point: Point, at: Where): void {
    this.settle(point, at, FOUND);
  }

  gap(point: Point | null, at: Where, doubt: Doubt, partial?: string): void {
    this.settle(point, at, { kind: 'gap', doubt, partial });
  }

  dismiss(point: Point, at: Where, reason: string): void {
    this.settle(point, at, { kind: 'dismissed', reason });
  }

  /** A gap about one part of a finding, such as a call's body. It stays though the place is found. */
  gapInPart(point: Point | null, at: Where, doubt: Doubt, partial?: string): void {
    const verdict: Verdict = { kind: 'gap', doubt, partial };
    this.entries.set(`${keyOf(point, at)} ${doubt.reason}`, { point, at, verdict });
  }

  /** The first `most` of some items, with a gap if there were more. `what` names them: "fields of a body". */
  capped<Item>(point: Point | null, at: Where, items: readonly Item[], most: number, what: string): readonly Item[] {
    if (items.length <= most) return items;
    this.cut(point, at, most, what);
    return items.slice(0, most);
  }

  /** Says that a limit ended the work at a place. */
  cut(point: Point | null, at: Where, most: number, what: string): void {
    this.gapInPart(point, at, {
      cause: 'budget',
      reason: `There are more ${what} than the limit of ${most.toLocaleString('en')}, and the rest were not read.`,
      remedy: 'Read the code at this place.',
    });
  }

  settle(point: Point | null, at: Where, verdict: Verdict): void {
    const key = keyOf(point, at);
    const earlier = this.entries.get(key);
    if (!earlier || rankOf(verdict) > rankOf(earlier.verdict)) this.entries.set(key, { point, at, verdict });
  }

  /** Undefined for a place that is no lead, or has no verdict yet. */
  verdictOn(point: Point, at: Where): Verdict | undefined {
    const verdict = this.entries.get(keyOf(point, at))?.verdict;
    return verdict === OPEN ? undefined : verdict;
  }

  all(): Entry[] {
    return [...this.entries.values()];
  }
}
