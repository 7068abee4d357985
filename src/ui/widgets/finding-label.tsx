import { Check, MessageSquareText, UserRound, X } from 'lucide-react';
import { use, type ReactNode } from 'react';
import type { Call } from '../../engine/spec/types.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { CERTAINTY_MEANINGS, ruleText, targetOf, verbOf } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { statusOf, useBench } from '../workbench/bench.ts';
import { InRowContext } from './table-row.tsx';

/** A path with its parameters picked out, which may break after each slash. */
export function Path({ text }: { text: string }): ReactNode {
  return (
    <code className="path">
      {text.split(/(\{[^}]*\}|(?<=\/):\w+\??|(?<=\/)\*$)/).map((part, index) =>
        index % 2 === 1 ? (
          <var key={index}>
            <wbr />
            {part}
          </var>
        ) : (
          part
        ),
      )}
    </code>
  );
}

function Verb({ call }: { call: Call }): ReactNode {
  const verb = verbOf(call);
  return (
    <span className="verb" data-verb={verb}>
      {verb}
    </span>
  );
}

/** What a finding says, as the input has it. */
export function PlainLabel({ entry }: { entry: Entry }): ReactNode {
  switch (entry.point) {
    case 'calls':
      return (
        <span className="call">
          <Verb call={entry.finding} /> <Path text={targetOf(entry.finding)} />
        </span>
      );
    case 'routes':
      return <Path text={entry.finding.path} />;
    case 'roles':
      return <code>{entry.label}</code>;
    case 'validation':
      return (
        <span>
          <code>{entry.finding.field}</code>: {ruleText(entry.finding)}
        </span>
      );
    default:
      return <span>{entry.label}</span>;
  }
}

/** What a finding says, with the reviewer's name for it, and struck through if rejected. */
export function Label({ entry, children }: { entry: Entry; children?: ReactNode }): ReactNode {
  const { remarks } = useBench();
  const remark = remarks.get(entry.id);
  return (
    <span className={statusOf(entry, remarks) === 'rejected' ? 'label rejected' : 'label'}>
      {children ?? <PlainLabel entry={entry} />}
      {remark?.name && <span className="alias">{remark.name}</span>}
    </span>
  );
}

export function FindingLink({ id }: { id: string | undefined }): ReactNode {
  const entry = useBench().catalogue.get(id);
  const { hrefOf } = useNavigation();
  const tabIndex = use(InRowContext) ? -1 : undefined;
  return (
    entry && (
      <a className="finding-link" tabIndex={tabIndex} href={hrefOf({ view: entry.point, finding: entry.id })}>
        <Label entry={entry} />
      </a>
    )
  );
}

export function CertaintyTag({ entry }: { entry: Entry }): ReactNode {
  const { certainty, review } = entry.finding;
  if (review?.status === 'added') return <span className="tag accent">reviewer’s own</span>;
  return (
    <span className={`certainty ${certainty}`} title={CERTAINTY_MEANINGS[certainty]}>
      {certainty}
    </span>
  );
}

export function ReviewMarks({ entry }: { entry: Entry }): ReactNode {
  const { remarks } = useBench();
  const status = statusOf(entry, remarks);
  return (
    <span className="marks">
      {remarks.get(entry.id)?.note && <MessageSquareText role="img" aria-label="Has a note" />}
      {status === 'confirmed' && <Check className="good" role="img" aria-label="Confirmed" />}
      {status === 'rejected' && <X className="bad" role="img" aria-label="Rejected" />}
      {status === 'added' && <UserRound className="own" role="img" aria-label="Added by the reviewer" />}
    </span>
  );
}
