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

/** Adds the reviewer's own findings. One that the input now shows gives way to the finding with evidence. */
export function withOwnFindings(spec: Spec, review: Review): Spec {
  const own = ownFindings(review);
  if (own.length === 0) return spec;
  return mapPoints(spec, (findings, point) => {
    const shown = new Set(findings.filter((finding) => finding.review?.status !== 'added').map(({ id }) => id));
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
    ...(remark.name && { name: remark.name }),
    ...(remark.note && { note: remark.note }),
  };
  return { ...finding, review };
}

/** The specification as the reviewer left it. */
export function applyReview(spec: Spec, review: Review): Spec {
  const whole = withOwnFindings(spec, review);
  const present = new Set(findingsOf(whole).map(({ finding }) => finding.id));
  const remarks = new Map(review.remarks.map((remark) => [remark.id, remark]));
  const rejected = new Set(
    review.remarks.filter(({ id, status }) => status === 'rejected' && present.has(id)).map(({ id }) => id),
  );
  const reviewed = mapPoints(whole, (findings) =>
    findings.filter(({ id }) => !rejected.has(id)).map((finding) => withRemark(finding, remarks.get(finding.id))),
  );
  const orphans = [
    ...(spec.review?.orphans.filter(({ id }) => !remarks.has(id)) ?? []),
    // A rejection with nothing more to it has had its effect once the finding is gone.
    ...review.remarks.filter(
      ({ id, status, name, note }) => !present.has(id) && (status !== 'rejected' || name || note),
    ),
  ];
  return {
    ...withoutLinksTo(reviewed, rejected),
    review: { rejected: (spec.review?.rejected ?? 0) + rejected.size, orphans },
  };
}

/** Takes an applied review back out of a specification, so that it can be shown and edited. Rejections stay applied. */
export function splitReview(spec: Spec, labelOf: (entry: PointFinding) => string): { spec: Spec; review: Review } {
  if (!spec.review) return { spec, review: EMPTY_REVIEW };
  const remarks: Remark[] = [...spec.review.orphans];
  const added: PointFinding[] = [];
  let purpose: string | undefined;
  for (const entry of findingsOf(spec)) {
    const { id, review: { status, name, note } = {} } = entry.finding;
    if (entry.point === 'purpose' && id === OWN_PURPOSE_ID) purpose = entry.finding.text;
    else if (status === 'added') added.push({ ...entry, finding: bare(entry.finding) } as PointFinding);
    if (status === 'confirmed' || name || note) {
      remarks.push({ id, label: labelOf(entry), status: status === 'confirmed' ? status : undefined, name, note });
    }
  }
  const plain = mapPoints(spec, (findings) => findings.filter(({ review }) => review?.status !== 'added').map(bare));
  for (const point of POINTS) {
    const section = plain.points[point];
    if (section.notShown && !spec.points[point].notShown)
      section.notShown = "It held only the reviewer's own findings.";
  }
  return {
    spec: { ...plain, review: { rejected: spec.review.rejected, orphans: [] } },
    review: { ...EMPTY_REVIEW, purpose, remarks, added },
  };
}

function bare({ review: _review, ...finding }: Finding): Finding {
  return finding;
}
