import { ASCII } from '../words.ts';

export const enum Token {
  End,
  Invalid,
  String,
  Number,
  Backtick,
  PrivateName,
  ParenOpen,
  ParenClose,
  BracketOpen,
  BracketClose,
  BraceOpen,
  BraceClose,
  Comma,
  Semicolon,
  Colon,
  Dot,
  OptionalDot,
  Spread,
  Question,
  Arrow,
  Update,
  /** `!` and `~` */
  Prefix,
  // From Assign to SlashAssign: assignments.
  Assign,
  CompoundAssign,
  SlashAssign,
  // From Binary to In: operators between two operands.
  Binary,
  Sign,
  Star,
  Slash,
  // From here on: words, any of which can name a member.
  Instanceof,
  In,
  /** `typeof`, `void` and `delete` */
  PrefixWord,
  /** `break` and `continue` */
  Jump,
  Case,
  Catch,
  Class,
  Const,
  Debugger,
  Default,
  Do,
  Else,
  Export,
  Extends,
  False,
  Finally,
  For,
  Function,
  If,
  Import,
  New,
  Null,
  Return,
  Super,
  Switch,
  This,
  Throw,
  True,
  Try,
  Var,
  While,
  With,
  // From here on: words that can also name a variable.
  Name,
  As,
  Async,
  Await,
  From,
  Get,
  Let,
  Of,
  Set,
  Static,
  Yield,
}

const SPELLINGS: readonly (readonly [Token, string])[] = [
  [Token.ParenOpen, '('],
  [Token.ParenClose, ')'],
  [Token.BracketOpen, '['],
  [Token.BracketClose, ']'],
  [Token.BraceOpen, '{'],
  [Token.BraceClose, '}'],
  [Token.Backtick, '`'],
  [Token.Comma, ','],
  [Token.Semicolon, ';'],
  [Token.Colon, ':'],
  [Token.Dot, '.'],
  // Each beginning of a punctuator must be listed, so that it can be read a character at a time.
  [Token.Invalid, '..'],
  [Token.Spread, '...'],
  [Token.Question, '?'],
  [Token.OptionalDot, '?.'],
  [Token.Arrow, '=>'],
  [Token.Update, '++ --'],
  [Token.Prefix, '! ~'],
  [Token.Assign, '='],
  [Token.CompoundAssign, '+= -= *= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??='],
  [Token.SlashAssign, '/='],
  [Token.Binary, '?? || && | ^ & == != === !== < > <= >= << >> >>> % **'],
  [Token.Sign, '+ -'],
  [Token.Star, '*'],
  [Token.Slash, '/'],
  [Token.Instanceof, 'instanceof'],
  [Token.In, 'in'],
  [Token.PrefixWord, 'typeof void delete'],
  [Token.Jump, 'break continue'],
  [Token.Case, 'case'],
  [Token.Catch, 'catch'],
  [Token.Class, 'class'],
  [Token.Const, 'const'],
  [Token.Debugger, 'debugger'],
  [Token.Default, 'default'],
  [Token.Do, 'do'],
  [Token.Else, 'else'],
  [Token.Export, 'export'],
  [Token.Extends, 'extends'],
  [Token.False, 'false'],
  [Token.Finally, 'finally'],
  [Token.For, 'for'],
  [Token.Function, 'function'],
  [Token.If, 'if'],
  [Token.Import, 'import'],
  [Token.New, 'new'],
  [Token.Null, 'null'],
  [Token.Return, 'return'],
  [Token.Super, 'super'],
  [Token.Switch, 'switch'],
  [Token.This, 'this'],
  [Token.Throw, 'throw'],
  [Token.True, 'true'],
  [Token.Try, 'try'],
  [Token.Var, 'var'],
  [Token.While, 'while'],
  [Token.With, 'with'],
  [Token.Name, 'Object undefined'],
  [Token.As, 'as'],
  [Token.Async, 'async'],
  [Token.Await, 'await'],
  [Token.From, 'from'],
  [Token.Get, 'get'],
  [Token.Let, 'let'],
  [Token.Of, 'of'],
  [Token.Set, 'set'],
  [Token.Static, 'static'],
  [Token.Yield, 'yield'],
];

const FIXED = SPELLINGS.flatMap(([token, texts]) => texts.split(' ').map((text) => ({ token, text })));

/** The words that have the same number in every script. Word 0 is the empty text. */
export const FIXED_WORDS: readonly string[] = ['', ...FIXED.map(({ text }) => text)];

export const fixedWord = (text: string): number => FIXED_WORDS.indexOf(text);

/** By fixed word. */
export const TOKENS = Uint8Array.from([Token.Invalid, ...FIXED.map(({ token }) => token)]);

const LOOSEST_FIRST = [
  '??',
  '||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !==',
  '< > <= >= instanceof in',
  '<< >> >>>',
  '+ -',
  '* / %',
  '**',
].map((level) => level.split(' '));

/** By fixed word: how tightly a binary operator holds its operands, from 1. */
export const PRECEDENCE = Uint8Array.from(
  FIXED_WORDS,
  (text) => LOOSEST_FIRST.findIndex((level) => level.includes(text)) + 1,
);

/** At `word * ASCII + code`: the punctuator that is that one and a character more, or 0. */
export const LONGER_PUNCTUATOR = new Uint8Array(FIXED_WORDS.length * ASCII);
for (const { token, text } of FIXED) {
  if (token >= Token.Instanceof) continue;
  LONGER_PUNCTUATOR[fixedWord(text.slice(0, -1)) * ASCII + text.charCodeAt(text.length - 1)] = fixedWord(text);
}
