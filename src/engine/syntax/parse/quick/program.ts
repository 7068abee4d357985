import { Kind } from '../../kinds.ts';
import type { Draft, Part } from '../draft.ts';
import { readClass, readFunction } from './functions.ts';
import { readObject } from './literals.ts';
import { isAsyncFunction } from './operands.ts';
import { readAssignment } from './operators.ts';
import { pushStatement } from './statements.ts';
import { Reader } from './reader.ts';
import { Unexpected } from './scanner.ts';
import { exportDeclarations, exportDefault } from '../spellings.ts';
import { Token } from '../tokens.ts';

/**
 * The quick parser. It writes a draft without making an object for each node, and does not look for the errors that
 * only a compiler cares about, such as a name declared twice. It throws `Unexpected` at what it does not know.
 */
export function readProgram(source: string, draft: Draft): Part {
  draft.begin(source.length);
  const reader = new Reader(source, draft);
  const mark = draft.mark();
  reader.next();
  while (reader.token !== Token.End) {
    if (reader.eat(Token.Export)) readExport(reader);
    else if (isAtImport(reader)) readImport(reader);
    else pushStatement(reader);
  }
  return draft.add(Kind.Program, 0, source.length, draft.listFrom(mark));
}

function isAtImport(reader: Reader): boolean {
  if (reader.token !== Token.Import) return false;
  const { token } = reader.peek();
  return token !== Token.ParenOpen && token !== Token.Dot;
}

/** What a module calls an export: any word, or a string. */
function readExportName(reader: Reader): string {
  if (reader.token < Token.Instanceof && reader.token !== Token.String) throw new Unexpected();
  const name = reader.draft.words.texts[reader.word]!;
  reader.next();
  return name;
}

/** The path that ends an import or an export. */
function readSpecifier(reader: Reader): string {
  const { draft, start, end } = reader;
  const text = draft.words.texts[reader.word]!;
  reader.expect(Token.String);
  draft.module.specifiers.push({ text, start, end });
  if (reader.eat(Token.With)) readObject(reader);
  reader.endStatement();
  return text;
}

/** One item of `{a, b as c}`. Each side is given as a Name too. */
interface Renaming {
  readonly from: string;
  readonly to: string;
  readonly fromName: Part;
  readonly toWord: number;
}

function readRenamings(reader: Reader): Renaming[] {
  const renamings: Renaming[] = [];
  reader.expect(Token.BraceOpen);
  for (let goesOn = !reader.eat(Token.BraceClose); goesOn; goesOn = reader.goesOn(Token.BraceClose)) {
    const fromName = reader.draft.add(Kind.Name, reader.start, reader.end, 0, reader.word);
    const from = readExportName(reader);
    const isRenamed = reader.eat(Token.As);
    const toWord = isRenamed ? reader.word : reader.draft.data(fromName);
    renamings.push({ from, fromName, toWord, to: isRenamed ? readExportName(reader) : from });
  }
  return renamings;
}

function readImport(reader: Reader): void {
  const { draft } = reader;
  const imported: { readonly name: string; readonly binding: number }[] = [];
  reader.next();
  if (reader.token !== Token.String) {
    do {
      if (reader.token === Token.BraceOpen) {
        for (const { from, toWord } of readRenamings(reader)) imported.push({ name: from, binding: toWord });
      } else {
        const isWhole = reader.eat(Token.Star);
        if (isWhole) reader.expect(Token.As);
        imported.push({ name: isWhole ? '*' : 'default', binding: draft.data(reader.name()) });
      }
    } while (reader.eat(Token.Comma));
    reader.expect(Token.From);
  }
  const specifier = readSpecifier(reader);
  for (const { name, binding } of imported) draft.module.imports.push({ binding, specifier, name });
}

function readExport(reader: Reader): void {
  const { draft } = reader;
  if (reader.eat(Token.Default)) return exportDefault(draft, readDefaultValue(reader));
  if (reader.eat(Token.Star)) return readStarExport(reader);
  if (reader.token === Token.BraceOpen) return readExportList(reader);
  const mark = draft.mark();
  pushStatement(reader);
  const first = draft.listFrom(mark);
  if (draft.kind(first) !== Kind.Declarator) throw new Unexpected();
  exportDeclarations(draft, first);
}

function readDefaultValue(reader: Reader): Part {
  const { token } = reader;
  if (token === Token.Class) return readClass(reader, true);
  if (token === Token.Function || (token === Token.Async && isAsyncFunction(reader))) return readFunction(reader, true);
  const value = readAssignment(reader);
  reader.endStatement();
  return value;
}

function readStarExport(reader: Reader): void {
  const { module } = reader.draft;
  const name = reader.eat(Token.As) ? readExportName(reader) : undefined;
  reader.expect(Token.From);
  const specifier = readSpecifier(reader);
  if (name === undefined) module.stars.push(specifier);
  else module.exports.push({ name, specifier, imported: '*' });
}

function readExportList(reader: Reader): void {
  const { draft } = reader;
  const renamings = readRenamings(reader);
  if (reader.eat(Token.From)) {
    const specifier = readSpecifier(reader);
    for (const { from, to } of renamings) draft.module.exports.push({ name: to, specifier, imported: from });
    return;
  }
  reader.endStatement();
  for (const { fromName, to } of renamings) {
    draft.push(fromName);
    draft.module.exports.push({ name: to, node: fromName });
  }
}
