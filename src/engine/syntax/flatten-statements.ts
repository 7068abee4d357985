import type { ESTree } from 'meriyah';
import { blockScope, flattenClass, flattenFunction, flattenTarget, variablesIn } from './flatten-declarations.ts';
import { flattenExpression } from './flatten-expressions.ts';
import { Flag, Kind } from './kinds.ts';
import type { Range, Scope, ScriptWriter } from './script-writer.ts';

export function flattenBlock(out: ScriptWriter, node: Range & { body: readonly ESTree.Node[] }, scope: Scope): void {
  const block = out.open(Kind.Block, node);
  for (const statement of node.body) flattenStatement(out, statement, scope);
  out.close(block);
}

/** Writes a statement into a list. `var a, b` gives two nodes. */
export function flattenStatement(out: ScriptWriter, node: ESTree.Node, scope: Scope): void {
  let parent: number;
  switch (node.type) {
    case 'ExpressionStatement':
      return flattenExpression(out, node.expression, scope);
    case 'VariableDeclaration':
      return flattenVariables(out, node, scope);
    case 'BlockStatement':
      return flattenBlock(out, node, blockScope(scope));
    case 'LabeledStatement':
    case 'WithStatement':
      return flattenOne(out, node.body, scope);
    case 'ReturnStatement':
    case 'ThrowStatement':
      parent = out.open(node.type === 'ReturnStatement' ? Kind.Return : Kind.Throw, node);
      if (node.argument) flattenExpression(out, node.argument, scope);
      break;
    case 'IfStatement':
      parent = out.open(Kind.If, node);
      flattenExpression(out, node.test, scope);
      flattenOne(out, node.consequent, scope);
      if (node.alternate) flattenOne(out, node.alternate, scope);
      break;
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      parent = out.open(Kind.Declarator, node, 0, node.type === 'FunctionDeclaration' ? Flag.Hoisted : 0);
      flattenTarget(out, node.id, scope, variablesIn(scope, false));
      if (node.type === 'FunctionDeclaration') flattenFunction(out, node, scope);
      else flattenClass(out, node, scope);
      break;
    case 'BreakStatement':
    case 'ContinueStatement':
      return void out.open(Kind.Jump, node);
    case 'SwitchStatement':
      return flattenSwitch(out, node, scope);
    case 'TryStatement':
      return flattenTry(out, node, scope);
    case 'ForInStatement':
    case 'ForOfStatement':
      return flattenForEach(out, node, blockScope(scope));
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return flattenLoop(out, node, blockScope(scope));
    default:
      return flattenExpression(out, node, scope);
  }
  out.close(parent);
}

/** Writes a statement where exactly one node must stand. */
function flattenOne(out: ScriptWriter, node: ESTree.Node | null, scope: Scope): void {
  if (!node) flattenExpression(out, node, scope);
  else if (node.type !== 'VariableDeclaration') flattenStatement(out, node, scope);
  else flattenBlock(out, { start: node.start, end: node.end, body: [node] }, scope);
}

function flattenVariables(out: ScriptWriter, node: ESTree.VariableDeclaration, scope: Scope): void {
  const declaring = variablesIn(scope, node.kind === 'var');
  for (const declaration of node.declarations) {
    const declarator = out.open(Kind.Declarator, declaration);
    flattenTarget(out, declaration.id, scope, declaring);
    if (declaration.init) flattenExpression(out, declaration.init, scope);
    out.close(declarator);
  }
}

function flattenSwitch(out: ScriptWriter, node: ESTree.SwitchStatement, outer: Scope): void {
  const parent = out.open(Kind.Switch, node);
  flattenExpression(out, node.discriminant, outer);
  const scope = blockScope(outer);
  for (const branch of node.cases) {
    const written = out.open(Kind.Case, branch);
    flattenExpression(out, branch.test, scope);
    for (const statement of branch.consequent) flattenStatement(out, statement, scope);
    out.close(written);
  }
  out.close(parent);
}

function flattenTry(out: ScriptWriter, node: ESTree.TryStatement, outer: Scope): void {
  const parent = out.open(Kind.Try, node);
  flattenOne(out, node.block, outer);
  const handler = out.open(node.handler ? Kind.Catch : Kind.Empty, node.handler ?? {});
  if (node.handler) {
    const scope = blockScope(outer);
    flattenTarget(out, node.handler.param, scope, variablesIn(scope, false));
    flattenOne(out, node.handler.body, scope);
  }
  out.close(handler);
  if (node.finalizer) flattenOne(out, node.finalizer, outer);
  out.close(parent);
}

function flattenForEach(out: ScriptWriter, node: ESTree.ForInStatement | ESTree.ForOfStatement, scope: Scope): void {
  const loop = out.open(Kind.ForEach, node, 0, node.type === 'ForInStatement' ? Flag.Keys : 0);
  const { left } = node;
  if (left.type !== 'VariableDeclaration') flattenTarget(out, left, scope);
  else flattenTarget(out, left.declarations[0]?.id ?? null, scope, variablesIn(scope, left.kind === 'var'));
  flattenExpression(out, node.right, scope);
  flattenOne(out, node.body, scope);
  out.close(loop);
}

function flattenLoop(
  out: ScriptWriter,
  node: ESTree.ForStatement | ESTree.WhileStatement | ESTree.DoWhileStatement,
  scope: Scope,
): void {
  const loop = out.open(Kind.Loop, node);
  flattenOne(out, node.type === 'ForStatement' ? node.init : null, scope);
  flattenExpression(out, node.test, scope);
  flattenExpression(out, node.type === 'ForStatement' ? node.update : null, scope);
  flattenOne(out, node.body, scope);
  out.close(loop);
}
