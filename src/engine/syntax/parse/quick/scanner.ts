import { unescaped } from './escapes.ts';
import { FIXED_WORDS, LONGER_PUNCTUATOR, Token, TOKENS } from '../tokens.ts';
import { ASCII, hashWith, keyFrom, type Word, type Words } from '../../words.ts';

const enum Code {
  Newline = 10,
  Return = 13,
  Dollar = 36,
  Star = 42,
  Dot = 46,
  Slash = 47,
  Zero = 48,
  Backslash = 92,
  Backtick = 96,
  BraceOpen = 123,
}

/** What a character begins. Letter and Digit come last: both continue a name. */
const enum Begins {
  Punctuator,
  Gap,
  Quote,
  Hash,
  Letter,
  Digit,
}

const BEGINNINGS = Uint8Array.from({ length: ASCII }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/\d/.test(character)) return Begins.Digit;
  if (/[\w$\\]/.test(character)) return Begins.Letter;
  if (/["']/.test(character)) return Begins.Quote;
  if (/[\s/]/.test(character)) return Begins.Gap;
  return character === '#' ? Begins.Hash : Begins.Punctuator;
});

const GAP = /\s+|\/\/.*|\/\*[^]*?\*\//y;
const LINE_BREAK = /[\r\n\u2028\u2029]/;
const ANY_NAME = /#?(?:[\p{ID_Continue}$\u200c\u200d]|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/uy;
/** A leading zero makes an old octal number, which is left out. */
const ANY_NUMBER = /0[xob][\da-f_]+n?|(?!0\d)(?:\d[\d_]*(?:n|\.[\d_]*)?|\.\d[\d_]*)(?:e[+-]?\d[\d_]*)?/iy;
const REGEX = /\/(?:[^\\/[\r\n]|\\.|\[(?:[^\\\]\r\n]|\\.)*\])+\/\w*/y;
const MOST_SAFE_DIGITS = 9;

/** The quick parser does not say what is wrong: it hands the script to one that does. */
export class Unexpected extends Error {}

/** Reads a script a token at a time. Whether `/` or `}` begins a literal is for the parser to say. */
export class Scanner {
  token: Token = Token.End;
  /** The token's text; for a string, its value. */
  word: Word = 0;
  number = 0;
  start = 0;
  end = 0;
  /** Where the token before this one ends. */
  lastEnd = 0;
  isOnNewLine = false;

  constructor(
    private readonly source: string,
    private readonly words: Words,
  ) {
    if (source.startsWith('#!')) this.end = source.search(/[\r\n]|$/);
  }

  next(): void {
    const { source } = this;
    let at = (this.lastEnd = this.end);
    this.isOnNewLine = false;
    while (at < source.length) {
      const code = source.charCodeAt(at);
      const begins: Begins = code < ASCII ? BEGINNINGS[code]! : Begins.Gap;
      this.start = at;
      if (begins === Begins.Letter) return this.readName(at);
      if (begins === Begins.Punctuator) return this.readPunctuator(at, code);
      if (begins === Begins.Quote) return this.readString(at, code);
      if (begins === Begins.Digit) return this.readNumber(at);
      if (begins === Begins.Hash) return this.readAnyName(Token.PrivateName);
      const after = this.skipGap(at, code);
      if (after === at) return code < ASCII ? this.readPunctuator(at, code) : this.readAnyName(Token.Name);
      at = after;
    }
    this.token = Token.End;
    this.start = this.end = at;
  }

  /** Steps over the token if it is this one. */
  eat(token: Token): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: Token): void {
    if (this.token !== token) throw new Unexpected();
    this.next();
  }

  /** The token after this one, and whether a line break stands between them. */
  peek(): { readonly token: Token; readonly isOnNewLine: boolean } {
    const { token, word, start, end, lastEnd, isOnNewLine } = this;
    this.next();
    const following = { token: this.token, isOnNewLine: this.isOnNewLine };
    this.token = token;
    this.word = word;
    this.start = start;
    this.end = end;
    this.lastEnd = lastEnd;
    this.isOnNewLine = isOnNewLine;
    return following;
  }

  /** Reads the token again, as the beginning of a regex. */
  readRegex(): void {
    this.word = this.words.add(this.readMatch(REGEX));
  }

  /** Reads on from a backtick or a hole's `}`, to the next hole or the end. True if a hole follows. */
  readTemplateText(): boolean {
    const { source } = this;
    const first = this.start + 1;
    let hash = 0;
    let codes = 0;
    let isPlain = true;
    for (let at = first; at < source.length; at++) {
      const code: Code = source.charCodeAt(at);
      if (
        code === Code.Backtick ||
        (code === Code.Dollar && source.charCodeAt(at + 1) === (Code.BraceOpen as number))
      ) {
        const raw = isPlain ? '' : source.slice(first, at);
        this.word = isPlain
          ? this.words.addPart(source, first, at, keyFrom(hash, codes))
          : this.words.add(unescaped(raw) ?? raw);
        this.end = at + (code === Code.Dollar ? 2 : 1);
        return code === Code.Dollar;
      }
      if (code === Code.Backslash) at++;
      if (code === Code.Backslash || code === Code.Return) isPlain = false;
      hash = hashWith(hash, code);
      codes |= code;
    }
    throw new Unexpected();
  }

  /** Steps over white space or a comment, if one stands there. */
  private skipGap(at: number, code: Code): number {
    if (code === Code.Newline || code === Code.Return) this.isOnNewLine = true;
    if (code < Code.Slash) return at + 1;
    const second: Code = this.codeAt(at + 1);
    if (code === Code.Slash && second !== Code.Slash && second !== Code.Star) return at;
    GAP.lastIndex = at;
    const gap = GAP.exec(this.source)?.[0] ?? '';
    if (gap === '' && code === Code.Slash) throw new Unexpected();
    this.isOnNewLine ||= LINE_BREAK.test(gap);
    return at + gap.length;
  }

  /** 0 past the end, where `charCodeAt` would give NaN and slow every later call. */
  private codeAt(at: number): number {
    return at < this.source.length ? this.source.charCodeAt(at) : 0;
  }

  private readPunctuator(start: number, first: number): void {
    let word = LONGER_PUNCTUATOR[first]!;
    let at = start + 1;
    let code = this.codeAt(at);
    if (first === (Code.Dot as number) && isDigit(code)) return this.readAnyNumber();
    for (let longer; code < ASCII && (longer = LONGER_PUNCTUATOR[word * ASCII + code]!) !== 0 && word !== 0;) {
      const following = this.codeAt(at + 1);
      // `a?.5:1`
      if (TOKENS[longer] === Token.OptionalDot && isDigit(following)) break;
      word = longer;
      code = following;
      at++;
    }
    this.token = TOKENS[word]!;
    this.word = word;
    this.end = at;
  }

  private readName(start: number): void {
    const { source } = this;
    let hash = 0;
    let at = start;
    for (; at < source.length; at++) {
      const code = source.charCodeAt(at);
      if (code >= ASCII || code === (Code.Backslash as number)) return this.readAnyName(Token.Name);
      if (BEGINNINGS[code]! < (Begins.Letter as number)) break;
      hash = hashWith(hash, code);
    }
    this.takeName(this.words.addPart(source, start, at, hash));
    this.end = at;
  }

  private readAnyName(token: Token.Name | Token.PrivateName): void {
    const name = this.readMatch(ANY_NAME);
    this.takeName(this.words.add(unescaped(name) ?? name));
    if (token === Token.PrivateName) this.token = token;
  }

  private takeName(word: Word): void {
    this.word = word;
    this.token = word < FIXED_WORDS.length ? TOKENS[word]! : Token.Name;
  }

  private readString(start: number, quote: number): void {
    const { source } = this;
    let hash = 0;
    let codes = 0;
    let isPlain = true;
    for (let at = start + 1; at < source.length; at++) {
      const code: Code = source.charCodeAt(at);
      if (code === (quote as Code)) {
        this.word = isPlain
          ? this.words.addPart(source, start + 1, at, keyFrom(hash, codes))
          : this.addEscaped(source.slice(start + 1, at));
        this.token = Token.String;
        this.end = at + 1;
        return;
      }
      if (code === Code.Newline || code === Code.Return) break;
      if (code === Code.Backslash) {
        isPlain = false;
        at += source.startsWith('\r\n', at + 1) ? 2 : 1;
      }
      hash = hashWith(hash, code);
      codes |= code;
    }
    throw new Unexpected();
  }

  private addEscaped(raw: string): Word {
    const text = unescaped(raw);
    if (text === undefined) throw new Unexpected();
    return this.words.add(text);
  }

  private readNumber(start: number): void {
    let value = 0;
    let at = start;
    let code = this.codeAt(at);
    for (; isDigit(code) && at - start < MOST_SAFE_DIGITS; code = this.codeAt(++at)) {
      value = value * 10 + code - Code.Zero;
    }
    const goesOn = code === (Code.Dot as number) || (code < ASCII && BEGINNINGS[code]! >= (Begins.Letter as number));
    if (goesOn || (at > start + 1 && this.codeAt(start) === (Code.Zero as number))) return this.readAnyNumber();
    this.token = Token.Number;
    this.number = value;
    this.end = at;
  }

  private readAnyNumber(): void {
    this.token = Token.Number;
    this.number = Number(this.readMatch(ANY_NUMBER).replace(/_|n$/g, ''));
  }

  private readMatch(pattern: RegExp): string {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.source)) throw new Unexpected();
    this.end = pattern.lastIndex;
    return this.source.slice(this.start, this.end);
  }
}

function isDigit(code: number): boolean {
  return code >= (Code.Zero as number) && code < Code.Zero + 10;
}
