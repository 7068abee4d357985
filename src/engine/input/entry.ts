import { InputError } from './input-error.ts';
import { cleanPath } from './names.ts';
import { HEAD_LENGTH } from './sniff.ts';
import type { InputFile } from './types.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

const CHUNK_LENGTH = 1024 * 1024;

/** A file from any source: a host, an archive or a decompressor. */
export interface Entry {
  readonly path: string;
  /** For a compressed file, the size before unpacking. */
  readonly size: number;
  readonly given: boolean;
  readonly chunks: () => AsyncIterable<Bytes>;
  /** For a format that is read out of order. */
  readonly open?: () => Promise<Blob>;
  readonly bytes?: () => Promise<Bytes>;
}

/** Safari's streams cannot be iterated. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    // A stream that failed has already thrown from `read`.
    reader.cancel().catch(() => undefined);
  }
}

export function streamOf(chunks: AsyncIterable<Bytes>): ReadableStream<Bytes> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    async cancel(): Promise<void> {
      await iterator.return?.();
    },
  });
}

export async function* capped(
  chunks: AsyncIterable<Bytes>,
  limit: number,
  refusal: () => Error,
): AsyncGenerator<Bytes> {
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > limit) throw refusal();
    yield chunk;
  }
}

export function joined(parts: readonly Bytes[]): Bytes {
  if (parts.length === 1 && parts[0]) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Reads to the end, or until it has `enough` bytes. */
export async function collect(chunks: AsyncIterable<Bytes>, enough = Infinity): Promise<Bytes[]> {
  const parts: Bytes[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    length += chunk.length;
    if (length >= enough) break;
  }
  return parts;
}

export async function bytesOf(entry: Entry): Promise<Bytes> {
  return entry.bytes?.() ?? joined(await collect(entry.chunks()));
}

export async function headOf(entry: Entry): Promise<Bytes> {
  return joined(await collect(entry.chunks(), HEAD_LENGTH)).subarray(0, HEAD_LENGTH);
}

export function entryOf(file: InputFile): Entry {
  const path = cleanPath(file.path);
  const refuse = (error: unknown): never => {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path} could not be read: it may have moved or changed. Give it again.`, { cause: error });
  };
  const open = (): Promise<Blob> => file.open().catch(refuse);
  const read = async (blob: Blob): Promise<Bytes> => new Uint8Array(await blob.arrayBuffer().catch(refuse));
  const bytes = async (): Promise<Bytes> => file.bytes?.() ?? read(await open());
  return {
    path,
    size: file.size,
    given: file.given ?? false,
    open,
    bytes,
    async *chunks() {
      if (file.size <= CHUNK_LENGTH) return yield await bytes();
      const blob = await open();
      for (let at = 0; at < blob.size; at += CHUNK_LENGTH) yield await read(blob.slice(at, at + CHUNK_LENGTH));
    },
  };
}

export function entryFromParts(path: string, parts: readonly Bytes[], size: number): Entry {
  return {
    path,
    size,
    given: false,
    async *chunks() {
      yield* parts;
    },
  };
}
