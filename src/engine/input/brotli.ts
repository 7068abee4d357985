import { decompress } from 'brotli/decompress';
import type { Bytes } from './entry.ts';

/** Brotli for a host that has no decoder of its own. */
export function decodeBrotli(packed: Bytes, limit: number): Bytes {
  const unpacked = decompress(packed);
  if (unpacked.length > limit) throw new RangeError('The file unpacks past the limit.');
  return new Uint8Array(unpacked);
}
