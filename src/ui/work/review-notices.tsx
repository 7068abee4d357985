import type { ReactNode } from 'react';
import { sizeOfReview } from '../../review/review.ts';
import type { Work } from '../library/library.ts';
import { useObserved } from '../library/observable.ts';
import { Notice } from '../widgets/controls.tsx';
import { saveDamaged, saveReview } from './save-review.ts';

function Action({ title, onClick }: { title: string; onClick: () => void }): ReactNode {
  return (
    <button className="button" onClick={onClick}>
      {title}
    </button>
  );
}

/** Why the review is not being kept, and what last happened to it. */
export function ReviewNotices({ work }: { work: Work }): ReactNode {
  const { keeper } = work;
  const { review, problem, damaged } = useObserved(keeper.state);
  const message = useObserved(keeper.message);
  const remedies = (
    <>
      {sizeOfReview(review) > 0 && <Action title="Save the review to a file" onClick={() => saveReview(work)} />}
      {damaged === undefined ? (
        <Action title="Try again" onClick={() => void work.keep()} />
      ) : (
        <>
          <Action title="Save the damaged text" onClick={() => saveDamaged(work, damaged)} />
          <Action title="Set it aside" onClick={() => void keeper.replaceDamaged()} />
        </>
      )}
    </>
  );
  return (
    <>
      {problem && (
        <Notice tone="problem" actions={remedies}>
          {problem} {damaged !== undefined && 'A review file that you open on the Review page takes its place.'}
        </Notice>
      )}
      {message && (
        <Notice
          tone={message.tone}
          actions={message.offer && <Action title={message.offer.title} onClick={message.offer.accept} />}
          onClose={() => keeper.message.set(undefined)}
        >
          {message.text}
        </Notice>
      )}
    </>
  );
}
