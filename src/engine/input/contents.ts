// The third stage: the files that can hold code are unpacked and decoded.
import { peek, type Opened } from './containers.ts';
import { decodeText } from './decode.ts';
import { unpackedBytes } from './decompress.ts';
import { entryFromParts, type Entry } from './entry.ts';
import { DamagedFile } from './input-error.ts';
import { fileTooLarge, tooMuchCode } from './limits.ts';
import { addressOf, baseName, isCode, kindOfName, someOf, type NameKind } from './names.ts';
import { ownOutputOf } from './own-output.ts';
import { inputGap, type Reading } from './reading.ts';
import { isBinary, kindOfContent, startsAsPage } from './sniff.ts';
import type { TextFile } from './types.ts';

/** Playwright keeps a recording's bodies beside it, each named by its SHA-1. */
const ATTACHED_BODY = /^[\da-f]{40}(\.\w+)?$/;

export interface AppFile {
  readonly kind: 'script' | 'page' | 'data';
  readonly address: string;
  readonly file: TextFile;
}

export interface Contents {
  readonly files: AppFile[];
  /** Includes those that only showed themselves when read. */
  readonly recordings: Entry[];
  /** The files that asbuilt itself wrote. */
  readonly outputs: string[];
}

export function isAttachedBody(entry: Entry, opened: Opened): boolean {
  return opened.recordings.length > 0 && ATTACHED_BODY.test(baseName(entry.path));
}

/** One file for each address. `main.js` sorts before `main.js.gz` and `main.js?v=3`, so the plain one is kept. */
export function byAddress(entries: readonly Entry[]): Map<string, Entry> {
  const chosen = new Map<string, Entry>();
  for (const entry of entries) {
    const address = addressOf(entry.path);
    const key = /\?|%3F|\.js@/i.test(entry.path) && kindOfName(entry.path) === 'script' ? entry.path : address;
    if (!chosen.has(key)) chosen.set(key, entry);
  }
  return chosen;
}

async function kindOf(entry: Entry, hasCode: boolean, reading: Reading): Promise<NameKind> {
  const name = kindOfName(entry.path);
  const isDoubtful = name === 'unknown' || (name !== 'source' && name !== 'map' && (entry.given || !hasCode));
  if (isCode(name) || !isDoubtful || entry.size === 0) return name;
  try {
    const { kind } = await peek(entry, reading);
    // A drawing or a document can open with a tag too.
    if (kind === 'script' || (kind === 'page' && (name === 'unknown' || entry.given))) return kind;
    return kind === 'recording' ? kind : name;
  } catch (error) {
    if (error instanceof DamagedFile && !entry.given) return name;
    throw error;
  }
}

/** Says so and returns false if a file that should be a script is something else. */
export function checkScript({ path, text }: TextFile, reading: Reading): boolean {
  if (!startsAsPage(text)) return true;
  const reason = `${path} holds an HTML page, not a script: the server probably sent an error or a sign-in page instead.`;
  reading.gaps.push(inputGap('missing-chunk', path, reason, 'Get the script again, signed in if the app needs it.'));
  return false;
}

async function readFile(
  entry: Entry,
  name: AppFile['kind'],
  isAlone: boolean,
  reading: Reading,
): Promise<AppFile | Entry | undefined> {
  const { path } = entry;
  const bytes = await unpackedBytes(entry, reading);
  if (isBinary(bytes)) {
    const remedy = 'If it is compressed, unpack it. Otherwise get the file again.';
    reading.gaps.push(inputGap('unreadable', path, `${path} is not text, so it was not read.`, remedy));
    return undefined;
  }
  const file = { path, text: decodeText(bytes) };
  // A recording must never pass as a catalogue, whose values are quoted.
  const isRecording = (): boolean =>
    kindOfContent(bytes) === 'recording' || (file.text.includes('"startedDateTime"') && file.text.includes('"log"'));
  if (name === 'data' && isRecording()) return entryFromParts(path, [bytes], bytes.length);
  const content = isAlone ? kindOfContent(bytes) : name;
  const kind = content === 'script' || (content === 'page' && /<script/i.test(file.text)) ? content : name;
  return kind !== 'script' || checkScript(file, reading) ? { kind, address: addressOf(path), file } : undefined;
}

export async function readContents(opened: Opened, reading: Reading): Promise<Contents> {
  const { limits } = reading;
  const contents: Contents = { files: [], recordings: [...opened.recordings], outputs: [] };
  const entries = [...byAddress(opened.files).values()].filter((entry) => !isAttachedBody(entry, opened));
  const hasCode = entries.some(({ path }) => kindOfName(path) === 'script');
  const wanted: [Entry, AppFile['kind']][] = [];
  for (const entry of entries) {
    const kind = await kindOf(entry, hasCode, reading);
    if (kind === 'script' || kind === 'page' || kind === 'data') wanted.push([entry, kind]);
    else if (kind === 'recording' && kindOfName(entry.path) !== kind)
      contents.recordings.push((await peek(entry, reading)).plain);
  }
  const large = wanted.find(([{ size }]) => size > limits.file)?.[0];
  const total = wanted.reduce((sum, [{ size }]) => sum + size, 0);
  if (total > limits.code) throw tooMuchCode(limits.code);
  if (large) throw fileTooLarge(large.path, limits.file);
  let characters = 0;
  for (const [done, [entry, kind]] of wanted.entries()) {
    reading.onProgress?.({ stage: 'reading', done, total: wanted.length, detail: entry.path });
    try {
      const read = await readFile(entry, kind, entries.length === 1, reading);
      if (read && 'file' in read && read.kind !== 'script' && ownOutputOf(read.file.text))
        contents.outputs.push(entry.path);
      else if (read && 'file' in read) {
        contents.files.push(read);
        characters += read.file.text.length;
      } else if (read) contents.recordings.push(read);
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error;
      const reason = `${entry.path} is damaged or cut short, and cannot be unpacked.`;
      reading.gaps.push(inputGap('unreadable', entry.path, reason, 'Get the file again.'));
    }
    if (characters > limits.code) throw tooMuchCode(limits.code);
  }
  if (contents.outputs.length > 0)
    reading.notes.push(`Files that asbuilt wrote were left out: ${someOf(contents.outputs)}.`);
  return contents;
}
