import { FilePlus2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { GatherDialog } from '../analysis/gather-dialog.tsx';
import { splitReviews } from '../analysis/review-files.ts';
import { sampleSource, type Source } from '../analysis/sources.ts';
import { useAnalysis, useAnalysisState } from '../analysis/use-analysis.ts';
import { useDrop } from '../analysis/use-drop.ts';
import type { Work } from '../library/library.ts';
import { takeReviewFile } from '../library/take-review.ts';
import { messageOf } from '../message-of.ts';
import { useNavigation } from '../navigation.tsx';
import { IconButton } from '../widgets/controls.tsx';

const WITH_FILES = 'They are read together with what you gave before, and your review goes along.';
const WITHOUT_FILES =
  'The browser does not keep an app’s files, so add its folder or archive again too. Your review goes along.';

/** Reads a work again with more files, such as a recording. `takesDrops` is false where something else takes them. */
export function AddFiles({ work, takesDrops }: { work: Work; takesDrops: boolean }): ReactNode {
  const { go } = useNavigation();
  const running = useAnalysisState().state === 'running';
  const [gathered, setGathered] = useState<readonly Source[]>();
  const { sample, locale, code } = work.summary;
  const earlier = work.source ?? (sample && sampleSource(sample));
  const analyse = useAnalysis(({ summary }) => go({ view: 'overview', work: summary.id }));

  const take = async (source: Source): Promise<void> => {
    const { files, reviews } = await splitReviews(await source.files(new AbortController().signal));
    if (files.length > 0) return setGathered(earlier ? [earlier, source] : [source]);
    for (const { name, review } of reviews) takeReviewFile(work, review, name);
  };
  const onDrop = (source: Source): void =>
    void take(source).catch((error: unknown) => work.keeper.message.set({ tone: 'problem', text: messageOf(error) }));
  useDrop(takesDrops && !gathered && !running ? onDrop : undefined);

  return (
    <>
      <IconButton
        icon={FilePlus2}
        label="Add files to this work"
        disabled={running}
        onClick={() => setGathered(earlier ? [earlier] : [])}
      />
      {gathered && (
        <GatherDialog
          title="Add files to this work"
          hint={earlier ? WITH_FILES : WITHOUT_FILES}
          first={gathered}
          onStart={(source) => analyse({ source, locale, code, extended: work })}
          onClose={() => setGathered(undefined)}
        />
      )}
    </>
  );
}
