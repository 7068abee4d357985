// An edit is made on one tab's copy of a review and applied to the stored one, which another tab may have changed since.
import { applyEdits, EMPTY_REMARK, inverseOf, otherVersionNote, type Edit, type RemarkChange } from './edit-review.ts';
import { mergeText } from './merge-text.ts';
import { isSameFinding } from './own-answers.ts';
import { EMPTY_REVIEW, type Review } from './review.ts';

/** Edits, and the review as their author saw it. */
export interface Proposal {
  readonly edits: readonly Edit[];
  readonly seen: Review;
  /** An undo gives way to what was changed since. Any other edit is merged with it. */
  readonly yields?: boolean;
}

/** Whether two reviews agree in all that `edit` would change. */
export function agreeOn(a: Review, b: Review, edit: Edit): boolean {
  const [[x], [y]] = [inverseOf(a, [edit]), inverseOf(b, [edit])];
  if (x?.type === 'purpose' && y?.type === 'purpose') return x.text === y.text;
  if (x?.type === 'own' && y?.type === 'own') return isSameFinding(x.entry, y.entry);
  return x?.type === 'remark' && y?.type === 'remark' && JSON.stringify(x.change) === JSON.stringify(y.change);
}

function merged(review: Review, seen: Review, edit: Edit): Edit[] {
  switch (edit.type) {
    case 'purpose':
      return [{ ...edit, text: mergeText(seen.purpose, edit.text, review.purpose) }];
    case 'own': {
      const theirs = review.added.find(({ finding }) => finding.id === edit.id);
      if (!theirs || isSameFinding(theirs, edit.entry)) return [edit];
      return [edit, otherVersionNote(review, theirs)];
    }
    case 'remark': {
      const [base, theirs] = [seen, review].map(({ remarks }) => remarks.find(({ id }) => id === edit.id));
      const ours = { ...EMPTY_REMARK, ...base, ...edit.change };
      const change: RemarkChange = {
        status: ours.status === base?.status ? theirs?.status : ours.status,
        name: mergeText(base?.name, ours.name, theirs?.name, ' / '),
        note: mergeText(base?.note, ours.note, theirs?.note),
      };
      return [{ ...edit, change }];
    }
  }
}

export function applyProposal(review: Review, { edits, seen, yields }: Proposal): Review {
  return edits.reduce((latest, edit, index) => {
    // An edit can follow another to the same remark, which its author has then seen too.
    const earlier = edits.slice(0, index).filter((other) => idOf(other) === idOf(edit));
    const base = applyEdits(seen, earlier);
    if (agreeOn(latest, base, edit)) return applyEdits(latest, [edit]);
    return yields ? latest : applyEdits(latest, merged(latest, base, edit));
  }, review);
}

const idOf = (edit: Edit): string | undefined => (edit.type === 'purpose' ? undefined : edit.id);

/** What puts all of a review into another that was begun without it. */
export function proposalOf({ purpose, remarks, added }: Review): Proposal {
  const edits: Edit[] = [
    ...remarks.map(({ id, label, ...change }): Edit => ({ type: 'remark', id, label, change })),
    ...added.map((entry): Edit => ({ type: 'own', id: entry.finding.id, entry })),
  ];
  return { edits: purpose ? [...edits, { type: 'purpose', text: purpose }] : edits, seen: EMPTY_REVIEW };
}
