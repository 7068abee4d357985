import { Files, FolderOpen, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton, Sheet } from '../widgets/controls.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { pickedSource, together, type Source } from './sources.ts';
import { useDrop } from './use-drop.ts';

interface Props {
  readonly title: string;
  readonly hint: string;
  readonly first?: readonly Source[];
  readonly onStart: (source: Source) => void;
  readonly onClose: () => void;
}

/** Collects folders and files to be read as one app, since no picker takes both at once. */
export function GatherDialog({ title, hint, first = [], onStart, onClose }: Props): ReactNode {
  const [sources, setSources] = useState(first);
  const add = (source: Source): void => setSources((earlier) => [...earlier, source]);
  const pick = (files: readonly File[]): void => (files.length > 0 ? add(pickedSource(files)) : undefined);
  useDrop(add);
  return (
    <Sheet title={title} onClose={onClose}>
      <div className="form">
        <p className="quiet">{hint}</p>
        {sources.length > 0 && (
          <ul className="card gathered" aria-label="To be read together">
            {sources.map((source, index) => (
              <li key={index}>
                <span>{source.label}</span>
                <IconButton
                  icon={X}
                  label={`Leave out ${source.label}`}
                  onClick={() => setSources(sources.toSpliced(index, 1))}
                />
              </li>
            ))}
          </ul>
        )}
        <div className="actions">
          <FileButton label="Add a folder" takes="folder" onFiles={pick}>
            <FolderOpen /> Add a folder
          </FileButton>
          <FileButton label="Add files" takes="files" onFiles={pick}>
            <Files /> Add files
          </FileButton>
          <button
            className="button primary"
            disabled={sources.length === 0}
            onClick={() => {
              onStart(together(sources));
              onClose();
            }}
          >
            Analyse
          </button>
        </div>
      </div>
    </Sheet>
  );
}
