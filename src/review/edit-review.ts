// A review changes by small edits, so that two tabs can each apply theirs to the latest stored copy, and so that each
// edit has an inverse for undo.
import { compareText } from '../engine/spec/ids.ts';
import type { PointFinding, Remark, Review } from './review.ts';

export type RemarkChange = Partial<Pick<Remark, 'status' | 'name' | 'note'>>;

export type Edit =
  | { readonly type: 'remark'; readonly id: string; readonly label: string; readonly change: RemarkChange }
  | { readonly type: 'own'; readonly id: string; readonly entry: PointFinding | undefined }
  | { readonly type: 'purpose'; readonly text: string | undefined };

function applyEdit(review: Review, edit: Edit): Review {
  switch (edit.type) {
    case 'purpose':
      return { ...review, purpose: edit.text || undefined };
    case 'own': {
      const others = review.added.filter(({ finding }) => finding.id !== edit.id);
      const added = edit.entry ? [...others, edit.entry] : others;
      return { ...review, added: added.sort((a, b) => compareText(a.finding.id, b.finding.id)) };
    }
    case 'remark': {
      const { id, label } = edit;
      const { status, name, note } = { ...review.remarks.find((remark) => remark.id === id), ...edit.change };
      const remarks = review.remarks.filter((remark) => remark.id !== id);
      if (status || name || note) {
        remarks.push({ id, label, ...(status && { status }), ...(name && { name }), ...(note && { note }) });
      }
      return { ...review, remarks: remarks.sort((a, b) => compareText(a.id, b.id)) };
    }
  }
}

export function applyEdits(review: Review, edits: readonly Edit[]): Review {
  return edits.reduce(applyEdit, review);
}

/** The edits that put back what `edits` would change in `review`, and nothing else. */
export function inverseOf(review: Review, edits: readonly Edit[]): Edit[] {
  return edits.map((edit): Edit => {
    if (edit.type === 'purpose') return { ...edit, text: review.purpose };
    if (edit.type === 'own') return { ...edit, entry: review.added.find(({ finding }) => finding.id === edit.id) };
    const before = review.remarks.find(({ id }) => id === edit.id);
    const keys = Object.keys(edit.change) as (keyof RemarkChange)[];
    const change = Object.fromEntries(keys.map((key) => [key, before?.[key]]));
    return { ...edit, label: before?.label ?? edit.label, change };
  });
}

function joinTexts(ours: string | undefined, theirs: string | undefined): string | undefined {
  if (!ours || !theirs) return ours ?? theirs;
  if (ours.includes(theirs)) return ours;
  return theirs.includes(ours) ? theirs : `${ours}\n\n${theirs}`;
}

/** The edits that bring `other` into `review`. Both texts are kept; where a status or name differs, `other` wins. */
export function mergeReview(review: Review, other: Review): { edits: Edit[]; replaced: number } {
  const ours = new Map(review.remarks.map((remark) => [remark.id, remark]));
  const differs = (a: string | undefined, b: string | undefined): boolean => Boolean(a && b && a !== b);
  const edits: Edit[] = other.added.map((entry) => ({ type: 'own', id: entry.finding.id, entry }));
  let replaced = 0;
  for (const { id, label, status, name, note } of other.remarks) {
    const before = ours.get(id);
    if (differs(before?.status, status) || differs(before?.name, name)) replaced++;
    const change = {
      status: status ?? before?.status,
      name: name ?? before?.name,
      note: joinTexts(before?.note, note),
    };
    edits.push({ type: 'remark', id, label, change });
  }
  if (other.purpose) edits.push({ type: 'purpose', text: joinTexts(review.purpose, other.purpose) });
  return { edits, replaced };
}
