import { FolderOpen, Redo2, Save, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { decodeSavedFile } from '../../export/saved-spec-text.ts';
import { applyReview } from '../../review/apply-review.ts';
import { mergeReview } from '../../review/edit-review.ts';
import { parseReview } from '../../review/parse-review.ts';
import { printReview, sizeOfReview, type Review } from '../../review/review.ts';
import { CompareView } from '../compare/compare-view.tsx';
import type { Library, Work } from '../library/library.ts';
import { useObserved } from '../library/observable.ts';
import { messageOf } from '../message-of.ts';
import { counted, joinParts } from '../model/wording.ts';
import { IconButton, Notice } from '../widgets/controls.tsx';
import { ExportMenu } from '../widgets/export-menu.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { BenchContext, useBenchOf } from '../workbench/bench.ts';
import { Workbench } from '../workbench/workbench.tsx';
import { download } from './download.ts';
import { FORMATS, type Format } from './formats.ts';

interface Message {
  readonly tone: 'info' | 'problem';
  readonly text: string;
}

/** The workbench with what only the web app has: editing, storage, exports and comparing. */
export function WorkPage({ work, library }: { work: Work; library: Library }): ReactNode {
  const { keeper, summary } = work;
  const { review, canUndo, canRedo, unsaved, problem } = useObserved(keeper.state);
  const recent = useObserved(library.recent);
  const bench = useBenchOf(work.spec, review, work.excerpts, keeper.edit);
  const [message, setMessage] = useState<Message>();
  const [declined, setDeclined] = useState(false);
  useKeys({ u: keeper.undo, 'Mod+z': keeper.undo, 'Mod+Shift+z': keeper.redo, 'Mod+y': keeper.redo });

  const attempt = (failure: string, action: () => Promise<void>): void =>
    void action().catch((error: unknown) => setMessage({ tone: 'problem', text: `${failure} ${messageOf(error)}` }));
  const saveReview = (): void => download(summary.name, 'review.json', printReview(review));
  const save = ({ ending, write }: Format): void =>
    attempt('The export failed.', async () => {
      const spec = sizeOfReview(review) > 0 ? applyReview(work.spec, review) : work.spec;
      download(summary.name, ending, await write(spec, work));
    });
  const merge = (other: Review): void => {
    const { edits, replaced } = mergeReview(keeper.state.get().review, other);
    if (edits.length > 0) keeper.edit(edits);
    const own = new Set(other.added.map(({ finding }) => finding.id));
    const gone = other.remarks.filter(({ id }) => !bench.catalogue.get(id) && !own.has(id)).length;
    const text = joinParts(
      [
        `Took in ${counted(edits.length, 'remark')}.`,
        gone > 0 && `${counted(gone, 'finding is', 'findings are')} not in this build: see the Review page.`,
        replaced > 0 &&
          `${counted(replaced, 'status or name', 'statuses or names')} replaced yours; undo takes it all back.`,
      ],
      ' ',
    );
    setMessage({ tone: 'info', text });
  };
  const openReview = ([file]: readonly File[]): void =>
    file &&
    attempt(`${file.name} was not opened, and your review is unchanged.`, async () =>
      merge(parseReview(await decodeSavedFile(file))),
    );
  const earlier = recent.find(({ id, name, remarks }) => id !== summary.id && name === summary.name && remarks > 0);
  const carryOver = (id: string): void =>
    attempt('The review was not carried over.', async () => {
      const state = (await library.load(id))?.keeper.state.get();
      if (!state || (state.problem && sizeOfReview(state.review) === 0))
        throw new Error(state?.problem ?? 'That work was deleted.');
      merge(state.review);
    });

  const notices = (
    <>
      {problem && (
        <Notice
          tone="problem"
          actions={
            <>
              <button className="button" onClick={saveReview}>
                Save the review to a file
              </button>
              <button className="button" onClick={() => void work.keep()}>
                Try again
              </button>
            </>
          }
        >
          {problem}
        </Notice>
      )}
      {message && (
        <Notice tone={message.tone} onClose={() => setMessage(undefined)}>
          {message.text}
        </Notice>
      )}
      {earlier && !declined && sizeOfReview(review) === 0 && (
        <Notice
          tone="info"
          onClose={() => setDeclined(true)}
          actions={
            <button className="button" onClick={() => carryOver(earlier.id)}>
              Carry the review over
            </button>
          }
        >
          You reviewed another build of {summary.name} ({earlier.source}, {counted(earlier.remarks, 'remark')}).
        </Notice>
      )}
    </>
  );
  const actions = (
    <>
      {canUndo && <span className="quiet wide-only">{problem ? 'Not saved' : unsaved ? 'Saving' : 'Saved'}</span>}
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={keeper.undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={keeper.redo} />
      <ExportMenu
        label="Export"
        primary
        choices={[
          ...FORMATS.map((format) => ({ ...format, save: () => save(format) })),
          { title: 'Review', hint: 'Your remarks, to open with another build', save: saveReview },
        ]}
      />
    </>
  );
  const reviewActions = (
    <>
      <FileButton onFiles={openReview} label="Open a review file">
        <FolderOpen /> Open
      </FileButton>
      <button className="button" aria-label="Save the review" onClick={saveReview}>
        <Save /> Save
      </button>
    </>
  );
  return (
    <BenchContext value={bench}>
      <Workbench
        name={summary.name}
        source={summary.source}
        home="#/"
        notices={notices}
        actions={actions}
        reviewActions={reviewActions}
        compare={<CompareView work={work} library={library} />}
      />
    </BenchContext>
  );
}
