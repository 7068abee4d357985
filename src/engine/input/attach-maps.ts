import { addTo } from '../spec/grouping.ts';
import { compareText } from '../spec/ids.ts';
import type { Gap } from '../spec/types.ts';
import { byAddress } from './contents.ts';
import { fromBase64 } from './decode.ts';
import { unpackedBytes } from './decompress.ts';
import { entryFromParts, type Bytes, type Entry } from './entry.ts';
import { DamagedFile } from './input-error.ts';
import { sizeText } from './limits.ts';
import { baseName, decodePath, folderOf, kindOfName, resolvePath } from './names.ts';
import { inputGap, type Reading } from './reading.ts';
import { openSourceMap, type MapFault, type SourceMap } from './source-map.ts';
import type { Script, TextFile } from './types.ts';

const TAIL_LENGTH = 1024;
const MARKER = 'sourceMappingURL=';
const FAULTS: Readonly<Record<MapFault, string>> = {
  broken: 'cannot be decoded',
  stale: 'was made for other code',
};

export interface SourceMaps {
  mapOf(file: TextFile): SourceMap | undefined;
  /** For the maps that were opened so far and did not hold. */
  gaps(): Gap[];
}

/** The maps that a script's closing comments name, the last first. */
function referencesIn(code: string): string[] {
  const tail = code.slice(-TAIL_LENGTH);
  // Only a script that ends in a long data URL is searched further back.
  const isInline = !tail.includes(MARKER) && /^[\w+/=%.!~*'()-]+\s*(\*\/\s*)?$/.test(tail);
  const from = isInline ? code.lastIndexOf(MARKER) - 4 : code.length - tail.length;
  if (from < 0) return [];
  const comments = code.slice(from).matchAll(/\/[/*][#@] sourceMappingURL=([^\s"`]+)[ \t]*(?:\*\/)?[ \t]*$/gm);
  return [...comments].map(([, reference = '']) => reference).reverse();
}

function inlineMap(path: string, url: string): Entry {
  const comma = url.indexOf(',');
  const data = url.slice(comma + 1);
  const isBase64 = url.slice(0, comma).endsWith(';base64');
  const bytes = (isBase64 ? fromBase64(data) : new TextEncoder().encode(decodePath(data))) ?? new Uint8Array();
  return entryFromParts(path, [bytes], bytes.length);
}

function candidatesFor(
  { file, address }: Script,
  entries: ReadonlyMap<string, Entry>,
  header: string | undefined,
): Entry[] {
  const named = [...(header ? [header] : []), ...referencesIn(file.text)].flatMap((reference) => {
    if (reference.startsWith('data:')) return [inlineMap(file.path, reference)];
    const path = resolvePath(address, reference);
    return entries.get(path) ?? entries.get(folderOf(address) + baseName(path)) ?? entries.get(baseName(path)) ?? [];
  });
  const beside = entries.get(`${address}.map`) ?? entries.get(`${baseName(address)}.map`);
  return [...new Set(beside ? [...named, beside] : named)];
}

async function bytesOrNone(entry: Entry, reading: Reading): Promise<Bytes> {
  try {
    return await unpackedBytes(entry, reading);
  } catch (error) {
    if (error instanceof DamagedFile) return new Uint8Array();
    throw error;
  }
}

function mapGap(file: TextFile, fault: string, remedy: string): Gap {
  return inputGap(
    'source-map',
    file.path,
    `The source map of ${file.path} ${fault}, so the shipped code is shown.`,
    remedy,
  );
}

/** Finds each script's map and loads its bytes. Decoding waits until a map is asked for. `headers` holds what a server named, by the script's name. */
export async function attachMaps(
  scripts: readonly Script[],
  files: readonly Entry[],
  headers: ReadonlyMap<string, string> | undefined,
  reading: Reading,
): Promise<SourceMaps> {
  const { limits } = reading;
  const entries = byAddress(files.filter(({ path }) => kindOfName(path) === 'map'));
  const waiting = new Map<TextFile, Bytes[]>();
  let room = limits.maps;
  for (const script of scripts.filter(({ start }) => start === 0)) {
    for (const entry of candidatesFor(script, entries, headers?.get(baseName(script.address)))) {
      if (entry.size > Math.min(room, limits.file)) {
        const fault = `is past the limit of ${sizeText(limits.file)} for one map or ${sizeText(limits.maps)} for all`;
        reading.gaps.push(mapGap(script.file, fault, 'Give fewer or smaller maps.'));
        continue;
      }
      const bytes = await bytesOrNone(entry, reading);
      room -= bytes.length;
      addTo(waiting, script.file, bytes);
    }
  }
  const maps = new Map<TextFile, SourceMap>();
  const faults: [TextFile, MapFault][] = [];
  const open = (file: TextFile, candidates: readonly Bytes[]): void => {
    let fault: MapFault | undefined;
    for (const bytes of candidates) {
      const map = openSourceMap(bytes, file.text);
      if (typeof map !== 'string') return void maps.set(file, map);
      fault ??= map;
    }
    if (fault) faults.push([file, fault]);
  };
  return {
    mapOf(file) {
      const candidates = waiting.get(file);
      if (candidates) open(file, candidates);
      waiting.delete(file);
      return maps.get(file);
    },
    gaps: () =>
      faults
        .toSorted(([a], [b]) => compareText(a.path, b.path))
        .map(([file, fault]) => mapGap(file, FAULTS[fault], 'Give the whole map from the same build as the script.')),
  };
}
