import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Spec } from '../engine/spec/types.ts';
import { savedSpecText } from '../export/saved-spec-text.ts';
import { fileError } from './command-error.ts';

/** Returns nothing for any other input, a missing one included: the input layer has the words for those. */
export async function readSavedSpec(path: string): Promise<Spec | undefined> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) return undefined;
  const text = await openAsBlob(path)
    .then(savedSpecText)
    .catch((error: unknown) => {
      throw fileError('read', path, error);
    });
  if (text === undefined) return undefined;
  const { parseSpec } = await import('../export/parse-spec.ts');
  return parseSpec(text, path);
}
