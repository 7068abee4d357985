import {
  bytesOf,
  capped,
  chunksOf,
  collect,
  entryFromParts,
  joined,
  streamOf,
  type Bytes,
  type Entry,
} from './entry.ts';
import { DamagedFile, InputError } from './input-error.ts';
import { fileTooLarge } from './limits.ts';
import type { Reading } from './reading.ts';
import { isBinary, isGzip } from './sniff.ts';

/** A browser inflates all of a chunk at once, and deflate packs up to a thousand to one. */
const FEED_LENGTH = 32 * 1024;

async function* inSmallPieces(chunks: AsyncIterable<Bytes>): AsyncGenerator<Bytes> {
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += FEED_LENGTH) yield chunk.subarray(at, at + FEED_LENGTH);
  }
}

/** The same file, unpacked as it is read. Whoever reads it sets the limit. */
export function gunzipped({ path, size, given, chunks }: Entry): Entry {
  return {
    path,
    size,
    given,
    async *chunks() {
      try {
        yield* chunksOf(streamOf(inSmallPieces(chunks())).pipeThrough(new DecompressionStream('gzip')));
      } catch (error) {
        throw error instanceof InputError ? error : new DamagedFile(path);
      }
    },
  };
}

/** Undefined if the bytes are not Brotli, which has no signature to tell it by. */
async function fromBrotli(path: string, packed: Bytes, { brotli, limits }: Reading): Promise<Bytes | undefined> {
  const decode = brotli ?? (await import('./brotli.ts')).decodeBrotli;
  try {
    return decode(packed, limits.file);
  } catch (error) {
    if (error instanceof RangeError) throw fileTooLarge(path, limits.file);
    return undefined;
  }
}

/** A whole file, unpacked if it is compressed. Its name is only a hint: a bucket's `main.js` can be either. */
export async function unpackedBytes(entry: Entry, reading: Reading): Promise<Bytes> {
  const { path, size } = entry;
  const limit = reading.limits.file;
  if (size > limit) throw fileTooLarge(path, limit);
  const bytes = await bytesOf(entry);
  if (isGzip(bytes)) {
    const chunks = gunzipped(entryFromParts(path, [bytes], size)).chunks();
    return joined(await collect(capped(chunks, limit, () => fileTooLarge(path, limit))));
  }
  const isNamedBrotli = /\.br$/i.test(path);
  const isPacked = isBinary(bytes);
  if (!isNamedBrotli && !isPacked) return bytes;
  const unpacked = await fromBrotli(path, bytes, reading);
  if (unpacked?.length) return unpacked;
  if (isNamedBrotli && isPacked && !unpacked) throw new DamagedFile(path);
  return isNamedBrotli ? (unpacked ?? bytes) : bytes;
}
