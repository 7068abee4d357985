// Decides when a finding's absence from one side proves nothing.
import { fitsPieces } from '../engine/spec/fits-pieces.ts';
import { groupBy } from '../engine/spec/grouping.ts';
import type { Finding, Gap, GapCause, Point, Spec } from '../engine/spec/types.ts';
import { pathShape } from '../export/paths.ts';

/** These stand for code that was not read, which can hold any number of findings. Other gaps are one place each. */
const WIDE_CAUSES: ReadonlySet<GapCause> = new Set([
  'missing-chunk',
  'missing-body',
  'parse-error',
  'unreadable',
  'unmodelled-library',
  'budget',
]);

export interface BlindSpots {
  /** A gap that can hide any finding of the point, or any part of one. */
  readonly wide: Gap | undefined;
  /** The gap that can hide each of these findings, for those that one can. */
  readonly hiding: (absent: readonly Finding[]) => Map<Finding, Gap>;
}

/** The same for one gap in two builds: no parameter name, position or file hash. */
function signatureOf({ point, cause, partial, reason }: Gap): string {
  const subject = point === null ? reason.replace(/[.-][\w-]{8,}(?=\.[cm]?js)|(?<![\w/.-])\d+(?![\w.-])/g, '') : '';
  return JSON.stringify([point, WIDE_CAUSES.has(cause) && cause, pathShape(partial ?? ''), subject]);
}

/** A gap that the other side has too did not stop the finding being seen there, so it explains nothing. */
function gapsOnlyIn(side: Spec, other: Spec): Gap[] {
  const shared = groupBy(other.gaps, signatureOf);
  return [...groupBy(side.gaps, signatureOf)].flatMap(([key, gaps]) => gaps.slice(shared.get(key)?.length ?? 0));
}

/** `POST /orders/{?}` has the method POST and the known pieces `/orders/` and ``. */
function understoodOf({ partial = '' }: Gap): { method: string | undefined; pieces: string[] } {
  const [, method, address = ''] = /^(?:([A-Z]+|\?)(?: |$))?(.*)$/s.exec(partial) ?? [];
  return { method: method === '?' ? undefined : method, pieces: pathShape(address || '{}').split('{}') };
}

const isTelling = (gap: Gap): boolean => understoodOf(gap).pieces.some((piece) => /\w/.test(piece));

function couldBe(gap: Gap, finding: Finding): boolean {
  if (!('path' in finding)) return true;
  const { method, pieces } = understoodOf(gap);
  if (method && 'method' in finding && finding.method && finding.method !== method) return false;
  const path = pathShape(finding.path ?? '');
  return fitsPieces(path, pieces) || ('origin' in finding && fitsPieces(`${finding.origin}${path}`, pieces));
}

/** What `side` could be hiding of a point that `other` shows. */
export function blindSpotsOf(side: Spec, other: Spec, point: Point): BlindSpots {
  const gaps = gapsOnlyIn(side, other).filter((gap) => (gap.point ?? point) === point && gap.cause !== 'source-map');
  const isWide = (gap: Gap): boolean => WIDE_CAUSES.has(gap.cause) && (gap.point === null || !gap.partial);
  const wide = gaps.find(isWide);
  const telling = gaps.filter((gap) => !isWide(gap) && isTelling(gap));
  const vague = gaps.filter((gap) => !isWide(gap) && !isTelling(gap));

  const hiding = (absent: readonly Finding[]): Map<Finding, Gap> => {
    const hidden = new Map<Finding, Gap>();
    for (const finding of absent) {
      const gap = telling.find((candidate) => couldBe(candidate, finding)) ?? wide;
      if (gap) hidden.set(finding, gap);
    }
    // One unresolved request can stand for one lost call, but not for fifty: a rewrite would never lack anything.
    const rest = absent.filter((finding) => !hidden.has(finding) && vague.some((gap) => couldBe(gap, finding)));
    for (const finding of rest.length <= vague.length ? rest : []) {
      const gap = vague.find((candidate) => couldBe(candidate, finding));
      if (gap) hidden.set(finding, gap);
    }
    return hidden;
  };
  return { wide, hiding };
}
