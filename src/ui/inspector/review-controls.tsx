import { Check, MessageSquareText, Pencil, Replace, SquarePen, Trash2, X } from 'lucide-react';
import { useId, useRef, useState, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { RemarkChange } from '../../review/edit-review.ts';
import { OWN_PURPOSE_ID } from '../../review/review.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { useNavigation } from '../navigation.tsx';
import { AddDialog } from '../views/points/add-dialog.tsx';
import { focusView } from '../widgets/focus.ts';
import { useKeys } from '../widgets/use-keys.ts';
import { statusOf, useBench, type EditReview } from '../workbench/bench.ts';

type Written = 'name' | 'note';

/** Gives the keyboard back to the shortcuts. What was typed is already kept. */
function leaveOnEscape(event: KeyboardEvent<HTMLElement>): void {
  if (event.key === 'Escape' || (event.key === 'Enter' && event.currentTarget.tagName === 'INPUT')) {
    event.preventDefault();
    focusView();
  }
}

function Editor({ entry, edit }: { entry: Entry; edit: EditReview }): ReactNode {
  const { remarks } = useBench();
  const { adjust } = useNavigation();
  const { id, label } = entry;
  const remark = remarks.get(id);
  const status = statusOf(entry, remarks);
  const own = status === 'added';
  const [opened, setOpened] = useState<readonly Written[]>([]);
  const [rewriting, setRewriting] = useState(false);
  const fields = useRef<HTMLDivElement>(null);
  const visit = useId();

  const change = (values: RemarkChange, run?: string): void =>
    edit([{ type: 'remark', id, label, change: values }], run);
  const toggle = (wanted: 'confirmed' | 'rejected'): void => change({ status: status === wanted ? undefined : wanted });
  const open = (field: Written): void => {
    flushSync(() => setOpened([...opened, field]));
    fields.current?.querySelector<HTMLElement>(`[name=${field}]`)?.focus();
  };
  const remove = (): void => {
    edit([id === OWN_PURPOSE_ID ? { type: 'purpose', text: undefined } : { type: 'own', id, entry: undefined }]);
    adjust({ finding: undefined });
  };
  const isOpen = (field: Written): boolean => opened.includes(field) || Boolean(remark?.[field]);
  const fieldProps = (field: Written): object => ({
    name: field,
    value: remark?.[field] ?? '',
    onFocus: () => setOpened([...opened, field]),
    onKeyDown: leaveOnEscape,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      change({ [field]: field === 'name' ? event.target.value.trimStart() : event.target.value }, `${visit} ${field}`),
  });
  useKeys({
    c: own ? undefined : () => toggle('confirmed'),
    x: own ? undefined : () => toggle('rejected'),
    r: () => open('name'),
    n: () => open('note'),
  });

  return (
    <div className="review-controls" ref={fields}>
      <div className="actions">
        {own ? (
          <button className="button" onClick={remove}>
            <Trash2 /> Remove
          </button>
        ) : (
          <>
            <button
              className="button good"
              title="Confirm (c)"
              aria-pressed={status === 'confirmed'}
              onClick={() => toggle('confirmed')}
            >
              <Check /> Confirm
            </button>
            <button
              className="button bad"
              title="Reject (x)"
              aria-pressed={status === 'rejected'}
              onClick={() => toggle('rejected')}
            >
              <X /> Reject
            </button>
          </>
        )}
        {entry.point !== 'purpose' && (own || status === 'rejected') && (
          <button className="button" onClick={() => setRewriting(true)}>
            {own ? <SquarePen /> : <Replace />} {own ? 'Edit' : 'Replace'}
          </button>
        )}
        <button className="button plain" title="Rename (r)" onClick={() => open('name')}>
          <Pencil /> Rename
        </button>
        <button className="button plain" title="Note (n)" onClick={() => open('note')}>
          <MessageSquareText /> Note
        </button>
      </div>
      {own && remark?.status === 'rejected' && (
        <p className="quiet">It stands in place of a finding that you rejected.</p>
      )}
      {rewriting && entry.point !== 'purpose' && (
        <AddDialog point={entry.point} from={entry} onClose={() => setRewriting(false)} />
      )}
      {isOpen('name') && (
        <input
          aria-label="Your name for it"
          placeholder="Your name for it"
          autoComplete="off"
          {...fieldProps('name')}
        />
      )}
      {isOpen('note') && <textarea aria-label="Your note" placeholder="Your note" rows={2} {...fieldProps('note')} />}
    </div>
  );
}

export function ReviewControls({ entry }: { entry: Entry }): ReactNode {
  const { edit, remarks } = useBench();
  if (edit) return <Editor entry={entry} edit={edit} />;
  const remark = remarks.get(entry.id);
  return (
    remark && (
      <div className="review-controls">
        {remark.status === 'confirmed' && (
          <p className="good">
            <Check /> Confirmed by the reviewer
          </p>
        )}
        {remark.note && <blockquote className="written">{remark.note}</blockquote>}
      </div>
    )
  );
}
