// Lays minified code out for reading by adding whitespace between tokens. No shipped character is changed or removed.
import type { Token } from './tokens.ts';

export interface Line {
  readonly depth: number;
  readonly tokens: Token[];
}

const OPENERS = new Set(['(', '[', '{']);
const CLOSERS = new Set([')', ']', '}']);
const SPACED = new Set('= == === != !== => && || ?? ? < > <= >= += -= *= ||= &&= ??= * / % ** | &'.split(' '));
const SPACE_AFTER_KEYWORD =
  /^(if|for|while|switch|catch|return|else|do|try|finally|case|throw|await|yield|typeof|async|in|of|let|const|var)$/;
const CONTINUES_BLOCK = /^(else|catch|finally|while|from|in|of|instanceof)$/;
const DEEPEST = 12;

const punctuation = (token: Token | undefined): string => (token?.colour === 'punctuation' ? token.text : '');
const isOperand = (token: Token | undefined): boolean =>
  token !== undefined &&
  (token.colour === 'punctuation' ? CLOSERS.has(token.text) : token.colour !== 'keyword' && !token.text.endsWith('${'));

/** For each opening bracket the index of its closer, and for each closer that of its opener, where the excerpt has it. */
function matchBrackets(tokens: readonly Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (OPENERS.has(punctuation(token))) open.push(index);
    const opener = CLOSERS.has(punctuation(token)) ? open.pop() : undefined;
    if (opener !== undefined) partners.set(opener, index).set(index, opener);
  }
  return partners;
}

/** Whether a space goes before each token. */
function spacing(tokens: readonly Token[]): boolean[] {
  const conditions = [0];
  const spaced = tokens.map((token, index) => {
    const text = punctuation(token);
    if (OPENERS.has(text)) conditions.push(0);
    if (CLOSERS.has(text) && conditions.length > 1) conditions.pop();
    const open = conditions.at(-1) ?? 0;
    if (text === '?') conditions[conditions.length - 1] = open + 1;
    if (text === ':' && open > 0) conditions[conditions.length - 1] = open - 1;
    return (
      SPACED.has(text) || (text === ':' && open > 0) || ((text === '+' || text === '-') && isOperand(tokens[index - 1]))
    );
  });
  return tokens.map((token, index) => {
    const before = tokens[index - 1];
    if (!before || before.colour === 'space' || token.colour === 'space') return false;
    const [left, right] = [punctuation(before), punctuation(token)];
    if (spaced[index] || spaced[index - 1] || left === ',' || left === ';' || left === ':')
      return right !== ';' && right !== ')';
    if (left === '{' || right === '}') return !(left === '{' && right === '}');
    if (before.colour === 'keyword') return SPACE_AFTER_KEYWORD.test(before.text) && right !== ';';
    return (
      (left === ')' && right === '{') || ((left === ')' || left === '}') && right === '' && token.colour !== 'string')
    );
  });
}

/** After a comma, a statement, or a block that nothing such as `else` carries on. */
function endsLine(mark: string, next: Token | undefined): boolean {
  if (mark === ',' || mark === ';') return true;
  return (
    mark === '}' && next !== undefined && /^(keyword|plain)$/.test(next.colour) && !CONTINUES_BLOCK.test(next.text)
  );
}

export function reflow(tokens: readonly Token[], width: number): Line[] {
  const partners = matchBrackets(tokens);
  const spaces = spacing(tokens);
  const ends = [0];
  for (const [index, { text }] of tokens.entries()) ends.push((ends[index] ?? 0) + text.length + Number(spaces[index]));
  const flatWidth = (from: number, to: number): number => (ends[to + 1] ?? Infinity) - (ends[from] ?? 0);

  /** `f(a, {` stays on one line when the last argument is the one that has to break. */
  const hugsLast = (opener: number, room: number): boolean => {
    const closer = partners.get(opener);
    let inner = closer === undefined ? undefined : partners.get(closer - 1);
    if (closer === undefined) {
      inner = tokens.findIndex(
        (token, index) => index > opener && OPENERS.has(punctuation(token)) && !partners.has(index),
      );
    }
    return inner !== undefined && inner > opener && flatWidth(opener, inner) <= room;
  };

  /** The width of `.then(…)` in a chain, or of as much of it as would stay on the line. */
  const linkWidth = (dot: number): number => Math.min(flatWidth(dot, partners.get(dot + 2) ?? dot + 1), 24);

  // Brackets that were opened before the excerpt began are taken as broken, but only blocks and lists as indented.
  const unopened = tokens.filter((token, index) => CLOSERS.has(punctuation(token)) && !partners.has(index));
  const groups = unopened.map(({ text }) => ({ broken: true, indents: text !== ')' })).reverse();
  let depth = groups.filter(({ indents }) => indents).length;
  let line: Line = { depth, tokens: [] };
  const lines = [line];
  let column = 0;
  const newLine = (): void => {
    if (line.tokens.length === 0) lines.pop();
    line = { depth, tokens: [] };
    lines.push(line);
    column = 0;
  };

  for (const [index, token] of tokens.entries()) {
    const text = punctuation(token);
    if (token.colour === 'space' && token.text.includes('\n')) {
      newLine();
      continue;
    }
    const closed = CLOSERS.has(text) ? groups.pop() : undefined;
    if (closed?.indents) {
      depth--;
      newLine();
    }
    // A line is not broken inside a template's `${…}`.
    if (token.colour === 'string' && token.text.startsWith('}')) groups.pop();
    if (token.colour === 'string' && token.text.endsWith('${')) groups.push({ broken: false, indents: false });
    const inBroken = groups.at(-1)?.broken ?? true;
    const room = width - 2 * Math.min(depth, 6);
    if (inBroken && column > room * 0.6 && /^(&&|\|\||\?|\?\?)$/.test(text)) newLine();
    if (inBroken && text === '.' && punctuation(tokens[index - 1]) === ')' && column + linkWidth(index) > room) {
      newLine();
      line.tokens.push({ text: '  ', start: -1, colour: 'space' });
      column = 2;
    }
    if (spaces[index] && line.tokens.length > 0) line.tokens.push({ text: ' ', start: -1, colour: 'space' });
    if (token.colour !== 'space' || line.tokens.length > 0) line.tokens.push(token);
    column += token.text.length + Number(spaces[index]);

    if (OPENERS.has(text)) {
      const flat = flatWidth(index + 1, partners.get(index) ?? tokens.length);
      const fits = flat <= Math.max(room - column, text === '(' ? 20 : 8);
      const broken = !fits && !(text === '(' && hugsLast(index, room - column + 12));
      groups.push({ broken, indents: broken });
      if (broken) {
        depth++;
        newLine();
      }
    } else if (inBroken && endsLine(text, tokens[index + 1])) newLine();
  }
  const shown = lines.filter((each) => each.tokens.length > 0);
  const shallowest = Math.min(...shown.map((each) => each.depth));
  return shown.map((each) => ({ ...each, depth: Math.min(each.depth - shallowest, DEEPEST) }));
}
