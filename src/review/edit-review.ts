// A review changes by small edits, so that two tabs can each apply theirs to the latest stored copy, and so that each
// edit has an inverse for undo.
import { compareText } from '../engine/spec/ids.ts';
import { labelOf } from '../export/labels.ts';
import { joinTexts } from './merge-text.ts';
import { describeOwn, isSameFinding } from './own-answers.ts';
import type { PointFinding, Remark, Review } from './review.ts';

export type RemarkChange = Partial<Pick<Remark, 'status' | 'name' | 'note'>>;

export const EMPTY_REMARK: RemarkChange = { status: undefined, name: undefined, note: undefined };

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

/** Of two own findings with one id only one can stand, so the other is written into its note. */
export function otherVersionNote({ remarks }: Review, other: PointFinding): Edit {
  const { id } = other.finding;
  const remark = remarks.find((each) => each.id === id);
  const note = joinTexts(remark?.note, `Another version of this finding: ${describeOwn(other)}`);
  return { type: 'remark', id, label: remark?.label ?? labelOf(other.point, other.finding), change: { note } };
}

export interface Merge {
  readonly edits: readonly Edit[];
  /** How many remarks lose their status or name to the other review's. */
  readonly replaced: number;
  /** How many own findings the other review has in another version. */
  readonly rivals: number;
}

/**
 * The edits that bring `other` into `review`. Both texts are kept. Where a status or name differs, `other` wins, and
 * where an own finding does, `review`.
 */
export function mergeReview(review: Review, other: Review): Merge {
  const ours = new Map(review.remarks.map((remark) => [remark.id, remark]));
  const differs = (a: string | undefined, b: string | undefined): boolean => Boolean(a && b && a !== b);
  const edits: Edit[] = [];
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
  const withRemarks = applyEdits(review, edits);
  let rivals = 0;
  for (const entry of other.added) {
    const own = review.added.find(({ finding }) => finding.id === entry.finding.id);
    const isRival = own !== undefined && !isSameFinding(own, entry);
    if (isRival) rivals++;
    edits.push(isRival ? otherVersionNote(withRemarks, entry) : { type: 'own', id: entry.finding.id, entry });
  }
  if (other.purpose) edits.push({ type: 'purpose', text: joinTexts(review.purpose, other.purpose) });
  return { edits, replaced, rivals };
}

/** The edits that change an own finding. Its remark, and the rules that name it, follow it to a new id. */
export function changeOwn({ remarks, added }: Review, id: string, entry: PointFinding): Edit[] {
  const { id: next } = entry.finding;
  const edits: Edit[] = [{ type: 'own', id: next, entry }];
  if (next === id) return edits;
  edits.push({ type: 'own', id, entry: undefined });
  const [remark, met] = [id, next].map((wanted) => remarks.find((each) => each.id === wanted));
  if (remark) {
    const change = { name: joinTexts(met?.name, remark.name, ' / '), note: joinTexts(met?.note, remark.note) };
    edits.push(
      { type: 'remark', id, label: remark.label, change: { name: undefined, note: undefined } },
      { type: 'remark', id: next, label: labelOf(entry.point, entry.finding), change },
    );
  }
  for (const rule of added) {
    if (rule.point !== 'validation' || rule.finding.entity !== id) continue;
    edits.push({ type: 'own', id: rule.finding.id, entry: { ...rule, finding: { ...rule.finding, entity: next } } });
  }
  return edits;
}
