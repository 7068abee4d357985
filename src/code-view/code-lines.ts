import type { Excerpt } from '../report/excerpt.ts';
import { reflow, type Line } from './reflow.ts';
import { tokenise, type Colour, type Token } from './tokens.ts';

export interface Piece {
  readonly text: string;
  readonly colour: Colour;
  readonly marked: boolean;
}

export interface CodeLine {
  /** The file's own line number. Absent once the code has been laid out anew. */
  readonly number?: number;
  readonly depth: number;
  readonly pieces: readonly Piece[];
}

/** No person writes a line this long. */
const MINIFIED_LINE = 200;

function markupColour(piece: string, next: string | undefined): Colour {
  if (/^<.|>$/.test(piece)) return 'keyword';
  if (/^".*"$/s.test(piece)) return 'string';
  return next === '=' ? 'property' : 'plain';
}

function markupTokens(text: string): Token[] {
  return [...text.matchAll(/<\/?[\w-]+|\/?>|(?<==)"[^"]*"|[\w-]+(?==)|[\w-]+|[^]/g)].map(({ 0: piece, index }) => ({
    text: piece,
    start: index,
    colour: markupColour(piece, text[index + piece.length]),
  }));
}

function ownLines(tokens: readonly Token[]): Line[] {
  const lines: Line[] = [{ depth: 0, tokens: [] }];
  for (const token of tokens) {
    let start = token.start;
    for (const [index, text] of token.text.split('\n').entries()) {
      if (index > 0) lines.push({ depth: 0, tokens: [] });
      lines.at(-1)?.tokens.push({ ...token, text: text.replace(/\r$/, ''), start });
      start += text.length + 1;
    }
  }
  return lines;
}

/** Cuts tokens at the ends of the mark. Added whitespace is marked when it stands between marked characters. */
function piecesOf(tokens: readonly Token[], { start, end }: Excerpt): Piece[] {
  return tokens.flatMap(({ text, colour, start: at }, index): Piece[] => {
    if (at < 0) {
      const next = tokens[index + 1]?.start ?? -1;
      return [{ text, colour, marked: next > start && next < end }];
    }
    const [from, to] = [Math.max(0, start - at), Math.max(0, end - at)];
    return [
      { text: text.slice(0, from), colour, marked: false },
      { text: text.slice(from, to), colour, marked: true },
      { text: text.slice(to), colour, marked: false },
    ].filter((piece) => piece.text);
  });
}

/** An excerpt as coloured lines: laid out anew if it is minified, and otherwise as it was written. */
export function codeLines(excerpt: Excerpt, file: string, width: number): CodeLine[] {
  const { text, start, end, cutBefore, firstLine } = excerpt;
  const isMarkup = /\.(html?|ejs)$/i.test(file) && /<\/?[a-z]+[\s>]/.test(text);
  const tokens = isMarkup ? markupTokens(text) : tokenise(text, cutBefore);
  const lines = text.split('\n');
  // A bare quotation may be the inside of a string, where added spaces would mislead.
  const isQuotation = start === 0 && end === text.length;
  if (!isMarkup && !isQuotation && (lines.length === 1 || lines.some((line) => line.length > MINIFIED_LINE))) {
    return reflow(tokens, width).map((line) => ({ depth: line.depth, pieces: piecesOf(line.tokens, excerpt) }));
  }
  return ownLines(tokens).map((line, index) => ({
    number: firstLine + index,
    depth: 0,
    pieces: piecesOf(line.tokens, excerpt),
  }));
}
