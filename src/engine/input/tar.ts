import { createTarDecoder } from 'modern-tar';
import type { Allowance } from './allowance.ts';
import { chunksOf, entryFromParts, streamOf, type Bytes, type Entry } from './entry.ts';
import { InputError } from './input-error.ts';
import { tooMuchCode, type Limits } from './limits.ts';
import { cleanPath, isClutter, kindOfName } from './names.ts';

/** Reads a tar. It can only be read in order, so what may be needed is held and the rest is only named. */
export async function tarEntries(archive: Entry, allowance: Allowance, limits: Limits): Promise<Entry[]> {
  const entries: Entry[] = [];
  let code = 0;
  try {
    const members = streamOf(archive.chunks()).pipeThrough(createTarDecoder({ strict: true }));
    for await (const { header, body } of chunksOf(members)) {
      const path = cleanPath(header.name);
      const kind = kindOfName(path);
      const isFile = header.type === 'file' && path !== '' && !isClutter(path);
      allowance.take(archive.path, isFile ? 1 : 0, header.size);
      // Checked now, before it is held. JSON is not, since a large one may yet turn out to be a recording.
      if (isFile && (kind === 'script' || kind === 'page') && (code += header.size) > limits.code)
        throw tooMuchCode(limits.code);
      const isHeld = isFile && kind !== 'asset' && kind !== 'source';
      const parts: Bytes[] = [];
      // Every body is read to its end: when one is cancelled, the decoder can drop the next and wait for ever.
      for await (const chunk of chunksOf(body as ReadableStream<Bytes>)) if (isHeld) parts.push(chunk);
      if (isFile) entries.push(entryFromParts(path, parts, header.size));
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${archive.path} is a damaged or incomplete tar. Get it again, or give the unpacked folder.`);
  }
  return entries;
}
