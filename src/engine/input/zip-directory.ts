// Counts a zip's files from its directory alone. The zip reader builds some kilobytes of objects for each.
import { isClutter } from './names.ts';

const END = 0x06054b50;
const END_64 = 0x06064b50;
const FILE_HEADER = 0x02014b50;
const END_LENGTH = 22;
const END_64_LENGTH = 56;
const LOCATOR_LENGTH = 20;
const HEADER_LENGTH = 46;
const LONGEST_COMMENT = 0xffff;
/** Room for a million files. */
const LONGEST_DIRECTORY = 256 * 1024 * 1024;

async function viewOf(blob: Blob, start: number, end: number): Promise<DataView> {
  return new DataView(await blob.slice(Math.max(0, start), end).arrayBuffer());
}

/** The directory lies just before the records that end the file. */
async function directoryRange(blob: Blob): Promise<[start: number, end: number] | undefined> {
  const tail = await viewOf(blob, blob.size - LONGEST_COMMENT - END_LENGTH - LOCATOR_LENGTH - END_64_LENGTH, blob.size);
  let at = tail.byteLength - END_LENGTH;
  while (at >= 0 && tail.getUint32(at, true) !== END) at--;
  if (at < 0) return undefined;
  const wide = at - LOCATOR_LENGTH - END_64_LENGTH;
  const isWide = wide >= 0 && tail.getUint32(wide, true) === END_64;
  const length = isWide ? Number(tail.getBigUint64(wide + 40, true)) : tail.getUint32(at + 12, true);
  const end = blob.size - tail.byteLength + (isWide ? wide : at);
  return length <= end ? [end - length, end] : undefined;
}

/** False also where the directory cannot be made out: the zip reader then has the last word. */
export async function holdsMoreFiles(blob: Blob, limit: number): Promise<boolean> {
  const [start, end] = (await directoryRange(blob)) ?? [0, 0];
  if (end - start <= limit * HEADER_LENGTH) return false;
  const directory = await viewOf(blob, start, Math.min(end, start + LONGEST_DIRECTORY));
  const bytes = new Uint8Array(directory.buffer);
  const decoder = new TextDecoder();
  let files = 0;
  for (let at = 0; at + HEADER_LENGTH <= bytes.length && directory.getUint32(at, true) === FILE_HEADER;) {
    const nameEnd = at + HEADER_LENGTH + directory.getUint16(at + 28, true);
    const path = decoder.decode(bytes.subarray(at + HEADER_LENGTH, nameEnd)).replaceAll('\\', '/');
    if (!path.endsWith('/') && !isClutter(path) && ++files > limit) return true;
    at = nameEnd + directory.getUint16(at + 30, true) + directory.getUint16(at + 32, true);
  }
  return false;
}
