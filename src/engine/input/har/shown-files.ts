// A recording's files as the analysis may see them: without what the server wrote into them about people.
import type { AppFile } from '../contents.ts';
import { blank } from '../mask.ts';
import { baseName, folderOf } from '../names.ts';
import { shownHost } from '../privacy/address-values.ts';
import { pagePieces } from '../privacy/page-pieces.ts';
import { codeIn, scrubbed, type Piece } from '../privacy/pieces.ts';
import type { PrivateValues } from '../privacy/private-values.ts';
import { RecordedWords } from '../privacy/recorded-words.ts';
import { scriptPieces } from '../privacy/script-pieces.ts';
import type { Words } from '../types.ts';
import type { NamedFile } from './recorded-app.ts';

function piecesOf({ role, path, body }: NamedFile, values: PrivateValues): Piece[] {
  const text = body?.text ?? '';
  if (role === 'script') return scriptPieces(path, text, values);
  if (role !== 'page') return [{ kind: 'code', start: 0, end: text.length }];
  try {
    return pagePieces(text, values);
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

function shownPath({ role, path, url }: NamedFile, words: Words): string {
  if (role === 'page') return words.isKnown(path) && !words.isPrivate(path) ? path : 'index.html';
  const shown = (segment: string, at: number): string => {
    if (at === 0 && segment === url.hostname) return shownHost(segment, words, blank);
    return words.isPrivate(segment) ? blank(segment) : segment;
  };
  return path.split('/').map(shown).join('/');
}

/** Returns a function that numbers each later use of a path. */
function createNumbering(): (path: string) => string {
  const uses = new Map<string, number>();
  return (path) => {
    const use = (uses.get(path) ?? 0) + 1;
    uses.set(path, use);
    return use === 1 ? path : folderOf(path) + baseName(path).replace(/(\.\w+)?$/, `-${use}$1`);
  };
}

export interface ShownFiles<File> {
  readonly files: File[];
  readonly words: Words;
  /** The pages and scripts in which something was masked. */
  readonly masked: string[];
}

/** `ownTexts` are known to hold only the app's words. */
export function shownFiles<File extends NamedFile>(
  recorded: readonly File[],
  build: readonly AppFile[],
  ownTexts: readonly string[],
  values: PrivateValues,
): ShownFiles<File> {
  const cut = recorded.map((file) => ({ file, text: file.body?.text ?? '', pieces: piecesOf(file, values) }));
  const code = [
    ...ownTexts,
    ...build.map(({ file }) => file.text),
    ...cut.flatMap(({ file, text, pieces }) => (file.role === 'map' ? [] : codeIn(text, pieces) || [])),
  ];
  const words = new RecordedWords(values, code);
  const numbered = createNumbering();
  const masked: string[] = [];
  const files = cut.map(({ file, text, pieces }): File => {
    const path = numbered(shownPath(file, words));
    const shown = scrubbed(text, pieces, words);
    if (shown !== text && pieces.length > 1) masked.push(path);
    return { ...file, path, body: file.body && { ...file.body, text: shown } };
  });
  return { files, words, masked };
}
