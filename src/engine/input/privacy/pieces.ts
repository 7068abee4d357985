// A recorded page or script is cut into pieces, and each is shown as far as its kind allows. Lengths and lines stay.
import { blank, MASK } from '../mask.ts';
import { isShownName, maskedAddress } from './address-values.ts';
import type { RecordedWords } from './recorded-words.ts';
import { isName } from './spelling.ts';

export type PieceKind =
  /** What the app's authors wrote: shown, and a source of known words. */
  | 'code'
  /** Tags and punctuation: shown. */
  | 'markup'
  /** Most likely the app's words: shown, but for the values that the recording shows as personal. */
  | 'text'
  | 'title'
  /** An id or a class: as text, and without long numbers. */
  | 'identifier'
  /** Where the app sends something: shown, but for its values. */
  | 'address'
  /** Any other address: only its known words are shown. */
  | 'link'
  /** Shown if all its words are known. */
  | 'label'
  /** A value in data: shown if it is one known word, such as `admin`. */
  | 'value'
  /** A key in data: shown if its words are known. */
  | 'key'
  /** A number in data. It becomes a name, so that the script parses and the value is unknown. */
  | 'number'
  | 'hidden';

export interface Piece {
  readonly kind: PieceKind;
  readonly start: number;
  readonly end: number;
}

function shown(kind: PieceKind, text: string, words: RecordedWords): string {
  const isOwn = (): boolean => words.isKnown(text) && !/\d{3}|@/.test(text) && !words.isPrivate(text);
  switch (kind) {
    case 'markup':
      return text;
    case 'code':
      return words.values.maskTokens(text);
    case 'text':
      return words.mask(text);
    case 'title':
      return words.maskTitle(text);
    case 'identifier':
      return words
        .mask(text)
        .replace(/\d{3,}/g, blank)
        .replace(/[^\s[\]]+/g, (name) => (isShownName(name, words) ? name : blank(name)));
    case 'address':
    case 'link':
      return maskedAddress(text, words, kind === 'link');
    case 'label':
      return isOwn() ? text : text.replace(/\S/g, MASK);
    case 'value':
      return !/\s|^\p{Lu}\p{Ll}+$|^\d/u.test(text) && isOwn() ? text : blank(text);
    case 'key':
      return isName(text) && isOwn() && isShownName(text, words) ? text : '_'.repeat(text.length);
    case 'number':
      return '_'.repeat(text.length);
    case 'hidden':
      return blank(text);
  }
}

/** What no piece covers is masked, but for its spaces and end tags. */
function uncovered(text: string): string {
  return text.replace(/<\/[a-z][a-z\d-]{0,40}>|[^\s<]+|</gi, (part) => (part.startsWith('</') ? part : blank(part)));
}

/** `pieces` are in order. */
export function scrubbed(text: string, pieces: readonly Piece[], words: RecordedWords): string {
  let result = '';
  for (const { kind, start, end } of pieces) {
    if (start < result.length) continue;
    result += uncovered(text.slice(result.length, start)) + shown(kind, text.slice(start, end), words);
  }
  return result + uncovered(text.slice(result.length));
}

/** The part of a file that its authors wrote. */
export function codeIn(text: string, pieces: readonly Piece[]): string {
  return pieces.flatMap(({ kind, start, end }) => (kind === 'code' ? [text.slice(start, end)] : [])).join(' ');
}
