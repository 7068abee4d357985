import type { ReactNode } from 'react';
import { sizeOfReview } from '../../review/review.ts';
import type { Library, Work } from '../library/library.ts';
import { useObserved } from '../library/observable.ts';
import { dates, reviewedBuilds, titleOf } from '../library/summary.ts';
import { takeReview } from '../library/take-review.ts';
import { useSummary } from '../library/use-work.ts';
import { messageOf } from '../message-of.ts';
import { counted, joinParts } from '../../catalogue/wording.ts';
import { Notice } from '../widgets/controls.tsx';

async function carryOver(library: Library, id: string, work: Work): Promise<void> {
  try {
    const state = (await library.load(id))?.keeper.state.get();
    if (!state || (state.problem && sizeOfReview(state.review) === 0)) {
      throw new Error(state?.problem ?? 'That work was deleted.');
    }
    takeReview(work, state.review);
    await library.settle(work.summary.id, id);
  } catch (error) {
    work.keeper.message.set({ tone: 'problem', text: `The review was not carried over. ${messageOf(error)}` });
  }
}

/** Offers the review of the build that was edited last, until it is taken or declined. */
export function CarryOver({ work, library }: { work: Work; library: Library }): ReactNode {
  const summary = useSummary(library, work);
  const [earlier] = reviewedBuilds(summary, useObserved(library.recent));
  if (!earlier || summary.settled?.includes(earlier.id)) return null;
  const facts = [
    titleOf(earlier),
    counted(earlier.remarks, 'remark'),
    earlier.editedAt && `edited ${dates.format(earlier.editedAt)}`,
  ];
  return (
    <Notice
      tone="info"
      onClose={() => void library.settle(summary.id, earlier.id)}
      actions={
        <button className="button" onClick={() => void carryOver(library, earlier.id, work)}>
          Carry the review over
        </button>
      }
    >
      You reviewed another build of {summary.name} ({joinParts(facts, ', ')}).
    </Notice>
  );
}
