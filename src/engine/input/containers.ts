// The first stage: archives are opened and recordings are set apart, which leaves plain files.
import { compareText } from '../spec/ids.ts';
import { Allowance } from './allowance.ts';
import { gunzipped, unpackedBytes } from './decompress.ts';
import { capped, collect, entryFromParts, headOf, type Entry } from './entry.ts';
import { DamagedFile, InputError } from './input-error.ts';
import { unpacksTooFar } from './limits.ts';
import { baseName, folderOf, isCode, kindOfName, someOf } from './names.ts';
import type { Reading } from './reading.ts';
import { kindOfContent, type ContentKind } from './sniff.ts';

/** With no more files than this, each was probably picked by hand, and its name is not trusted. */
const FEW_FILES = 12;
/** A smaller recording that is named `.json` is noticed when it is read as JSON. */
const LARGE_JSON = 1024 * 1024;

export interface Opened {
  readonly files: Entry[];
  readonly recordings: Entry[];
}

/** What a file holds once gzip or Brotli is taken off, and the file as so unpacked. */
export async function peek(entry: Entry, reading: Reading): Promise<{ kind: ContentKind; plain: Entry }> {
  let plain = entry;
  if (/\.br$/i.test(entry.path)) {
    const bytes = await unpackedBytes(entry, reading);
    plain = { ...entryFromParts(entry.path, [bytes], bytes.length), given: entry.given };
  }
  const kind = kindOfContent(await headOf(plain));
  if (kind !== 'gzip') return { kind, plain };
  plain = gunzipped(plain);
  return { kind: kindOfContent(await headOf(plain)), plain };
}

/** Takes off the folder that an archive was made from, and any more that stand between it and the pages. */
function unwrapped(entries: readonly Entry[]): Entry[] {
  const hasPage = entries.some(({ path }) => kindOfName(path) === 'page');
  let prefix = '';
  for (const folder of folderOf(entries[0]?.path ?? '').match(/[^/]+\//g) ?? []) {
    if (!entries.every(({ path }) => path.startsWith(prefix + folder)) || (prefix && !hasPage)) break;
    prefix += folder;
  }
  return entries.map((entry) => ({ ...entry, path: entry.path.slice(prefix.length) }));
}

async function membersOf(
  kind: 'zip' | 'tar',
  archive: Entry,
  allowance: Allowance,
  { limits }: Reading,
): Promise<Entry[]> {
  if (kind === 'tar') return (await import('./tar.ts')).tarEntries(archive, allowance, limits);
  const refusal = (): InputError => unpacksTooFar(archive.path, limits.unpacked);
  const blob = await (archive.open?.() ?? new Blob(await collect(capped(archive.chunks(), limits.unpacked, refusal))));
  return (await import('./zip.ts')).zipEntries(archive.path, blob, allowance, limits);
}

/** Members lie at the root, unless another file of the same name is already there. */
function addMembers(opened: Opened, members: Opened, archive: string): void {
  const taken = new Set(opened.files.map(({ path }) => path));
  const prefix = members.files.some(({ path }) => taken.has(path)) ? `${baseName(archive)}/` : '';
  const placed = (entry: Entry): Entry => ({ ...entry, path: prefix + entry.path });
  for (const file of members.files) opened.files.push(placed(file));
  for (const recording of members.recordings) opened.recordings.push(placed(recording));
}

/** A damaged script is left for the next stage, which reports it and goes on. */
async function peekOrPass(entry: Entry, reading: Reading): ReturnType<typeof peek> {
  try {
    return await peek(entry, reading);
  } catch (error) {
    const kind = kindOfName(entry.path);
    if (error instanceof DamagedFile && (isCode(kind) || kind === 'map')) return { kind: 'binary', plain: entry };
    throw error;
  }
}

async function openLevel(
  unsorted: readonly Entry[],
  depth: number,
  allowance: Allowance,
  reading: Reading,
): Promise<Opened> {
  // Of two members with one name, the later replaces the earlier, as it does when an archive is unpacked.
  const entries = [...new Map(unsorted.map((entry) => [entry.path, entry])).values()];
  entries.sort((a, b) => compareText(a.path, b.path));
  const kinds = entries.map(({ path }) => kindOfName(path));
  const isApp = kinds.includes('script');
  const isSite = isApp && kinds.includes('page');
  const opened: Opened = { files: [], recordings: [] };
  const archives: ['zip' | 'tar', Entry][] = [];
  const leftShut: string[] = [];
  for (const [index, entry] of entries.entries()) {
    const name = kinds[index];
    const isAtTop = !entry.path.includes('/');
    const isPicked = entry.given || (depth === 0 && isAtTop && entries.length <= FEW_FILES);
    // An archive within an app is one of its downloads, or a backup of it.
    const mayOpen = entry.given || !isApp || (isAtTop && !isSite);
    const isSuspect = name === 'recording' || (name === 'data' && (isAtTop || entry.size > LARGE_JSON));
    const looked = isPicked || isSuspect || (name === 'archive' && mayOpen);
    const { kind, plain } = looked ? await peekOrPass(entry, reading) : { kind: undefined, plain: entry };
    if (kind === 'recording' || (name === 'recording' && kind === 'text')) opened.recordings.push(plain);
    else if ((kind === 'zip' || kind === 'tar') && mayOpen) archives.push([kind, plain]);
    else {
      if (name === 'archive' && !mayOpen) leftShut.push(entry.path);
      opened.files.push(entry);
    }
  }
  if (leftShut.length > 0) reading.notes.push(`Archives within the app were not opened: ${someOf(leftShut)}.`);
  for (const [kind, archive] of archives) {
    const { nesting } = reading.limits;
    if (depth >= nesting) {
      throw new InputError(
        `${archive.path} lies deeper than the limit of ${nesting} archives within archives. Unpack it first.`,
      );
    }
    const members = unwrapped(await membersOf(kind, archive, allowance, reading));
    if (members.length === 0 && entries.length === 1) {
      throw new InputError(`${archive.path} holds no files. Give the app's build folder, or an archive of it.`);
    }
    addMembers(opened, await openLevel(members, depth + 1, allowance, reading), archive.path);
  }
  return opened;
}

export async function openContainers(entries: readonly Entry[], reading: Reading): Promise<Opened> {
  const opened = await openLevel(entries, 0, new Allowance(reading.limits), reading);
  opened.files.sort((a, b) => compareText(a.path, b.path));
  return opened;
}
