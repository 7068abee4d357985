import { analyse } from '../engine/analyse.ts';
import { InputError } from '../engine/input/input-error.ts';
import { readInput } from '../engine/input/read-input.ts';
import type { Progress, Spec } from '../engine/spec/types.ts';
import { parseSpec } from '../export/parse-spec.ts';
import { savedSpecText } from '../export/saved-spec-text.ts';
import { makeExcerpts } from '../report/make-excerpts.ts';
import { pack } from '../report/packing.ts';
import { parserOn } from './parse-helpers.ts';
import type { GivenFile, Reply, Request } from './protocol.ts';

const PROGRESS_PAUSE_MS = 80;

/** FNV-1a, twice. `crypto.subtle` is absent on a plain HTTP host. */
function fingerprint(text: string): string {
  let a = 0x811c9dc5;
  let b = text.length;
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(at), 0x5bd1e995) ^ (b >>> 15);
  }
  return (a >>> 0).toString(36) + (b >>> 0).toString(36);
}

async function savedSpecOf(files: readonly GivenFile[]): Promise<Spec | undefined> {
  for (const { path, blob, given } of files) {
    const text = given || files.length === 1 ? await savedSpecText(blob) : undefined;
    if (text === undefined) continue;
    if (files.length > 1) {
      throw new InputError(
        `${path} is a saved specification, so give it alone or with its review. To compare two, use Compare.`,
      );
    }
    return parseSpec(text, path);
  }
  return undefined;
}

export async function run(
  { files, locale, code }: Request,
  helpers: readonly MessagePort[],
  reply: (message: Reply) => void,
): Promise<void> {
  let last: { stage?: Progress['stage']; at: number } = { at: 0 };
  const onProgress = (progress: Progress): void => {
    if (progress.stage === last.stage && performance.now() - last.at < PROGRESS_PAUSE_MS) return;
    last = { stage: progress.stage, at: performance.now() };
    reply({ kind: 'progress', progress });
  };
  const sendSpec = (spec: Spec): void => {
    const json = JSON.stringify(spec);
    reply({ kind: 'spec', json, id: fingerprint(json) });
  };

  onProgress({ stage: 'reading', done: 0, total: files.length });
  const saved = await savedSpecOf(files);
  if (saved) {
    sendSpec(saved);
    return reply({ kind: 'excerpts', packed: undefined });
  }

  const listed = files.map(({ blob, ...file }) => ({ ...file, size: blob.size, open: () => Promise.resolve(blob) }));
  const input = await readInput(listed, { onProgress });
  const spec = await analyse(input, { locale, ...code, onProgress, parser: parserOn(helpers, input) });
  sendSpec(spec);
  reply({ kind: 'excerpts', packed: await pack(makeExcerpts(input, spec)) });
}
