import { Flag, Kind } from '../../kinds.ts';
import { type Part, Scoping } from '../draft.ts';
import { readMethod } from './functions.ts';
import { readAssignment, readExpression, readItem } from './operators.ts';
import { readBlock } from './statements.ts';
import type { Reader } from './reader.ts';
import { Unexpected } from './scanner.ts';
import { absent, number, property } from '../spellings.ts';
import { Token } from '../tokens.ts';

export function readArray(reader: Reader): Part {
  const { draft, start } = reader;
  const mark = draft.mark();
  reader.next();
  for (let goesOn = !reader.eat(Token.BracketClose); goesOn; goesOn = reader.goesOn(Token.BracketClose)) {
    draft.push(reader.token === Token.Comma ? absent(draft) : readItem(reader));
  }
  return reader.close(Kind.Array, start, draft.listFrom(mark));
}

export function readObject(reader: Reader): Part {
  const { draft, start } = reader;
  const mark = draft.mark();
  reader.next();
  for (let goesOn = !reader.eat(Token.BraceClose); goesOn; goesOn = reader.goesOn(Token.BraceClose)) {
    draft.push(reader.token === Token.Spread ? readItem(reader) : readMember(reader, false));
  }
  return reader.close(Kind.Object, start, draft.listFrom(mark));
}

/** A template without holes is a String, unless a tag is given it. */
export function readTemplate(reader: Reader, isTagged: boolean): Part {
  const { draft, start } = reader;
  let hasHole = reader.readTemplateText();
  if (!hasHole && !isTagged) return reader.leaf(Kind.String, reader.word);
  const mark = draft.mark();
  for (;;) {
    if (reader.word)
      draft.push(draft.add(Kind.String, reader.start + 1, reader.end - (hasHole ? 2 : 1), 0, reader.word));
    reader.next();
    if (!hasHole) return reader.close(Kind.Template, start, draft.listFrom(mark));
    draft.push(readExpression(reader));
    if (reader.token !== Token.BraceClose) throw new Unexpected();
    hasHole = reader.readTemplateText();
  }
}

/** A property of an object or a member of a class. */
export function readMember(reader: Reader, isInClass: boolean): Part {
  const { draft, start } = reader;
  let flags = 0;
  let methodFlags = 0;
  if (isInClass && reader.token === Token.Static) {
    if (reader.peek().token === Token.BraceOpen) return readStaticBlock(reader);
    if (eatModifier(reader)) flags = Flag.Static;
  }
  const modifier = reader.token;
  if ((modifier === Token.Get || modifier === Token.Set || modifier === Token.Async) && eatModifier(reader)) {
    if (modifier === Token.Async) methodFlags = Flag.Async;
    else flags |= modifier === Token.Get ? Flag.Getter : Flag.Setter;
  }
  if (reader.eat(Token.Star)) methodFlags |= Flag.Generator;

  const isName = reader.token >= Token.Name;
  const key = readKey(reader);
  let value: Part;
  if (reader.token === Token.ParenOpen) value = readMethod(reader, reader.start, methodFlags, 0);
  else if (methodFlags || flags & ~Flag.Static) throw new Unexpected();
  else if (isInClass) value = readField(reader);
  else if (reader.eat(Token.Colon)) value = readAssignment(reader);
  else if (isName) value = readShorthand(reader, key);
  else throw new Unexpected();
  return property(draft, start, reader.lastEnd, key, value, flags);
}

/** `get`, `set`, `async` and `static` may also be the key itself. */
function eatModifier(reader: Reader): boolean {
  const { token, isOnNewLine } = reader.peek();
  const isKey =
    token >= Token.Instanceof ||
    token === Token.String ||
    token === Token.Number ||
    token === Token.PrivateName ||
    token === Token.BracketOpen ||
    token === Token.Star;
  if (!isKey || (isOnNewLine && reader.token === Token.Async)) return false;
  reader.next();
  return true;
}

function readKey(reader: Reader): Part {
  const { token } = reader;
  if (token >= Token.Instanceof || token === Token.String || token === Token.PrivateName) {
    return reader.leaf(Kind.String, reader.word);
  }
  if (token === Token.Number) {
    const key = number(reader.draft, reader.start, reader.end, reader.number);
    reader.next();
    return key;
  }
  reader.expect(Token.BracketOpen);
  const key = readAssignment(reader);
  reader.expect(Token.BracketClose);
  return key;
}

/** `{a}`, or in a pattern `{a = 1}` */
function readShorthand(reader: Reader, key: Part): Part {
  const { draft, word } = reader;
  const name = reader.close(Kind.Name, draft.start(key), 0, draft.data(key));
  if (!reader.eat(Token.Assign)) return name;
  return reader.close(Kind.Assign, draft.start(key), draft.pair(name, readAssignment(reader)), word);
}

function readField(reader: Reader): Part {
  const value = reader.eat(Token.Assign) ? readAssignment(reader) : absent(reader.draft);
  reader.endStatement();
  return value;
}

function readStaticBlock(reader: Reader): Part {
  const { start } = reader;
  reader.next();
  const block = readBlock(reader, Scoping.Opens | Scoping.HoldsVars);
  reader.draft.setRange(block, start, reader.lastEnd);
  return reader.close(Kind.Property, start, block, 0, Flag.Static);
}
