// Makes a draft of what meriyah or acorn-loose parsed, for the scripts that the quick parser gives up on.
import type { ESTree } from 'meriyah';
import { Kind } from '../../kinds.ts';
import type { Draft, Part } from '../draft.ts';
import { exportDeclarations, exportDefault } from '../spellings.ts';
import { draftNode } from './expressions.ts';
import { draftStatement, draftStatements, pushStatement } from './statements.ts';

export function draftProgram(statements: readonly ESTree.Node[], characters: number, draft: Draft): Part {
  draft.begin(characters);
  const mark = draft.mark();
  for (const node of statements) {
    if (node.type === 'ImportDeclaration') readImport(draft, node);
    else if (node.type === 'ExportNamedDeclaration') readNamedExport(draft, node);
    else if (node.type === 'ExportDefaultDeclaration') exportDefault(draft, draftStatement(draft, node.declaration));
    else if (node.type === 'ExportAllDeclaration') readStarExport(draft, node);
    else pushStatement(draft, node);
  }
  return draft.add(Kind.Program, 0, characters, draft.listFrom(mark));
}

function nameOf(node: ESTree.Identifier | ESTree.Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

function readSpecifier(draft: Draft, source: ESTree.Literal): string {
  const text = String(source.value);
  draft.module.specifiers.push({ text, start: source.start ?? 0, end: source.end ?? 0 });
  return text;
}

function readImport(draft: Draft, node: ESTree.ImportDeclaration): void {
  const specifier = readSpecifier(draft, node.source);
  for (const entry of node.specifiers) {
    const whole = entry.type === 'ImportNamespaceSpecifier' ? '*' : 'default';
    const name = entry.type === 'ImportSpecifier' ? nameOf(entry.imported) : whole;
    draft.module.imports.push({ binding: draft.words.add(entry.local.name), specifier, name });
  }
}

function readNamedExport(draft: Draft, node: ESTree.ExportNamedDeclaration): void {
  if (node.declaration) exportDeclarations(draft, draftStatements(draft, [node.declaration]));
  const specifier = node.source ? readSpecifier(draft, node.source) : undefined;
  for (const { exported, local } of node.specifiers) {
    const name = nameOf(exported);
    if (specifier === undefined) {
      const part = draftNode(draft, Kind.Name, local, 0, draft.words.add(nameOf(local)));
      draft.push(part);
      draft.module.exports.push({ name, node: part });
    } else draft.module.exports.push({ name, specifier, imported: nameOf(local) });
  }
}

function readStarExport(draft: Draft, node: ESTree.ExportAllDeclaration): void {
  const specifier = readSpecifier(draft, node.source);
  if (node.exported) draft.module.exports.push({ name: nameOf(node.exported), specifier, imported: '*' });
  else draft.module.stars.push(specifier);
}
