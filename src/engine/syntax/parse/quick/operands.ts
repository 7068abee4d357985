import { Flag, Kind } from '../../kinds.ts';
import type { Part } from '../draft.ts';
import { readArrow, readClass, readFunction } from './functions.ts';
import { readArray, readObject, readTemplate } from './literals.ts';
import { endsWithArrowBody, readExpression, readItem } from './operators.ts';
import type { Reader } from './reader.ts';
import { Unexpected } from './scanner.ts';
import { call, index, number, sequence } from '../spellings.ts';
import { Token } from '../tokens.ts';

/** An operand with the members and calls that follow it, or an arrow function. */
export function readOperand(reader: Reader, stopsAtIn = false): Part {
  const { start } = reader;
  const atom = readAtom(reader, stopsAtIn);
  return endsWithArrowBody(reader, atom) ? atom : readChain(reader, start, atom, true);
}

/** Reads `(a, ...b)`, and adds its items to the list being made. */
export function pushParenthesised(reader: Reader): void {
  reader.expect(Token.ParenOpen);
  if (reader.eat(Token.ParenClose)) return;
  do reader.draft.push(readItem(reader));
  while (reader.goesOn(Token.ParenClose));
}

function readArguments(reader: Reader): Part {
  const mark = reader.draft.mark();
  pushParenthesised(reader);
  return reader.draft.listFrom(mark);
}

function readChain(reader: Reader, start: number, first: Part, takesCalls: boolean): Part {
  const { draft } = reader;
  for (let part = first; ;) {
    const isOptional = reader.eat(Token.OptionalDot);
    const { token } = reader;
    if (token === Token.ParenOpen && takesCalls) {
      const firstArgument = readArguments(reader);
      part = call(draft, Kind.Call, start, reader.lastEnd, part, firstArgument);
    } else if (token === Token.BracketOpen) {
      reader.next();
      const key = readExpression(reader);
      reader.expect(Token.BracketClose);
      part = index(draft, start, reader.lastEnd, part, key);
    } else if (token === Token.Dot || isOptional) {
      if (!isOptional) reader.next();
      if (reader.token < Token.Instanceof && reader.token !== Token.PrivateName) throw new Unexpected();
      part = draft.add(Kind.Member, start, reader.end, part, reader.word);
      reader.next();
    } else if (token === Token.Backtick) {
      part = reader.close(Kind.Tagged, start, draft.pair(part, readTemplate(reader, true)));
    } else return part;
  }
}

function readAtom(reader: Reader, stopsAtIn: boolean): Part {
  const { draft, start } = reader;
  if (reader.token >= Token.Name) return readAfterName(reader, stopsAtIn);
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- most tokens begin no operand
  switch (reader.token) {
    case Token.String:
      return reader.leaf(Kind.String, reader.word);
    case Token.Number: {
      const part = number(draft, start, reader.end, reader.number);
      reader.next();
      return part;
    }
    case Token.This:
      return reader.leaf(Kind.This);
    case Token.ParenOpen:
      return readGroup(reader, stopsAtIn);
    case Token.BraceOpen:
      return readObject(reader);
    case Token.BracketOpen:
      return readArray(reader);
    case Token.Backtick:
      return readTemplate(reader, false);
    case Token.Function:
      return readFunction(reader, false);
    case Token.Null:
      return reader.leaf(Kind.Null);
    case Token.True:
      return reader.leaf(Kind.True);
    case Token.False:
      return reader.leaf(Kind.False);
    case Token.New:
      return readNew(reader);
    case Token.Slash:
    case Token.SlashAssign:
      reader.readRegex();
      return reader.leaf(Kind.Regex, reader.word);
    case Token.Class:
      return readClass(reader, false);
    case Token.Super:
      return reader.leaf(Kind.Super);
    case Token.Import:
      return readImportCall(reader);
    case Token.PrivateName:
      return reader.leaf(Kind.Empty);
    default:
      throw new Unexpected();
  }
}

/** `a`, `a => …`, and all that begins with `async`. */
function readAfterName(reader: Reader, stopsAtIn: boolean): Part {
  const { draft, start } = reader;
  const isAsync = reader.token === Token.Async;
  if (isAsync && isAsyncFunction(reader)) return readFunction(reader, false);
  const name = reader.name();
  const mark = draft.mark();
  if (reader.token === Token.Arrow) {
    draft.push(name);
    return readArrow(reader, start, mark, 0, stopsAtIn);
  }
  if (!isAsync || reader.isOnNewLine) return name;
  if (reader.token === Token.ParenOpen) {
    pushParenthesised(reader);
    if ((reader.token as Token) !== Token.Arrow)
      return reader.close(Kind.Call, start, draft.pair(name, draft.listFrom(mark)));
  } else if (reader.token >= Token.Name) draft.push(reader.name());
  else return name;
  return readArrow(reader, start, mark, Flag.Async, stopsAtIn);
}

/** Whether the `async` that the reader stands on begins a function. */
export function isAsyncFunction(reader: Reader): boolean {
  const following = reader.peek();
  return following.token === Token.Function && !following.isOnNewLine;
}

/** `(a, b)` or `(a, b) => …` */
function readGroup(reader: Reader, stopsAtIn: boolean): Part {
  const { draft, start } = reader;
  const mark = draft.mark();
  reader.next();
  const innerStart = reader.start;
  let innerEnd = 0;
  for (let goesOn = !reader.eat(Token.ParenClose); goesOn; goesOn = reader.goesOn(Token.ParenClose)) {
    draft.push(readItem(reader));
    innerEnd = reader.lastEnd;
  }
  if (reader.token === Token.Arrow) return readArrow(reader, start, mark, 0, stopsAtIn);
  if (!innerEnd) throw new Unexpected();
  return sequence(draft, innerStart, innerEnd, draft.listFrom(mark));
}

function readNew(reader: Reader): Part {
  const { start } = reader;
  reader.next();
  if (reader.token === Token.Dot) return readMeta(reader, start);
  const callee = readChain(reader, reader.start, readAtom(reader, false), false);
  const firstArgument = reader.token === Token.ParenOpen ? readArguments(reader) : 0;
  return call(reader.draft, Kind.New, start, reader.lastEnd, callee, firstArgument);
}

function readImportCall(reader: Reader): Part {
  const { start } = reader;
  reader.next();
  if (reader.token === Token.Dot) return readMeta(reader, start);
  const specifier = readArguments(reader);
  if (!specifier) throw new Unexpected();
  return reader.close(Kind.Import, start, reader.draft.pair(specifier, 0));
}

/** `new.target` or `import.meta` */
function readMeta(reader: Reader, start: number): Part {
  reader.next();
  reader.expect(Token.Name);
  if (reader.token === Token.ParenOpen) throw new Unexpected();
  return reader.close(Kind.Meta, start);
}
