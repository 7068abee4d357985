import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../message-of.ts';
import { counted, joinParts } from '../../catalogue/wording.ts';
import { IconButton, Notice, Sheet } from '../widgets/controls.tsx';
import type { Library, ListedWork } from './library.ts';
import { RenameButton } from './rename-button.tsx';
import { factsOf, titleOf, type WorkSummary } from './summary.ts';

interface Props {
  readonly title: string;
  readonly works: readonly ListedWork[];
  readonly library: Library;
  readonly hrefOf: (id: string) => string;
  readonly deletable?: boolean;
}

function DeleteDialog({
  work,
  onDelete,
  onClose,
}: {
  work: WorkSummary;
  onDelete: () => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const [problem, setProblem] = useState<string>();
  return (
    <Sheet title={`Delete ${work.name}?`} onClose={onClose}>
      <div className="form">
        <p>
          This removes its specification and code excerpts from this browser
          {work.remarks > 0 && `, with your ${counted(work.remarks, 'remark')}`}. It cannot be undone.
        </p>
        {problem && <Notice tone="problem">It was not deleted: {problem}</Notice>}
        <div className="actions">
          <button className="button" autoFocus onClick={onClose}>
            Keep it
          </button>
          <button
            className="button danger"
            onClick={() => void onDelete().then(onClose, (error: unknown) => setProblem(messageOf(error)))}
          >
            Delete
          </button>
        </div>
      </div>
    </Sheet>
  );
}

export function RecentWork({ title, works, library, hrefOf, deletable }: Props): ReactNode {
  const [doomed, setDoomed] = useState<WorkSummary>();
  if (works.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className="card list">
        {works.map((work) => (
          <li key={work.id}>
            <a className="recent" href={hrefOf(work.id)}>
              <span className="names">
                <strong>{work.name}</strong>
                {titleOf(work) !== work.name && <span>{titleOf(work)}</span>}
                {!work.kept && <span className="tag warn">not kept: only in this tab</span>}
              </span>
              <span className="quiet">
                {joinParts([
                  counted(work.findings, 'finding'),
                  work.remarks > 0 && counted(work.remarks, 'remark'),
                  factsOf(work),
                ])}
              </span>
            </a>
            <RenameButton summary={work} library={library} />
            {deletable && <IconButton icon={Trash2} label={`Delete ${work.name}`} onClick={() => setDoomed(work)} />}
          </li>
        ))}
      </ul>
      {doomed && (
        <DeleteDialog work={doomed} onDelete={() => library.remove(doomed.id)} onClose={() => setDoomed(undefined)} />
      )}
    </>
  );
}
