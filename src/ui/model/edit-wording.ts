import { uniqueBy } from '../../engine/spec/grouping.ts';
import type { Edit } from '../../review/edit-review.ts';
import { counted, labelOf } from '../../catalogue/wording.ts';

const PARTS: Readonly<Record<string, string>> = { status: 'verdict on', name: 'name of', note: 'note on' };

function describeEdit(edit: Edit): string {
  if (edit.type === 'purpose') return 'the purpose';
  if (edit.type === 'own') return `your own finding ${edit.entry ? labelOf(edit.entry) : edit.id.replace(/^\w+:/, '')}`;
  const [part = '', other] = Object.keys(edit.change);
  return `the ${(!other && PARTS[part]) || 'remark on'} ${edit.label}`;
}

/** What some edits touch, such as "the note on GET /orders". */
export function describeEdits(edits: readonly Edit[]): string {
  const distinct = uniqueBy(edits, (edit) => (edit.type === 'purpose' ? undefined : edit.id));
  return distinct.length > 2 ? counted(distinct.length, 'remark') : distinct.map(describeEdit).join(' and ');
}
