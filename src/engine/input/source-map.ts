import { AnyMap, decodedMappings, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import { decodeText } from './decode.ts';
import { listOf } from './json.ts';
import { lineStartsOf, placeOf } from './lines.ts';
import type { OriginalPlace } from './types.ts';

const SAMPLED_SEGMENTS = 400;
/** Sound maps put almost no segment inside a word or past a line's end; a map of other code puts half there. */
const STALE_SHARE = 0.2;

export interface SourceMap {
  originalOf(offset: number): OriginalPlace | undefined;
  textOf(source: string): string | undefined;
  isIgnored(source: string): boolean;
}

export type MapFault = 'broken' | 'stale';

function fits(map: TraceMap, code: string, lineStarts: readonly number[]): boolean {
  const lines = decodedMappings(map);
  const step = Math.ceil(lines.reduce((sum, line) => sum + line.length, 0) / SAMPLED_SEGMENTS);
  let seen = 0;
  let sampled = 0;
  let misplaced = 0;
  lines.forEach((segments, line) => {
    for (const [column] of segments) {
      if (seen++ % step !== 0) continue;
      sampled++;
      const offset = (lineStarts[line] ?? Infinity) + column;
      const pastEnd = offset > (lineStarts[line + 1] ?? code.length);
      if (pastEnd || (column > 0 && /^\w\w$/.test(code.slice(offset - 1, offset + 1)))) misplaced++;
    }
  });
  return misplaced <= Math.max(1, sampled * STALE_SHARE);
}

function decodeMap(bytes: Uint8Array): TraceMap {
  // Some servers guard a map with a first line of `)]}'`.
  const map = new AnyMap(decodeText(bytes).replace(/^\)\]\}[^\n]*\n/, ''));
  if (!Array.isArray(decodedMappings(map))) throw new TypeError('The map has no mappings.');
  return map;
}

/** Decodes a map and checks that it belongs to `code`. */
export function openSourceMap(bytes: Uint8Array, code: string): SourceMap | MapFault {
  const lineStarts = lineStartsOf(code);
  let map: TraceMap;
  try {
    map = decodeMap(bytes);
    if (!fits(map, code, lineStarts)) return 'stale';
  } catch {
    return 'broken';
  }
  const ignored = new Set(listOf(map.ignoreList).map((index) => map.resolvedSources[Number(index)]));
  return {
    isIgnored: (source) => ignored.has(source),
    originalOf(offset) {
      const place = placeOf(lineStarts, offset);
      const { source, line, column, name } = originalPositionFor(map, { line: place.line, column: place.column - 1 });
      if (!source || !(line >= 1 && column >= 0)) return undefined;
      return { source, line, column: column + 1, ...(typeof name === 'string' && name && { name }) };
    },
    textOf(source) {
      const text = map.sourcesContent?.[map.resolvedSources.indexOf(source)];
      return typeof text === 'string' ? text : undefined;
    },
  };
}
