// What a reviewer wrote, for the formats that have no place of their own for some of it.
import type { Finding, Point, Spec } from '../engine/spec/types.ts';
import { labelOf, reviewRemarks } from './labels.ts';

export function ownPurpose({ points }: Spec): string | undefined {
  return points.purpose.findings.find(({ kind, review }) => kind === 'statement' && review?.status === 'added')?.text;
}

function remarkLine(point: Point, finding: Finding): string[] {
  const { status, name, note } = finding.review ?? {};
  if (status !== 'added' && !name && !note) return [];
  const message = point === 'validation' && 'message' in finding && finding.message ? ` (${finding.message})` : '';
  return [`${labelOf(point, finding)}${message}: ${reviewRemarks(finding).join(' ')}`];
}

/** A line for each finding of these points that the reviewer added or wrote about, and for each such that is left out. */
export function reviewLines({ points, review }: Spec, wanted: readonly Point[]): string[] {
  const leftOut = (why: string, { label, name, note }: { label: string; name?: string; note?: string }): string[] =>
    name || note ? [`${label}: ${[why, ...reviewRemarks({ review: { name, note } })].join(' ')}`] : [];
  return [
    ...wanted.flatMap((point) => points[point].findings.flatMap((finding) => remarkLine(point, finding))),
    ...(review?.rejections ?? []).flatMap((rejection) => leftOut('Rejected by the reviewer.', rejection)),
    ...(review?.orphans ?? []).flatMap((orphan) => leftOut('Not in this build.', orphan)),
  ];
}
