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

const MOST_STARTS = 40;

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

function tokensFrom(text: string, from: number): Token[] {
  const raw = [...jsTokens(text.slice(from))];
  let start = from;
  return raw.map((token, index) => {
    const made = { text: token.value, start, colour: colourOf(token, raw[index - 1], raw[index + 1]) };
    start += token.value.length;
    return made;
  });
}

/** Read from inside a string, code and strings change places: words then stand side by side, and strings open with punctuation. */
function oddities(tokens: readonly Token[], mark: number): number {
  const swapped = tokens.filter(
    ({ text, colour, start }) => start < mark && colour === 'string' && /^["'`][,:;)\]}]/.test(text),
  ).length;
  return swapped + (tokens.some(({ start }) => start === mark) ? 0 : 100);
}

/**
 * Splits an excerpt into tokens. It can begin inside a string, which would turn all that follows inside out, so
 * later starts are tried and the one that reads best up to `mark` is taken. What stands before it is left plain.
 */
export function tokenise(text: string, mark: number, cutBefore: boolean): Token[] {
  const afterQuotes = cutBefore
    ? [...text.slice(0, mark).matchAll(/["'`]|\*\//g)].map((quote) => quote.index + quote[0].length)
    : [];
  let best = { tokens: [] as Token[], from: 0, odd: Infinity };
  for (const from of [0, ...afterQuotes.slice(0, MOST_STARTS)]) {
    const odd = oddities(tokensFrom(text.slice(0, mark + 1), from), mark) + from / text.length;
    if (odd < best.odd - 1) best = { tokens: tokensFrom(text, from), from, odd };
    if (odd < 1) break;
  }
  return best.from > 0 ? [{ text: text.slice(0, best.from), start: 0, colour: 'plain' }, ...best.tokens] : best.tokens;
}
