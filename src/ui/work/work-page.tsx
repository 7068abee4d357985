import { FolderOpen, Redo2, Save, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { decodeSavedFile } from '../../export/saved-spec-text.ts';
import { applyReview } from '../../review/apply-review.ts';
import { parseReview } from '../../review/parse-review.ts';
import { sizeOfReview } from '../../review/review.ts';
import { AnalysisNotice } from '../analysis/analysis-notice.tsx';
import { CompareView } from '../compare/compare-view.tsx';
import type { Library, Work } from '../library/library.ts';
import { useObserved } from '../library/observable.ts';
import { RenameButton } from '../library/rename-button.tsx';
import { titleOf } from '../library/summary.ts';
import { takeReviewFile } from '../library/take-review.ts';
import { useSummary } from '../library/use-work.ts';
import { messageOf } from '../message-of.ts';
import { useNavigation } from '../navigation.tsx';
import { IconButton } from '../widgets/controls.tsx';
import { ExportMenu } from '../widgets/export-menu.tsx';
import { FileButton } from '../widgets/file-button.tsx';
import { useKeys } from '../widgets/use-keys.ts';
import { BenchContext, useBenchOf } from '../workbench/bench.ts';
import { Workbench } from '../workbench/workbench.tsx';
import { AddFiles } from './add-files.tsx';
import { CarryOver } from './carry-over.tsx';
import { download } from './download.ts';
import { FORMATS, type Format } from './formats.ts';
import { ReviewNotices } from './review-notices.tsx';
import { saveDamaged, saveReview } from './save-review.ts';

/** The workbench with what only the web app has: editing, storage, exports and comparing. */
export function WorkPage({ work, library }: { work: Work; library: Library }): ReactNode {
  const { keeper } = work;
  const summary = useSummary(library, work);
  const { review, canUndo, canRedo, unsaved, problem, setAside } = useObserved(keeper.state);
  const bench = useBenchOf(work.spec, review, work.excerpts, keeper.edit);
  const { view, against } = useNavigation().address;
  // The page for choosing the other build takes drops and shows the analysis itself.
  const isChoosing = view === 'compare' && !library.recent.get().some(({ id }) => id === against);
  useKeys({ u: keeper.undo, 'Mod+z': keeper.undo, 'Mod+Shift+z': keeper.redo, 'Mod+y': keeper.redo });

  const attempt = (failure: string, action: () => Promise<void>): void =>
    void action().catch((error: unknown) =>
      keeper.message.set({ tone: 'problem', text: `${failure} ${messageOf(error)}` }),
    );
  const save = ({ ending, write }: Format): void =>
    attempt('The export failed.', async () => {
      const spec = sizeOfReview(review) > 0 ? applyReview(work.spec, review) : work.spec;
      download(summary.name, ending, await write(spec, work));
    });
  const openReview = ([file]: readonly File[]): void =>
    file &&
    attempt(`${file.name} was not opened, and your review is unchanged.`, async () =>
      takeReviewFile(work, parseReview(await decodeSavedFile(file)), file.name),
    );

  const notices = (
    <>
      <ReviewNotices work={work} />
      {!isChoosing && <AnalysisNotice />}
      <CarryOver work={work} library={library} />
    </>
  );
  const actions = (
    <>
      <AddFiles work={work} takesDrops={!isChoosing} />
      {canUndo && <span className="quiet wide-only">{problem ? 'Not saved' : unsaved ? 'Saving' : 'Saved'}</span>}
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={keeper.undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={keeper.redo} />
      <ExportMenu
        label="Export"
        primary
        choices={[
          ...FORMATS.map((format) => ({ ...format, save: () => save(format) })),
          { title: 'Review', hint: 'Your remarks, to open with another build', save: () => saveReview(work) },
        ]}
      />
    </>
  );
  const reviewActions = (
    <>
      <FileButton onFiles={openReview} label="Open a review file">
        <FolderOpen /> Open
      </FileButton>
      <button className="button" aria-label="Save the review" onClick={() => saveReview(work)}>
        <Save /> Save
      </button>
      {setAside !== undefined && (
        <button className="button" onClick={() => saveDamaged(work, setAside)}>
          Save the damaged text
        </button>
      )}
    </>
  );
  return (
    <BenchContext value={bench}>
      <Workbench
        name={summary.name}
        source={titleOf(summary)}
        rename={<RenameButton summary={summary} library={library} />}
        home="#/"
        notices={notices}
        actions={actions}
        reviewActions={reviewActions}
        compare={<CompareView work={work} library={library} />}
      />
    </BenchContext>
  );
}
