import { Flag, Kind } from '../../kinds.ts';
import type { Part } from '../draft.ts';
import { readMember } from './literals.ts';
import { pushParenthesised, readOperand } from './operands.ts';
import { readAssignment } from './operators.ts';
import { readBlock } from './statements.ts';
import type { Reader } from './reader.ts';
import { absent, declaration } from '../spellings.ts';
import { Token } from '../tokens.ts';
import type { Word } from '../../words.ts';

/** From `function` or `async function`. Where it `declares` and has a name, the result is a Declarator. */
export function readFunction(reader: Reader, declares: boolean): Part {
  const { draft, start } = reader;
  let flags: number = reader.eat(Token.Async) ? Flag.Async : 0;
  reader.expect(Token.Function);
  if (reader.eat(Token.Star)) flags |= Flag.Generator;
  const name = reader.token === Token.ParenOpen ? 0 : reader.name();
  if (name && declares) return declaration(draft, name, readMethod(reader, start, flags, 0));
  return readMethod(reader, start, flags, draft.data(name));
}

/** From the parameters. `ownName` is what a function expression calls itself. */
export function readMethod(reader: Reader, start: number, flags: number, ownName: Word): Part {
  const { draft, within } = reader;
  const mark = draft.mark();
  reader.within = flags;
  pushParenthesised(reader);
  draft.push(readBlock(reader, 0));
  reader.within = within;
  return reader.close(Kind.Function, start, draft.listFrom(mark), ownName, flags);
}

/** From the arrow. The parameters are in the list that began at `mark`. */
export function readArrow(reader: Reader, start: number, mark: number, flags: number, stopsAtIn: boolean): Part {
  const { draft, within } = reader;
  reader.expect(Token.Arrow);
  reader.within = flags;
  draft.push(reader.token === Token.BraceOpen ? readBlock(reader, 0) : readAssignment(reader, stopsAtIn));
  reader.within = within;
  return reader.close(Kind.Function, start, draft.listFrom(mark), 0, flags | Flag.Arrow);
}

/** Where it `declares` and has a name, the result is a Declarator. */
export function readClass(reader: Reader, declares: boolean): Part {
  const { draft, start } = reader;
  reader.next();
  const name = reader.token >= Token.Name ? reader.name() : 0;
  const mark = draft.mark();
  draft.push(reader.eat(Token.Extends) ? readOperand(reader) : absent(draft));
  reader.expect(Token.BraceOpen);
  while (!reader.eat(Token.BraceClose)) {
    if (!reader.eat(Token.Semicolon)) draft.push(readMember(reader, true));
  }
  const members = draft.listFrom(mark);
  if (name && declares) return declaration(draft, name, reader.close(Kind.Class, start, members));
  return reader.close(Kind.Class, start, members, draft.data(name));
}
