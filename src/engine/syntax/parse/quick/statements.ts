import { Flag, Kind } from '../../kinds.ts';
import { type Part, Scoping } from '../draft.ts';
import { readClass, readFunction } from './functions.ts';
import { readArray, readObject } from './literals.ts';
import { isAsyncFunction } from './operands.ts';
import { readAssignment, readExpression } from './operators.ts';
import type { Reader } from './reader.ts';
import { absent } from '../spellings.ts';
import { Token } from '../tokens.ts';

export function readBlock(reader: Reader, scoping: number): Part {
  const { draft, start } = reader;
  const mark = draft.mark();
  reader.expect(Token.BraceOpen);
  while (!reader.eat(Token.BraceClose)) pushStatement(reader);
  return reader.close(Kind.Block, start, draft.listFrom(mark), 0, scoping);
}

/** Adds a statement to the list being made. `var a, b` gives two nodes. */
export function pushStatement(reader: Reader): void {
  if (!isAtVariables(reader)) return reader.draft.push(readStatement(reader));
  pushVariables(reader, false);
  reader.endStatement();
}

function isAtVariables(reader: Reader): boolean {
  if (reader.token !== Token.Let) return reader.token === Token.Var || reader.token === Token.Const;
  const { token } = reader.peek();
  return token >= Token.Name || token === Token.BraceOpen || token === Token.BracketOpen;
}

function pushVariables(reader: Reader, stopsAtIn: boolean): void {
  const { draft } = reader;
  const scoping = reader.token === Token.Var ? Scoping.Var : 0;
  reader.next();
  do {
    const { start } = reader;
    const target = readTarget(reader);
    if (reader.eat(Token.Assign)) draft.pair(target, readAssignment(reader, stopsAtIn));
    draft.push(reader.close(Kind.Declarator, start, target, 0, scoping));
  } while (reader.eat(Token.Comma));
}

function readTarget(reader: Reader): Part {
  if (reader.token === Token.BraceOpen) return readObject(reader);
  return reader.token === Token.BracketOpen ? readArray(reader) : reader.name();
}

/** A statement where exactly one node must stand. */
function readBody(reader: Reader): Part {
  if (reader.token !== Token.Var) return readStatement(reader);
  const { draft, start } = reader;
  const mark = draft.mark();
  pushStatement(reader);
  return reader.close(Kind.Block, start, draft.listFrom(mark));
}

function readStatement(reader: Reader): Part {
  const { draft, start, token } = reader;
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- any other token begins an expression
  switch (token) {
    case Token.BraceOpen:
      return readBlock(reader, Scoping.Opens);
    case Token.Return:
    case Token.Throw: {
      reader.next();
      const value = reader.isAtStatementEnd ? 0 : readExpression(reader);
      reader.endStatement();
      return reader.close(token === Token.Return ? Kind.Return : Kind.Throw, start, value);
    }
    case Token.If: {
      reader.next();
      const test = readCondition(reader);
      const consequent = readBody(reader);
      if (reader.eat(Token.Else)) draft.pair(consequent, readBody(reader));
      return reader.close(Kind.If, start, draft.pair(test, consequent));
    }
    case Token.Function:
      return readFunction(reader, true);
    case Token.Async:
      return isAsyncFunction(reader) ? readFunction(reader, true) : readPlainStatement(reader);
    case Token.Class:
      return readClass(reader, true);
    case Token.Jump:
    case Token.Debugger:
      reader.next();
      if (!reader.isAtStatementEnd) reader.name();
      reader.endStatement();
      return reader.close(token === Token.Jump ? Kind.Jump : Kind.Empty, start);
    case Token.For:
      return readFor(reader);
    case Token.While:
    case Token.Do:
      return readWhile(reader);
    case Token.Switch:
      return readSwitch(reader);
    case Token.Try:
      return readTry(reader);
    case Token.With:
      reader.next();
      readCondition(reader);
      return readBody(reader);
    case Token.Semicolon:
      return reader.leaf(Kind.Empty);
    default:
      return readPlainStatement(reader);
  }
}

/** An expression, or a statement with a label. */
function readPlainStatement(reader: Reader): Part {
  const expression = readExpression(reader);
  if (reader.draft.kind(expression) === Kind.Name && reader.eat(Token.Colon)) return readBody(reader);
  reader.endStatement();
  return expression;
}

function readCondition(reader: Reader): Part {
  reader.expect(Token.ParenOpen);
  const condition = readExpression(reader);
  reader.expect(Token.ParenClose);
  return condition;
}

function readWhile(reader: Reader): Part {
  const { draft, start } = reader;
  const bodyBefore = reader.eat(Token.Do) ? readBody(reader) : 0;
  reader.expect(Token.While);
  const test = readCondition(reader);
  if (bodyBefore) reader.eat(Token.Semicolon);
  const rest = draft.pair(test, draft.pair(absent(draft), bodyBefore || readBody(reader)));
  return reader.close(Kind.Loop, start, draft.pair(absent(draft), rest), 0, Scoping.Opens);
}

function readFor(reader: Reader): Part {
  const { draft, start } = reader;
  reader.next();
  reader.eat(Token.Await);
  reader.expect(Token.ParenOpen);
  const headStart = reader.start;
  let head: Part;
  if (isAtVariables(reader)) {
    const mark = draft.mark();
    pushVariables(reader, true);
    head = reader.close(Kind.Block, headStart, draft.listFrom(mark));
  } else head = reader.token === Token.Semicolon ? absent(draft) : readExpression(reader, true);
  if (reader.token === Token.In || reader.token === Token.Of) return readForEach(reader, start, head);

  reader.expect(Token.Semicolon);
  const test = readClause(reader, Token.Semicolon);
  const update = readClause(reader, Token.ParenClose);
  const rest = draft.pair(test, draft.pair(update, readBody(reader)));
  return reader.close(Kind.Loop, start, draft.pair(head, rest), 0, Scoping.Opens);
}

function readClause(reader: Reader, closer: Token): Part {
  const clause = reader.token === closer ? absent(reader.draft) : readExpression(reader);
  reader.expect(closer);
  return clause;
}

function readForEach(reader: Reader, start: number, head: Part): Part {
  const { draft } = reader;
  const declarator = draft.kind(head) === Kind.Block ? draft.first(head) : 0;
  const flags =
    Scoping.Opens |
    (reader.token === Token.In ? Flag.Keys : 0) |
    (declarator ? Scoping.Declares | draft.flags(declarator) : 0);
  reader.next();
  const source = readExpression(reader);
  reader.expect(Token.ParenClose);
  const rest = draft.pair(source, readBody(reader));
  return reader.close(Kind.ForEach, start, draft.pair(declarator ? draft.first(declarator) : head, rest), 0, flags);
}

function readSwitch(reader: Reader): Part {
  const { draft, start } = reader;
  const mark = draft.mark();
  reader.next();
  draft.push(readCondition(reader));
  reader.expect(Token.BraceOpen);
  while (!reader.eat(Token.BraceClose)) draft.push(readCase(reader));
  return reader.close(Kind.Switch, start, draft.listFrom(mark));
}

function readCase(reader: Reader): Part {
  const { draft, start } = reader;
  const mark = draft.mark();
  if (reader.eat(Token.Default)) draft.push(absent(draft));
  else {
    reader.expect(Token.Case);
    draft.push(readExpression(reader));
  }
  reader.expect(Token.Colon);
  while (reader.token !== Token.Case && reader.token !== Token.Default && reader.token !== Token.BraceClose) {
    pushStatement(reader);
  }
  return reader.close(Kind.Case, start, draft.listFrom(mark));
}

function readTry(reader: Reader): Part {
  const { draft, start } = reader;
  reader.next();
  const block = readBlock(reader, Scoping.Opens);
  const handler = reader.token === Token.Catch ? readCatch(reader) : absent(draft);
  if (reader.eat(Token.Finally)) draft.pair(handler, readBlock(reader, Scoping.Opens));
  return reader.close(Kind.Try, start, draft.pair(block, handler));
}

function readCatch(reader: Reader): Part {
  const { draft, start } = reader;
  reader.next();
  const hasParameter = reader.eat(Token.ParenOpen);
  const parameter = hasParameter ? readTarget(reader) : absent(draft);
  if (hasParameter) reader.expect(Token.ParenClose);
  return reader.close(Kind.Catch, start, draft.pair(parameter, readBlock(reader, Scoping.Opens)), 0, Scoping.Opens);
}
