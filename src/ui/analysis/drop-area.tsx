import { Check, Files, FolderOpen, FolderPlus, FolderUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Progress } from '../../engine/spec/types.ts';
import { Meter } from '../widgets/controls.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { AnalysisNotice, STAGES } from './analysis-notice.tsx';
import { GatherDialog } from './gather-dialog.tsx';
import { pickedSource, type Source } from './sources.ts';
import { useAnalyser, useAnalysisState } from './use-analysis.ts';
import { useDrop } from './use-drop.ts';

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
      <button className="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

interface Props {
  readonly title: string;
  readonly onSource: (source: Source) => void;
  /** One more way to start, beside the pickers. */
  readonly children?: ReactNode;
}

/** Takes an app's files, dropped anywhere on the page or picked, and shows how the analysis goes. */
export function DropArea({ title, onSource, children }: Props): ReactNode {
  const analyser = useAnalyser();
  const now = useAnalysisState();
  const running = now.state === 'running';
  const [gathering, setGathering] = useState(false);
  const over = useDrop(gathering || running ? undefined : onSource);
  const pick = (files: readonly File[]): void => onSource(pickedSource(files));
  const area = useRef<HTMLDivElement>(null);
  // The button that had the focus is gone. Cancel must not get it, or a second Enter would end the analysis.
  useEffect(() => {
    if (now.state !== 'idle' && document.activeElement === document.body) area.current?.focus({ preventScroll: true });
  }, [now.state]);
  useEffect(() => analyser.dismiss, [analyser]);

  return (
    <div ref={area} className="drop-place" tabIndex={-1}>
      {running ? (
        <Running {...now} onCancel={analyser.cancel} />
      ) : (
        <>
          <AnalysisNotice />
          <div className={over ? 'drop-area over' : 'drop-area'}>
            <FolderUp />
            <h2>{title}</h2>
            <p className="quiet">
              A build folder, a zip or tarball, a saved page, a HAR recording, or a saved specification
            </p>
            <div className="actions">
              <FileButton label="Choose a folder" takes="folder" onFiles={pick}>
                <FolderOpen /> Choose a folder
              </FileButton>
              <FileButton label="Choose files" takes="files" onFiles={pick}>
                <Files /> Choose files
              </FileButton>
              <button className="button" onClick={() => setGathering(true)}>
                <FolderPlus /> Choose both
              </button>
              {children}
            </div>
          </div>
        </>
      )}
      {gathering && (
        <GatherDialog
          title="Choose a folder and files"
          hint="They are read as one app. A build folder with a HAR recording shows the most."
          onStart={onSource}
          onClose={() => setGathering(false)}
        />
      )}
    </div>
  );
}
