import { compareText } from '../engine/spec/ids.ts';
import type { Finding, FindingOf, Gap, Point, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { labelOf } from '../export/labels.ts';
import { findScreen } from '../export/screens.ts';
import { noSuchScreen, pointsOf, selectPart, type PartOptions } from '../export/select-part.ts';
import { SpecError } from '../export/spec-error.ts';
import { withoutRejected } from '../review/apply-review.ts';
import { blindSpotsOf, type BlindSpots } from './blind-spots.ts';
import { COMPARISONS, type SharedLabels } from './comparisons.ts';
import { pair, type Pairing } from './pair.ts';
import { withFlatScreens } from './screens.ts';
import type { Change, Changed, Lone, PointDiff, SpecDiff, Unknown } from './types.ts';

type Side = 'old' | 'new';
type Sides<Value> = Readonly<Record<Side, Value>>;
type Doubt = Pick<Unknown, 'reason' | 'gap'>;

const byLabel = <Entry extends { label: string }>(entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => compareText(a.label, b.label));

function pairPoint<P extends Point>(specs: Sides<Spec>, point: P): Pairing<FindingOf<P>> {
  const { ignores, matches } = COMPARISONS[point];
  const compared = (spec: Spec): FindingOf<P>[] => {
    const findings: FindingOf<P>[] = spec.points[point].findings;
    return findings.filter((finding) => !ignores?.(finding)).toSorted((a, b) => compareText(a.id, b.id));
  };
  return pair(compared(specs.old), compared(specs.new), matches);
}

function sharedLabels(specs: Sides<Spec>): SharedLabels {
  const labels = new Map<string, string>();
  for (const point of ['routes', 'calls'] as const) {
    const { pairs, onlyOld, onlyNew } = pairPoint(specs, point);
    for (const lone of [...onlyOld, ...onlyNew]) labels.set(lone.id, labelOf(point, lone));
    for (const [a, b] of pairs) labels.set(a.id, labelOf(point, b)).set(b.id, labelOf(point, b));
  }
  return (ids) => ids.flatMap((id) => labels.get(id) ?? []);
}

const gapDoubt = (blind: Side, gap: Gap): Doubt => ({ reason: `The ${blind} app has a gap: ${gap.reason}`, gap });

const REVIEWERS_OWN: Doubt = { reason: 'A reviewer added it; no code was found for it.' };
const isOwn = ({ review }: Finding): boolean => review?.status === 'added';

function doubtAbout(finding: Finding, blind: Side, gap: Gap | undefined): Doubt | undefined {
  if (isOwn(finding)) return REVIEWERS_OWN;
  if ('seenIn' in finding && finding.seenIn === 'traffic') return { reason: 'Only a recording shows it.' };
  return gap && gapDoubt(blind, gap);
}

/** Sorts the findings that `blind` lacks into those it surely lacks and those it could be hiding. */
function sortAbsent(
  point: Point,
  absent: readonly Finding[],
  blind: Side,
  spots: BlindSpots,
): { sure: Lone[]; unknown: Unknown[] } {
  const hidden = spots.hiding(absent);
  const sure: Lone[] = [];
  const unknown: Unknown[] = [];
  for (const finding of absent) {
    const label = labelOf(point, finding);
    const doubt = doubtAbout(finding, blind, hidden.get(finding));
    if (doubt) unknown.push({ label, ...(blind === 'new' ? { old: finding } : { new: finding }), ...doubt });
    else sure.push({ label, finding });
  }
  return { sure, unknown };
}

/** A field or a value can be absent for the same reason as a whole finding. */
function doubtAboutChange(change: Change, spots: Sides<BlindSpots>): Doubt | undefined {
  const blind = (['old', 'new'] as const).find((side) => change[side] === undefined);
  const gap = blind && spots[blind].wide;
  return gap && gapDoubt(blind, gap);
}

function diffPoint<P extends Point>(specs: Sides<Spec>, point: P, shared: SharedLabels): PointDiff {
  const { pairs, onlyOld, onlyNew } = pairPoint(specs, point);
  const spots = { old: blindSpotsOf(specs.old, specs.new, point), new: blindSpotsOf(specs.new, specs.old, point) };
  const removed = sortAbsent(point, onlyOld, 'new', spots.new);
  const added = sortAbsent(point, onlyNew, 'old', spots.old);

  const changed: Changed[] = [];
  const unknown = [...removed.unknown, ...added.unknown];
  let unchanged = 0;
  let covered = 0;
  for (const [a, b] of pairs) {
    const changes = COMPARISONS[point].changes(a, b, shared);
    const doubtOf = (change: Change): Doubt | undefined =>
      isOwn(a) === isOwn(b) ? doubtAboutChange(change, spots) : REVIEWERS_OWN;
    const sure = changes.filter((change) => !doubtOf(change));
    const doubtful = changes.filter((change) => !sure.includes(change));
    const doubt = doubtful[0] && doubtOf(doubtful[0]);
    const both = { label: labelOf(point, b), old: a, new: b };
    if (sure.length > 0) changed.push({ ...both, changes: sure });
    if (doubt) unknown.push({ ...both, changes: doubtful, ...doubt });
    if (changes.length === 0) unchanged++;
    if (changes.every((change) => change.old === undefined)) covered++;
  }
  return {
    point,
    added: byLabel(added.sure),
    removed: byLabel(removed.sure),
    changed: byLabel(changed),
    unknown: byLabel(unknown),
    unchanged,
    coverage: { covered, total: pairs.length + onlyOld.length },
  };
}

/** An app without the screen has none of what the screen uses. */
function screenOf(spec: Spec, screen: string): Spec {
  const part = findScreen(spec, screen) ? selectPart(spec, { screen }) : selectPart(spec, { only: [] });
  return { ...part, gaps: spec.gaps };
}

function sidesOf(before: Spec, after: Spec, asked: string | undefined): Sides<Spec> {
  // A saved part of one screen is compared with that screen of the other app, not with all of it.
  const screen = asked ?? before.part?.screen ?? after.part?.screen;
  if (screen === undefined) return { old: before, new: after };
  if (asked !== undefined && !findScreen(before, screen) && !findScreen(after, screen)) {
    throw noSuchScreen(before, screen);
  }
  const cut = (spec: Spec): Spec => (spec.part?.screen === screen ? spec : screenOf(spec, screen));
  return { old: cut(before), new: cut(after) };
}

/** What was added, removed and changed between two specifications, point by point. */
export function diff(before: Spec, after: Spec, options: PartOptions = {}): SpecDiff {
  const compared = POINTS.filter((point) =>
    [before, after].every((spec) => pointsOf(spec, options.only).includes(point)),
  );
  if (compared.length === 0) throw new SpecError('There is nothing to compare: the two hold none of the same points.');
  // What was rejected in a saved specification is left out of the other side too.
  const rejected = new Set([before, after].flatMap(({ review }) => review?.rejections ?? []).map(({ id }) => id));
  const sides = sidesOf(withoutRejected(before, rejected), withoutRejected(after, rejected), options.screen);
  const specs = { old: withFlatScreens(sides.old, sides.new), new: withFlatScreens(sides.new, sides.old) };
  const shared = sharedLabels(specs);
  const points = compared.map((point) => diffPoint(specs, point, shared));

  const sum = (count: (point: PointDiff) => number): number => points.reduce((total, one) => total + count(one), 0);
  const totals = {
    added: sum(({ added }) => added.length),
    removed: sum(({ removed }) => removed.length),
    changed: sum(({ changed }) => changed.length),
    unknown: sum(({ unknown }) => unknown.length),
    unchanged: sum(({ unchanged }) => unchanged),
  };
  const agree = totals.added + totals.removed + totals.changed === 0;
  return { format: 1, old: { name: before.app.name }, new: { name: after.app.name }, agree, totals, points };
}
