import type { ESTree } from 'meriyah';
import type { FlatScript } from './flat-script.ts';
import { flattenClass, flattenFunction } from './flatten-declarations.ts';
import { flattenStatement } from './flatten-statements.ts';
import { BindingKind, Kind } from './kinds.ts';
import { type Scope, ScriptWriter } from './script-writer.ts';

/** The one walk over a parsed script. Imports and exports go to tables beside the nodes. */
export function flattenProgram(statements: readonly ESTree.Node[], characters: number): FlatScript {
  const out = new ScriptWriter(characters);
  const program = out.open(Kind.Program, { start: 0, end: characters });
  const scope: Scope = { parent: undefined, owner: program, holdsVars: true, names: undefined };
  for (const node of statements) {
    if (node.type === 'ImportDeclaration') readImport(out, node, scope);
    else if (node.type === 'ExportNamedDeclaration') readNamedExport(out, node, scope);
    else if (node.type === 'ExportDefaultDeclaration') readDefaultExport(out, node.declaration, scope);
    else if (node.type === 'ExportAllDeclaration') readStarExport(out, node);
    else flattenStatement(out, node, scope);
  }
  out.close(program);
  return out.finish();
}

function nameOf(node: ESTree.Identifier | ESTree.Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

function readSpecifier(out: ScriptWriter, source: ESTree.Literal): string {
  const text = String(source.value);
  out.module.specifiers.push({ text, start: source.start ?? 0, end: source.end ?? 0 });
  return text;
}

function readImport(out: ScriptWriter, node: ESTree.ImportDeclaration, scope: Scope): void {
  const specifier = readSpecifier(out, node.source);
  for (const entry of node.specifiers) {
    const whole = entry.type === 'ImportNamespaceSpecifier' ? '*' : 'default';
    const name = entry.type === 'ImportSpecifier' ? nameOf(entry.imported) : whole;
    const binding = out.declare(entry.local.name, scope, BindingKind.Import, scope.owner);
    out.module.imports.push({ binding, specifier, name });
  }
}

function readNamedExport(out: ScriptWriter, node: ESTree.ExportNamedDeclaration, scope: Scope): void {
  const exportVariable = (name: string, local: ESTree.Identifier | ESTree.Literal): void => {
    out.module.exports.push({ name, node: out.name(nameOf(local), local, scope) });
  };
  const { declaration } = node;
  if (declaration) {
    flattenStatement(out, declaration, scope);
    const declared = declaration.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
    for (const { id } of declared) if (id?.type === 'Identifier') exportVariable(id.name, id);
  }
  const specifier = node.source ? readSpecifier(out, node.source) : undefined;
  for (const { exported, local } of node.specifiers) {
    if (specifier === undefined) exportVariable(nameOf(exported), local);
    else out.module.exports.push({ name: nameOf(exported), specifier, imported: nameOf(local) });
  }
}

function readDefaultExport(out: ScriptWriter, value: ESTree.Node, scope: Scope): void {
  let node = out.next;
  if ((value.type === 'FunctionDeclaration' || value.type === 'ClassDeclaration') && value.id) {
    flattenStatement(out, value, scope);
    node = out.name(value.id.name, value.id, scope);
  } else if (value.type === 'FunctionDeclaration') flattenFunction(out, value, scope);
  else if (value.type === 'ClassDeclaration') flattenClass(out, value, scope);
  else flattenStatement(out, value, scope);
  out.module.exports.push({ name: 'default', node });
}

function readStarExport(out: ScriptWriter, node: ESTree.ExportAllDeclaration): void {
  const specifier = readSpecifier(out, node.source);
  if (node.exported) out.module.exports.push({ name: nameOf(node.exported), specifier, imported: '*' });
  else out.module.stars.push(specifier);
}
