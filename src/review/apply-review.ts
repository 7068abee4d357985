import { findingId } from '../engine/spec/ids.ts';
import type { Finding, Point, Purpose, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { EMPTY_REVIEW, findingsOf, OWN_PURPOSE_ID, type PointFinding, type Remark, type Review } from './review.ts';
import { withoutLinksTo } from './without-links.ts';

const ALL_REJECTED = 'The reviewer rejected every finding.';

/** The same specification with other findings. `change` must give findings of the point that it is given. */
function mapPoints(spec: Spec, change: (findings: readonly Finding[], point: Point) => Finding[]): Spec {
  const entries = POINTS.map((point) => {
    const { notShown, ...section } = spec.points[point];
    const findings = change(section.findings, point);
    return [point, { ...section, findings, ...(findings.length === 0 && { notShown: notShown ?? ALL_REJECTED }) }];
  });
  return { ...spec, points: Object.fromEntries(entries) as Spec['points'] };
}

function ownFindings(review: Review): readonly PointFinding[] {
  if (!review.purpose?.trim()) return review.added;
  const text = review.purpose;
  const finding: Purpose = { id: OWN_PURPOSE_ID, certainty: 'inferred', evidence: [], kind: 'statement', text };
  return [{ point: 'purpose', finding }, ...review.added];
}

export function rejectedIds({ remarks }: Review): Set<string> {
  return new Set(remarks.filter(({ status }) => status === 'rejected').map(({ id }) => id));
}

const isOwn = ({ review }: Finding): boolean => review?.status === 'added';

/** Adds the reviewer's own findings. One that the input shows gives way to the finding with evidence, or replaces it if that was rejected. */
export function withOwnFindings(spec: Spec, review: Review): Spec {
  const own = ownFindings(review);
  if (own.length === 0) return spec;
  const rejected = rejectedIds(review);
  return mapPoints(spec, (findings, point) => {
    const shown = new Set(findings.filter((one) => !isOwn(one) && !rejected.has(one.id)).map(({ id }) => id));
    const added = own
      .filter((entry) => entry.point === point && !shown.has(entry.finding.id))
      .map(({ finding }): Finding => ({ ...finding, evidence: [], review: { status: 'added' } }));
    const kept = findings.filter(({ id }) => !added.some((finding) => finding.id === id));
    return point === 'purpose' ? [...added, ...kept] : [...kept, ...added];
  });
}

function withRemark(finding: Finding, remark: Remark | undefined): Finding {
  if (!remark) return finding;
  const confirmed = remark.status === 'confirmed' && finding.review?.status !== 'added';
  const review = {
    ...finding.review,
    ...(confirmed && { status: 'confirmed' as const }),
    ...(remark.name?.trim() && { name: remark.name }),
    ...(remark.note && { note: remark.note }),
  };
  return { ...finding, review };
}

/** Leaves out these findings, the links to them, and a library that they name. An own finding in the place of one stays. */
export function withoutRejected(spec: Spec, ids: ReadonlySet<string>): Spec {
  const gone = new Set(
    findingsOf(spec).flatMap(({ finding }) => (ids.has(finding.id) && !isOwn(finding) ? finding.id : [])),
  );
  if (gone.size === 0) return spec;
  const stack = spec.app.stack.filter((name) => !gone.has(findingId('purpose', 'stack', name)));
  const kept = mapPoints(spec, (findings) => findings.filter(({ id }) => !gone.has(id)));
  return withoutLinksTo({ ...kept, app: { ...spec.app, stack } }, gone);
}

/** The specification as the reviewer left it. */
export function applyReview(spec: Spec, review: Review): Spec {
  const whole = withOwnFindings(spec, review);
  const present = new Set(findingsOf(whole).map(({ finding }) => finding.id));
  const shown = new Set(findingsOf(spec).flatMap(({ finding }) => (isOwn(finding) ? [] : finding.id)));
  const remarks = new Map(review.remarks.map((remark) => [remark.id, remark]));
  const reviewed = mapPoints(withoutRejected(whole, rejectedIds(review)), (findings) =>
    findings.map((finding) => withRemark(finding, remarks.get(finding.id))),
  );
  const rejected = review.remarks.filter(({ id, status }) => status === 'rejected' && shown.has(id));
  const rejections = [...(spec.review?.rejections ?? []), ...rejected].map((earlier) => {
    const { id, label, name, note } = { ...earlier, ...remarks.get(earlier.id) };
    return { id, label, ...(name && { name }), ...(note && { note }) };
  });
  for (const { id } of rejections) present.add(id);
  const orphans = [
    ...(spec.review?.orphans.filter(({ id }) => !remarks.has(id)) ?? []),
    // A rejection with nothing more to it has had its effect once the finding is gone.
    ...review.remarks.filter(
      ({ id, status, name, note }) => !present.has(id) && (status !== 'rejected' || name || note),
    ),
  ];
  const count = (spec.review?.rejected ?? 0) + rejected.length;
  return { ...reviewed, review: { rejected: count, orphans, ...(rejections.length > 0 && { rejections }) } };
}

/**
 * Takes an applied review back out of a specification, so that it can be shown and edited. A rejected finding stays
 * out, and its rejection is a remark again.
 */
export function splitReview(spec: Spec, labelOf: (entry: PointFinding) => string): { spec: Spec; review: Review } {
  if (!spec.review) return { spec, review: EMPTY_REVIEW };
  const { rejected, orphans, rejections } = spec.review;
  const refused = (rejections ?? []).map((rejection): Remark => ({ ...rejection, status: 'rejected' }));
  const remarks = new Map<string, Remark>([...orphans, ...refused].map((remark) => [remark.id, remark]));
  const added: PointFinding[] = [];
  let purpose: string | undefined;
  for (const entry of findingsOf(spec)) {
    const { id, review: { status, name, note } = {} } = entry.finding;
    if (entry.point === 'purpose' && id === OWN_PURPOSE_ID) purpose = entry.finding.text;
    else if (status === 'added') added.push({ ...entry, finding: bare(entry.finding) } as PointFinding);
    if ((status === 'confirmed' || name || note) && !remarks.has(id)) {
      remarks.set(id, { id, label: labelOf(entry), status: status === 'confirmed' ? status : undefined, name, note });
    }
  }
  const plain = mapPoints(spec, (findings) => findings.filter(({ review }) => review?.status !== 'added').map(bare));
  for (const point of POINTS) {
    const section = plain.points[point];
    if (section.notShown && !spec.points[point].notShown)
      section.notShown = "It held only the reviewer's own findings.";
  }
  return {
    spec: {
      ...plain,
      review: { rejected, orphans: [], rejections: rejections?.map(({ id, label }) => ({ id, label })) },
    },
    review: { ...EMPTY_REVIEW, purpose, remarks: [...remarks.values()], added },
  };
}

function bare({ review: _review, ...finding }: Finding): Finding {
  return finding;
}
