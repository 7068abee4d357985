// Decides what the user gave. The command and the page both ask here, so that they read the same files alike.
// Each reader is imported when it is needed: on a small app, start-up is most of the time.
import { InputError } from '../engine/input/input-error.ts';
import { reportData } from '../engine/input/own-output.ts';
import type { AppInput, InputFile, ReadOptions } from '../engine/input/types.ts';
import type { Spec } from '../engine/spec/types.ts';
import type { Excerpts } from '../report/excerpt.ts';
import type { Review } from '../review/review.ts';
import { sortGiven, type OwnFile } from './sort-given.ts';

interface Saved {
  readonly spec: Spec;
  /** The code around the evidence, where a report held it. */
  readonly excerpts?: Excerpts;
}

export type OpenedInput = (
  { readonly kind: 'app'; readonly input: AppInput } | ({ readonly kind: 'saved'; readonly path: string } & Saved)
) & {
  /** A review that was given too. It has not been applied. */
  readonly review?: Review;
};

async function savedIn({ kind, path, text }: OwnFile): Promise<Saved> {
  const { parseSpec } = await import('../export/parse-spec.ts');
  if (kind === 'specification') return { spec: parseSpec(text, path) };
  const { fromBase64, unpack } = await import('../report/packing.ts');
  const data = reportData(text);
  const slot = async <Value>(name: string): Promise<Value | undefined> => {
    const packed = data.get(name);
    try {
      return packed === undefined ? undefined : await unpack<Value>(fromBase64(packed));
    } catch (cause) {
      throw new InputError(`${path} is a damaged report. Make it again from the app's files.`, { cause });
    }
  };
  return { spec: parseSpec(JSON.stringify(await slot('spec')), path), excerpts: await slot<Excerpts>('excerpts') };
}

function refuseMixture(own: readonly OwnFile[], hasOthers: boolean): void {
  const ofKind = (...kinds: OwnFile['kind'][]): string[] =>
    own.flatMap(({ kind, path }) => (kinds.includes(kind) ? [path] : []));
  const [saved, reviews, [exported]] = [ofKind('specification', 'report'), ofKind('review'), ofKind('export')];
  if (saved.length > 1)
    throw new InputError(`${saved[0]} is a saved specification, so give it alone. To compare two, use diff.`);
  if (reviews.length > 1) throw new InputError(`${reviews[0]} and ${reviews[1]} are both reviews. Give one of them.`);
  if (saved.length > 0 || hasOthers) return;
  if (reviews.length > 0)
    throw new InputError(`${reviews[0]} is a review. Give it together with its app or its specification.`);
  if (exported) {
    throw new InputError(
      `${exported} is an export of asbuilt's, which cannot be read back. Give the app, or its specification as JSON.`,
    );
  }
}

/**
 * Opens an app's files, or a saved specification or report with any recordings, and a review with either.
 * Set `given` on each file that the user picked by itself. Throws an `InputError`, a `SpecError` or a `ReviewError`.
 */
export async function openInput(files: readonly InputFile[], options: ReadOptions = {}): Promise<OpenedInput> {
  const { own, others } = await sortGiven(files);
  refuseMixture(own, others.length > 0);
  const reviewFile = own.find(({ kind }) => kind === 'review');
  const review = reviewFile && (await import('../review/parse-review.ts')).parseReview(reviewFile.text);
  const file = own.find(({ kind }) => kind === 'specification' || kind === 'report');
  if (!file) {
    const { readInput } = await import('../engine/input/read-input.ts');
    return { kind: 'app', input: await readInput(others, options), review };
  }
  const saved = await savedIn(file);
  if (others.length === 0) return { kind: 'saved', path: file.path, ...saved, review };
  const spec = await (await import('./with-recordings.ts')).withRecordings(saved.spec, file.path, others, options);
  return { kind: 'saved', path: file.path, ...saved, spec, review };
}
