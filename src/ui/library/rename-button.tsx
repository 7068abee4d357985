import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../message-of.ts';
import { IconButton, Notice, Sheet } from '../widgets/controls.tsx';
import type { Library } from './library.ts';
import { titleOf, type WorkSummary } from './summary.ts';

interface Props {
  readonly summary: WorkSummary;
  readonly library: Library;
}

function RenameDialog({ summary, library, onClose }: Props & { onClose: () => void }): ReactNode {
  const [title, setTitle] = useState(titleOf(summary));
  const [problem, setProblem] = useState<string>();
  return (
    <Sheet title={`Name this build of ${summary.name}`} onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          library
            .describe(summary.id, { title: title.trim() || undefined })
            .then(onClose, (error: unknown) => setProblem(messageOf(error)));
        }}
      >
        <label>
          Name of the build
          <input
            value={title}
            placeholder={summary.source}
            maxLength={80}
            autoFocus
            onFocus={(event) => event.target.select()}
            onChange={(event) => setTitle(event.target.value)}
          />
        </label>
        {problem && <Notice tone="problem">The name was not stored: {problem}</Notice>}
        <div className="actions">
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button primary">Save the name</button>
        </div>
      </form>
    </Sheet>
  );
}

export function RenameButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Pencil} label={`Rename the build ${titleOf(props.summary)}`} onClick={() => setOpen(true)} />
      {open && <RenameDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
