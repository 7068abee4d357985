import type { ESTree } from 'meriyah';
import { Flag, Kind } from '../../kinds.ts';
import { type Draft, type Part, Scoping } from '../draft.ts';
import { absent, declaration } from '../spellings.ts';
import { type Child, draftClass, draftExpression, draftFunction, draftList, draftNode } from './expressions.ts';

/** Adds a statement to the list being made. `var a, b` gives two nodes. */
export function pushStatement(draft: Draft, node: ESTree.Node): void {
  if (node.type !== 'VariableDeclaration') return draft.push(draftStatement(draft, node));
  const scoping = node.kind === 'var' ? Scoping.Var : 0;
  for (const declarator of node.declarations) {
    const children = draftList(draft, declarator.init ? [declarator.id, declarator.init] : [declarator.id]);
    draft.push(draftNode(draft, Kind.Declarator, declarator, children, 0, scoping));
  }
}

/** Returns the first of them. */
export function draftStatements(draft: Draft, nodes: readonly ESTree.Node[]): Part {
  const mark = draft.mark();
  for (const node of nodes) pushStatement(draft, node);
  return draft.listFrom(mark);
}

/** A statement where exactly one node must stand. */
export function draftStatement(draft: Draft, node: Child): Part {
  if (!node) return absent(draft);
  const withChildren = (kind: Kind, children: readonly Child[], flags = 0): Part =>
    draftNode(draft, kind, node, draftList(draft, children, draftStatement), 0, flags);
  switch (node.type) {
    case 'ExpressionStatement':
      return draftExpression(draft, node.expression);
    case 'VariableDeclaration':
      return draftNode(draft, Kind.Block, node, draftStatements(draft, [node]));
    case 'BlockStatement':
      return draftNode(draft, Kind.Block, node, draftStatements(draft, node.body), 0, Scoping.Opens);
    case 'LabeledStatement':
    case 'WithStatement':
      return draftStatement(draft, node.body);
    case 'ReturnStatement':
    case 'ThrowStatement':
      return withChildren(node.type === 'ReturnStatement' ? Kind.Return : Kind.Throw, ifPresent(node.argument));
    case 'IfStatement':
      return withChildren(Kind.If, [node.test, node.consequent, ...ifPresent(node.alternate)]);
    case 'FunctionDeclaration':
    case 'ClassDeclaration': {
      const value = node.type === 'ClassDeclaration' ? draftClass(draft, node) : draftFunction(draft, node);
      return node.id ? declaration(draft, draftExpression(draft, node.id), value) : value;
    }
    case 'BreakStatement':
    case 'ContinueStatement':
      return draftNode(draft, Kind.Jump, node);
    case 'SwitchStatement':
      return withChildren(Kind.Switch, [node.discriminant, ...node.cases]);
    case 'SwitchCase': {
      const test = draftExpression(draft, node.test);
      return draftNode(draft, Kind.Case, node, draft.pair(test, draftStatements(draft, node.consequent)));
    }
    case 'TryStatement':
      return withChildren(Kind.Try, [node.block, node.handler, ...ifPresent(node.finalizer)]);
    case 'CatchClause':
      return withChildren(Kind.Catch, [node.param, node.body], Scoping.Opens);
    case 'ForInStatement':
    case 'ForOfStatement': {
      const { left, right, body } = node;
      const flags = Scoping.Opens | (node.type === 'ForInStatement' ? Flag.Keys : 0);
      if (left.type !== 'VariableDeclaration') return withChildren(Kind.ForEach, [left, right, body], flags);
      const scoping = Scoping.Declares | (left.kind === 'var' ? Scoping.Var : 0);
      return withChildren(Kind.ForEach, [left.declarations[0]?.id, right, body], flags | scoping);
    }
    case 'ForStatement':
      return withChildren(Kind.Loop, [node.init, node.test, node.update, node.body], Scoping.Opens);
    case 'WhileStatement':
    case 'DoWhileStatement':
      return withChildren(Kind.Loop, [null, node.test, null, node.body], Scoping.Opens);
    default:
      return draftExpression(draft, node);
  }
}

const ifPresent = (node: Child): Child[] => (node ? [node] : []);
