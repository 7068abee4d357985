// One value has many spellings: `Ann O'Quill`, `Ann O&#39;Quill`, `ann.oquill`, `Ann_OQuill`.
import { decodePath } from '../names.ts';
import { looksRandom } from '../secrets.ts';

export const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(\.[a-z\d-]{1,63}){0,4}\.[a-z]{2,24}\b/gi;

const WORD = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{Lo}|\p{N}+/gu;
const ESCAPE =
  /&#x([\da-f]{1,5});|&#(\d{1,6});|\\u([\da-f]{4})|\\x([\da-f]{2})|&([a-z]{2,8});|(?:%[\da-f]{2})+|\\[nrt]/gi;
const ACCENTED_ENTITY = /^([a-z])(acute|grave|uml|circ|tilde|cedil|ring|caron)$/i;
const LETTER_ENTITIES = new Map([
  ['szlig', 'ß'],
  ['oslash', 'ø'],
  ['aelig', 'æ'],
  ['eth', 'ð'],
  ['thorn', 'þ'],
]);

export interface PlacedWord {
  /** Folded. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toLowerCase();
}

/** Whether a key reads as a name that a programmer chose, and not as an id, an address or a token. */
export function isName(key: string): boolean {
  if (!/^[@$_]{0,2}\p{L}[\p{L}\d_$.:[\]-]{0,63}$/u.test(key) || /\d{5}|(?<!^\p{L}+)\d{4}/u.test(key)) return false;
  return !(key.length >= 8 && /\d/.test(key) && looksRandom(key));
}

/** Letters and digits alone, in lower case and without accents. */
export function folded(text: string): string {
  const lower = text.toLowerCase();
  return /^[ -~]*$/.test(lower)
    ? lower.replace(/[^a-z\d]/g, '')
    : lower.normalize('NFD').replace(/[^\p{L}\p{N}]/gu, '');
}

/** `getOrders_v2` is get, Orders, v and 2. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

function meaningOf([whole, hex, decimal, unit, byte, entity]: RegExpMatchArray): string {
  if (entity) return ACCENTED_ENTITY.exec(entity)?.[1] ?? LETTER_ENTITIES.get(entity.toLowerCase()) ?? ' ';
  if (decimal) return String.fromCodePoint(Number(decimal));
  const digits = hex ?? unit ?? byte;
  if (digits) return String.fromCodePoint(Number.parseInt(digits, 16));
  return whole.startsWith('%') ? decodePath(whole) : ' ';
}

/** The words of a text in HTML, script or a URL, each with its range in the text as it is written. */
export function placedWords(written: string): PlacedWord[] {
  let plain = '';
  const starts: number[] = [];
  const ends: number[] = [];
  const append = (text: string, start: number, end?: number): void => {
    plain += text;
    for (let at = 0; at < text.length; at++) {
      starts.push(end === undefined ? start + at : start);
      ends.push(end ?? start + at + 1);
    }
  };
  let done = 0;
  for (const escape of written.matchAll(ESCAPE)) {
    append(written.slice(done, escape.index), done);
    done = escape.index + escape[0].length;
    append(meaningOf(escape), escape.index, done);
  }
  append(written.slice(done), done);
  return [...plain.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: folded(word),
    start: starts[index]!,
    end: ends[index + word.length - 1]!,
  }));
}
