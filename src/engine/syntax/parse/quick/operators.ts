import { Flag, Kind } from '../../kinds.ts';
import type { Part } from '../draft.ts';
import { readOperand } from './operands.ts';
import type { Reader } from './reader.ts';
import { Unexpected } from './scanner.ts';
import { absent, binary, sequence, unary } from '../spellings.ts';
import { fixedWord, PRECEDENCE, Token } from '../tokens.ts';

const POWER = fixedWord('**');

/** With `stopsAtIn`, as in the head of a `for`, the word `in` is no operator. */
export function readExpression(reader: Reader, stopsAtIn = false): Part {
  const { draft, start } = reader;
  const first = readAssignment(reader, stopsAtIn);
  if (reader.token !== Token.Comma) return first;
  const mark = draft.mark();
  draft.push(first);
  while (reader.eat(Token.Comma)) draft.push(readAssignment(reader, stopsAtIn));
  return sequence(draft, start, reader.lastEnd, draft.listFrom(mark));
}

/** An expression without a comma. Patterns and parameters are read by this too: they are written alike. */
export function readAssignment(reader: Reader, stopsAtIn = false): Part {
  if (reader.token === Token.Yield && reader.within & Flag.Generator) return readYield(reader, stopsAtIn);
  const { draft, start } = reader;
  const operand = readUnary(reader, stopsAtIn);
  if (reader.token < Token.Question || endsWithArrowBody(reader, operand)) return operand;
  if (reader.token >= Token.Assign && reader.token <= Token.SlashAssign) {
    const operator = reader.word;
    requireTarget(reader, operand);
    reader.next();
    return reader.close(Kind.Assign, start, draft.pair(operand, readAssignment(reader, stopsAtIn)), operator);
  }
  const test = readBinary(reader, start, operand, 0, stopsAtIn);
  if (!reader.eat(Token.Question)) return test;
  const consequent = readAssignment(reader);
  reader.expect(Token.Colon);
  const branches = draft.pair(consequent, readAssignment(reader, stopsAtIn));
  return reader.close(Kind.Conditional, start, draft.pair(test, branches));
}

/** An item of a list of arguments, elements or parameters. */
export function readItem(reader: Reader): Part {
  const { start } = reader;
  return reader.eat(Token.Spread) ? reader.close(Kind.Spread, start, readAssignment(reader)) : readAssignment(reader);
}

/** No operator applies to `() => {}` unless it stands in parentheses. */
export function endsWithArrowBody({ draft, lastEnd }: Reader, part: Part): boolean {
  return draft.kind(part) === Kind.Function && (draft.flags(part) & Flag.Arrow) !== 0 && draft.end(part) === lastEnd;
}

function requireTarget({ draft }: Reader, part: Part): void {
  const kind = draft.kind(part);
  const isPlace = kind === Kind.Name || kind === Kind.Member || kind === Kind.Index;
  if (!isPlace && kind !== Kind.Object && kind !== Kind.Array) throw new Unexpected();
}

function readYield(reader: Reader, stopsAtIn: boolean): Part {
  const { start } = reader;
  reader.next();
  const { token } = reader;
  const isBare =
    reader.isAtStatementEnd ||
    token === Token.ParenClose ||
    token === Token.BracketClose ||
    token === Token.Comma ||
    token === Token.Colon;
  if (isBare) return reader.close(Kind.Await, start, absent(reader.draft));
  reader.eat(Token.Star);
  return reader.close(Kind.Await, start, readAssignment(reader, stopsAtIn));
}

/** Extends `first` by every operator that holds more tightly than `loosest`. */
function readBinary(reader: Reader, start: number, first: Part, loosest: number, stopsAtIn: boolean): Part {
  let left = first;
  while (reader.token >= Token.Binary && reader.token <= (stopsAtIn ? Token.Instanceof : Token.In)) {
    const operator = reader.word;
    const precedence = PRECEDENCE[operator]!;
    if (precedence <= loosest) break;
    reader.next();
    const inner = operator === POWER ? precedence - 1 : precedence;
    const right = readBinary(reader, reader.start, readUnary(reader, stopsAtIn), inner, stopsAtIn);
    left = binary(reader.draft, start, reader.lastEnd, operator, left, right);
  }
  return left;
}

function readUnary(reader: Reader, stopsAtIn: boolean): Part {
  const { token, start, word } = reader;
  if (token === Token.Prefix || token === Token.PrefixWord || token === Token.Sign) {
    reader.next();
    const operand = readUnary(reader, stopsAtIn);
    return unary(reader.draft, start, reader.lastEnd, word, operand);
  }
  if (token === Token.Update || (token === Token.Await && reader.within & Flag.Async)) {
    reader.next();
    return reader.close(token === Token.Update ? Kind.Update : Kind.Await, start, readUnary(reader, stopsAtIn));
  }
  const operand = readOperand(reader, stopsAtIn);
  if (reader.token !== Token.Update || reader.isOnNewLine) return operand;
  reader.next();
  return reader.close(Kind.Update, start, operand);
}
