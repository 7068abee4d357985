// Sets apart the files that asbuilt wrote from those of an app. It loads little, since every run begins here.
import { decodeText } from '../engine/input/decode.ts';
import { bytesOf, entryOf, headOf } from '../engine/input/entry.ts';
import { kindOfName } from '../engine/input/names.ts';
import { ownOutputOf, type OwnOutput } from '../engine/input/own-output.ts';
import type { InputFile } from '../engine/input/types.ts';

/** The longest string that a JavaScript engine holds. */
const LARGEST_BYTES = 2 ** 29 - 24;

export interface OwnFile {
  readonly kind: OwnOutput;
  readonly path: string;
  readonly text: string;
}

async function ownFileOf(file: InputFile): Promise<OwnFile | undefined> {
  const entry = entryOf(file);
  const head = decodeText(await headOf(entry));
  // A HAR is JSON too, and can be far too big to read whole.
  if (!/^\s*(\{\s*"|<|\/\/ |# )/.test(head) || /"log"\s*:\s*\{/.test(head) || file.size > LARGEST_BYTES)
    return undefined;
  const text = decodeText(await bytesOf(entry));
  const kind = ownOutputOf(text);
  return kind && { kind, path: file.path, text };
}

/** An output that merely lies in an app's folder stays among `others`, where reading leaves it out. */
export async function sortGiven(files: readonly InputFile[]): Promise<{ own: OwnFile[]; others: InputFile[] }> {
  const isLoose = files.every(({ path }) => !path.includes('/') && kindOfName(path) !== 'script');
  const holdsApp = !isLoose || (files.length > 1 && files.some(({ path }) => /^index\.html?$/i.test(path)));
  const own: OwnFile[] = [];
  const others: InputFile[] = [];
  for (const file of files) {
    const found = file.given || !holdsApp ? await ownFileOf(file) : undefined;
    if (found) own.push(found);
    else others.push(file);
  }
  return { own, others };
}
