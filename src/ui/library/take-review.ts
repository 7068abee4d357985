// Brings a review from a file or from another build into a work, and says what that did.
import { mergeReview } from '../../review/edit-review.ts';
import { sizeOfReview, type Review } from '../../review/review.ts';
import { straysOf } from '../../review/strays.ts';
import { counted, joinParts } from '../../catalogue/wording.ts';
import type { Work } from './library.ts';

export function takeReview({ spec, keeper }: Work, other: Review): void {
  const { review, damaged } = keeper.state.get();
  const { edits, replaced, rivals } = mergeReview(review, other);
  const { orphans, overtaken } = straysOf(spec, other);
  if (damaged !== undefined) void keeper.replaceDamaged();
  if (edits.length > 0) keeper.edit(edits);
  const sentences = [
    `Took in ${counted(sizeOfReview(other), 'remark')}.`,
    orphans.length > 0 &&
      `${counted(orphans.length, 'finding is', 'findings are')} not in this build: see the Review page.`,
    overtaken.length > 0 &&
      `This build’s code shows ${counted(overtaken.length, 'finding')} that you had added: see the Review page.`,
    rivals > 0 &&
      `${counted(rivals, 'added finding differs', 'added findings differ')} from yours: yours stays, with the other version in its note.`,
    replaced > 0 &&
      `${counted(replaced, 'status or name', 'statuses or names')} replaced yours; undo takes it all back.`,
    damaged !== undefined && 'The damaged review was set aside, and can be saved from the Review page.',
  ];
  keeper.message.set({ tone: 'info', text: joinParts(sentences, ' ') });
}

/** Why a review seems to be of another app. A file need not name its app, and then only its remarks can tell. */
function doubtAbout({ spec }: Work, other: Review): string | undefined {
  const { name } = spec.app;
  if (other.app !== undefined && name !== null) {
    return other.app === name ? undefined : `is a review of another app, ${other.app}`;
  }
  const absent = straysOf(spec, other).orphans.length;
  return absent > other.remarks.length / 2
    ? `may be a review of another app: this build lacks ${absent} of its ${counted(other.remarks.length, 'finding')}`
    : undefined;
}

export function takeReviewFile(work: Work, other: Review, fileName: string): void {
  const doubt = doubtAbout(work, other);
  if (!doubt) return takeReview(work, other);
  work.keeper.message.set({
    tone: 'problem',
    text: `${fileName} ${doubt}. Your review is unchanged.`,
    offer: { title: 'Take it in anyway', accept: () => takeReview(work, other) },
  });
}
