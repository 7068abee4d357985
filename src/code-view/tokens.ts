import jsTokens, { type Token as RawToken } from 'js-tokens';

export type Colour = 'keyword' | 'string' | 'number' | 'comment' | 'property' | 'punctuation' | 'space' | 'plain';

export interface Token {
  readonly text: string;
  /** In the excerpt. Negative for whitespace that the layout added. */
  readonly start: number;
  readonly colour: Colour;
}

const KEYWORDS = new Set(
  `as async await break case catch class const continue default delete do else export extends false finally for from function if import in
  instanceof let new null of return static super switch this throw true try typeof undefined var void while yield`.split(
    /\s+/,
  ),
);

const MOST_STARTS = 8;

function colourOf({ type, value }: RawToken, before: RawToken | undefined, after: RawToken | undefined): Colour {
  switch (type) {
    case 'StringLiteral':
    case 'NoSubstitutionTemplate':
    case 'TemplateHead':
    case 'TemplateMiddle':
    case 'TemplateTail':
    case 'RegularExpressionLiteral':
      return 'string';
    case 'MultiLineComment':
    case 'SingleLineComment':
    case 'HashbangComment':
      return 'comment';
    case 'NumericLiteral':
      return 'number';
    case 'Punctuator':
      return 'punctuation';
    case 'WhiteSpace':
    case 'LineTerminatorSequence':
      return 'space';
    case 'IdentifierName':
      if (before?.value === '.' || before?.value === '?.') return 'property';
      if (after?.value === ':' && (before?.value === '{' || before?.value === ',')) return 'property';
      return KEYWORDS.has(value) ? 'keyword' : 'plain';
    default:
      return 'plain';
  }
}

/** The slash of `</a>` or `<a />` would be read as the start of a regular expression. */
const TAG_SLASH = /(?<=<)\/(?=[\w.:-]*>)|\/(?=>(?!\/))/g;

function tokensFrom(text: string, from: number): Token[] {
  const raw = [...jsTokens(text.slice(from).replace(TAG_SLASH, '%'))];
  let start = from;
  return raw.map((token, index) => {
    const made = {
      text: text.slice(start, start + token.value.length),
      start,
      colour: colourOf(token, raw[index - 1], raw[index + 1]),
    };
    start += token.value.length;
    return made;
  });
}

const isWord = (token: Token | undefined): boolean => token?.colour === 'plain' || token?.colour === 'number';

/** Counts what real code hardly has, but code read from inside a string has at every turn. */
function oddities(tokens: readonly Token[]): number {
  return tokens.filter(({ text, colour }, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (colour === 'space') return text === ' ' && isWord(before) && isWord(after);
    if (colour === 'comment') return !/^\/\*|^\/\/[ #@!]/.test(text);
    if (colour !== 'string') return false;
    return (
      /^["'`][,:;)\]}]\S{3}/.test(text) ||
      (/["'`]$/.test(text) && isWord(after)) ||
      (text.length > 200 && /[;)]\}/.test(text))
    );
  }).length;
}

/**
 * Splits an excerpt into tokens. It can begin inside a string, which would turn all that follows inside out, so
 * starts just after its first quotes are tried too. What stands before the start that reads best is left plain.
 */
export function tokenise(text: string, cutBefore: boolean): Token[] {
  const quotes = cutBefore ? [...text.matchAll(/(?<!\\)["'`]|\*\//g)].slice(0, MOST_STARTS) : [];
  const first = tokensFrom(text, 0);
  let best = { tokens: first, from: 0, odd: oddities(first) };
  for (const from of quotes.map((quote) => quote.index + quote[0].length)) {
    if (best.odd === 0) break;
    const tokens = tokensFrom(text, from);
    const odd = oddities(tokens);
    if (odd < best.odd) best = { tokens, from, odd };
  }
  const head: Token[] = best.from > 0 ? [{ text: text.slice(0, best.from), start: 0, colour: 'plain' }] : [];
  return [...head, ...best.tokens];
}
