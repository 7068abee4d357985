import { Check, Files, FolderOpen, FolderUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Progress } from '../../engine/spec/types.ts';
import { Meter, Notice } from '../widgets/controls.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { droppedSource, pickedSource, type Source } from './sources.ts';
import type { Analysis } from './use-analysis.ts';

const STAGES: Record<Progress['stage'], string> = {
  reading: 'Reading files',
  parsing: 'Parsing scripts',
  linking: 'Linking modules',
  following: 'Following values',
  writing: 'Writing findings',
};

function Running({
  label,
  progress,
  onCancel,
}: {
  label: string;
  progress: Progress;
  onCancel: () => void;
}): ReactNode {
  const { stage, done, total, detail } = progress;
  const current = Object.keys(STAGES).indexOf(stage);
  const share = total > 0 ? Math.min(1, done / total) : 0;
  const stages = Object.values(STAGES);
  return (
    <div className="drop-area running">
      <h2>Analysing {label}</h2>
      <ol className="stages">
        {stages.map((title, index) => (
          <li key={title} aria-current={index === current ? 'step' : undefined}>
            <span className="stage-mark">
              {index < current ? <Check /> : index === current && <span className="spinner" />}
            </span>
            {title}
          </li>
        ))}
      </ol>
      <div role="progressbar" aria-label={STAGES[stage]} aria-valuenow={Math.round(share * 100)}>
        <Meter done={current + share} total={stages.length} />
      </div>
      <p className="quiet detail">{detail}</p>
      <button className="button" autoFocus onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

interface Props {
  readonly title: string;
  readonly analysis: Analysis;
  readonly locale?: string;
  /** One more way to start, beside the pickers. */
  readonly children?: ReactNode;
}

/** Takes an app's files, dropped anywhere on the page or picked, and shows how the analysis goes. */
export function DropArea({ title, analysis, locale, children }: Props): ReactNode {
  const { now } = analysis;
  const [over, setOver] = useState(false);
  const start = (source: Source | undefined): void => source && analysis.start(source, locale);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') start(droppedSource(event.dataTransfer));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (now.state === 'running') return <Running {...now} onCancel={analysis.cancel} />;
  return (
    <>
      {now.state === 'failed' && (
        <Notice tone="problem">
          <strong>Could not analyse {now.label || 'the input'}.</strong> {now.message}
        </Notice>
      )}
      {now.state === 'cancelled' && <Notice tone="info">The analysis was cancelled.</Notice>}
      <div className={over ? 'drop-area over' : 'drop-area'}>
        <FolderUp />
        <h2>{title}</h2>
        <p className="quiet">
          A build folder, a zip or tarball, a saved page, a HAR recording, or a saved specification
        </p>
        <div className="actions">
          <FileButton label="Choose a folder" takes="folder" onFiles={(files) => start(pickedSource(files))}>
            <FolderOpen /> Choose a folder
          </FileButton>
          <FileButton label="Choose files" takes="files" onFiles={(files) => start(pickedSource(files))}>
            <Files /> Choose files
          </FileButton>
          {children}
        </div>
      </div>
    </>
  );
}
