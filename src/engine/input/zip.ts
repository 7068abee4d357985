import {
  BlobReader,
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import type { Allowance } from './allowance.ts';
import { decodeText } from './decode.ts';
import { chunksOf, type Bytes, type Entry } from './entry.ts';
import { InputError } from './input-error.ts';
import { tooManyFiles, type Limits } from './limits.ts';
import { cleanPath, isClutter } from './names.ts';
import { holdsMoreFiles } from './zip-directory.ts';

const FILE_TYPE_BITS = 0o170000;
const LINK = 0o120000;

function encrypted(archive: string): InputError {
  return new InputError(`${archive} is encrypted. Unpack it with its password and give the folder.`);
}

function refusal(archive: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  if (error instanceof Error && error.message === ERR_ENCRYPTED_CENTRAL_DIRECTORY) return encrypted(archive);
  const cause = error instanceof Error && error.message ? ` (${error.message})` : '';
  return new InputError(
    `${archive} is a damaged or incomplete zip${cause}. Get it again, or give the unpacked folder.`,
  );
}

/** macOS and Linux write UTF-8 names without saying so. */
function nameOf({ filename, filenameUTF8, rawFilename }: FileEntry): string {
  if (filenameUTF8) return filename;
  const text = decodeText(rawFilename);
  return new TextEncoder().encode(text).length === rawFilename.length ? text : filename;
}

async function* contentOf(archive: string, file: FileEntry): AsyncGenerator<Bytes> {
  let fail: (error: unknown) => void = () => undefined;
  const { readable, writable } = new TransformStream<Bytes, Bytes>({
    start: (controller) => void (fail = (error) => controller.error(error)),
  });
  const written = file.getData(writable, { checkSignature: true, useWebWorkers: false });
  // A bad header fails before the stream is touched, and would leave the reader waiting.
  written.catch(fail);
  try {
    yield* chunksOf(readable);
    await written;
  } catch (error) {
    throw refusal(archive, error);
  }
}

/** Lists a zip. A file is unpacked when it is read, and checked against its declared size and checksum. */
export async function zipEntries(archive: string, blob: Blob, allowance: Allowance, limits: Limits): Promise<Entry[]> {
  const entries: Entry[] = [];
  try {
    if (await holdsMoreFiles(blob, limits.files)) throw tooManyFiles(limits.files);
    // Names such as `../x` are harmless here: nothing is written, and `cleanPath` keeps them within the root.
    const reader = new ZipReader(new BlobReader(blob), { filenameValidation: 'tolerant' });
    for await (const file of reader.getEntriesGenerator()) {
      if (file.directory || ((file.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK) continue;
      const path = cleanPath(nameOf(file));
      if (!path || isClutter(path) || file.filename.endsWith('\\')) continue;
      if (file.encrypted) throw encrypted(archive);
      allowance.take(archive, 1, file.uncompressedSize);
      entries.push({ path, size: file.uncompressedSize, given: false, chunks: () => contentOf(archive, file) });
    }
  } catch (error) {
    throw refusal(archive, error);
  }
  return entries;
}
