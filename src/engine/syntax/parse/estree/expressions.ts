import type { ESTree } from 'meriyah';
import { Flag, Kind } from '../../kinds.ts';
import { type Draft, type Part, Scoping } from '../draft.ts';
import { absent, binary, call, index, number, property, sequence, unary } from '../spellings.ts';
import type { Word } from '../../words.ts';
import { draftStatements } from './statements.ts';

export type Child = ESTree.Node | null | undefined;

interface Range {
  readonly start?: number;
  readonly end?: number;
}

export function draftNode(draft: Draft, kind: Kind, range: Range, first: Part = 0, data: Word = 0, flags = 0): Part {
  return draft.add(kind, range.start ?? 0, range.end ?? 0, first, data, flags);
}

/** Returns the first of them. */
export function draftList(draft: Draft, nodes: readonly Child[], draftOne = draftExpression): Part {
  const mark = draft.mark();
  for (const node of nodes) draft.push(draftOne(draft, node));
  return draft.listFrom(mark);
}

/** An expression or a pattern. An absent or unknown one becomes Empty. */
export function draftExpression(draft: Draft, node: Child): Part {
  if (!node) return absent(draft);
  const { start = 0, end = 0 } = node;
  const withChildren = (kind: Kind, children: readonly Child[], text = ''): Part =>
    draft.add(kind, start, end, draftList(draft, children), draft.words.add(text));
  switch (node.type) {
    case 'Identifier':
      return withChildren(Kind.Name, [], node.name);
    case 'Literal':
      return draftLiteral(draft, node);
    case 'MemberExpression': {
      const object = draftExpression(draft, node.object);
      return index(draft, start, end, object, draftKey(draft, node.property, node.computed));
    }
    case 'CallExpression':
    case 'NewExpression': {
      const kind = node.type === 'CallExpression' ? Kind.Call : Kind.New;
      const callee = draftExpression(draft, node.callee);
      return call(draft, kind, start, end, callee, draftList(draft, node.arguments));
    }
    case 'TemplateLiteral':
      if (node.expressions.length) return draftTemplate(draft, node);
      return withChildren(Kind.String, [], node.quasis[0]?.value.cooked ?? '');
    case 'TaggedTemplateExpression': {
      const tag = draftExpression(draft, node.tag);
      return draft.add(Kind.Tagged, start, end, draft.pair(tag, draftTemplate(draft, node.quasi)));
    }
    case 'AssignmentExpression':
      return withChildren(Kind.Assign, [node.left, node.right], node.operator);
    case 'AssignmentPattern':
      return withChildren(Kind.Assign, [node.left, node.right], '=');
    case 'BinaryExpression':
    case 'LogicalExpression':
      return draftBinary(draft, node);
    case 'UnaryExpression':
      return unary(draft, start, end, draft.words.add(node.operator), draftExpression(draft, node.argument));
    case 'UpdateExpression':
      return withChildren(Kind.Update, [node.argument]);
    case 'ConditionalExpression':
      return withChildren(Kind.Conditional, [node.test, node.consequent, node.alternate]);
    case 'SequenceExpression':
      return sequence(draft, start, end, draftList(draft, node.expressions));
    case 'ObjectExpression':
    case 'ObjectPattern':
      return withChildren(Kind.Object, node.properties);
    case 'ArrayExpression':
    case 'ArrayPattern':
      return withChildren(Kind.Array, node.elements);
    case 'SpreadElement':
    case 'RestElement':
      return withChildren(Kind.Spread, [node.argument]);
    case 'Property':
    case 'PropertyDefinition':
    case 'MethodDefinition':
    case 'AccessorProperty':
      return draftProperty(draft, node);
    case 'StaticBlock': {
      const body = draftStatements(draft, node.body);
      const block = draft.add(Kind.Block, start, end, body, 0, Scoping.Opens | Scoping.HoldsVars);
      return draft.add(Kind.Property, start, end, block, 0, Flag.Static);
    }
    case 'ArrowFunctionExpression':
      return draftFunction(draft, node);
    case 'FunctionExpression':
      return draftFunction(draft, node, node.id?.name);
    case 'ClassExpression':
      return draftClass(draft, node, node.id?.name);
    case 'ChainExpression':
      return draftExpression(draft, node.expression);
    case 'AwaitExpression':
    case 'YieldExpression':
      return withChildren(Kind.Await, [node.argument]);
    case 'ImportExpression':
      return withChildren(Kind.Import, [node.source]);
    case 'ThisExpression':
      return withChildren(Kind.This, []);
    case 'Super':
      return withChildren(Kind.Super, []);
    case 'MetaProperty':
      return withChildren(Kind.Meta, []);
    default:
      return withChildren(Kind.Empty, []);
  }
}

export function draftFunction(
  draft: Draft,
  node: ESTree.FunctionExpression | ESTree.ArrowFunctionExpression | ESTree.FunctionDeclaration,
  ownName = '',
): Part {
  const flags =
    (node.type === 'ArrowFunctionExpression' ? Flag.Arrow : 0) |
    (node.async ? Flag.Async : 0) |
    (node.generator ? Flag.Generator : 0);
  const mark = draft.mark();
  for (const parameter of node.params) draft.push(draftExpression(draft, parameter));
  const { body } = node;
  const isBlock = body?.type === 'BlockStatement';
  draft.push(
    isBlock ? draftNode(draft, Kind.Block, body, draftStatements(draft, body.body)) : draftExpression(draft, body),
  );
  return draftNode(draft, Kind.Function, node, draft.listFrom(mark), draft.words.add(ownName), flags);
}

export function draftClass(draft: Draft, node: ESTree.ClassExpression | ESTree.ClassDeclaration, ownName = ''): Part {
  const children = draftList(draft, [node.superClass, ...node.body.body]);
  return draftNode(draft, Kind.Class, node, children, draft.words.add(ownName));
}

function draftKey(draft: Draft, key: Child, isComputed: boolean | undefined): Part {
  if (key?.type === 'PrivateIdentifier') return draftNode(draft, Kind.String, key, 0, draft.words.add(`#${key.name}`));
  if (key?.type !== 'Identifier' || isComputed) return draftExpression(draft, key);
  return draftNode(draft, Kind.String, key, 0, draft.words.add(key.name));
}

function draftProperty(
  draft: Draft,
  node: Range & { key: Child; value: Child; computed: boolean; kind?: string; static?: boolean },
): Part {
  const flags =
    (node.kind === 'get' ? Flag.Getter : 0) | (node.kind === 'set' ? Flag.Setter : 0) | (node.static ? Flag.Static : 0);
  const key = draftKey(draft, node.key, node.computed);
  return property(draft, node.start ?? 0, node.end ?? 0, key, draftExpression(draft, node.value), flags);
}

function draftLiteral(draft: Draft, node: ESTree.Literal): Part {
  const { value, start = 0, end = 0 } = node;
  if (typeof value === 'string') return draft.add(Kind.String, start, end, 0, draft.words.add(value));
  if (typeof value === 'boolean') return draft.add(value ? Kind.True : Kind.False, start, end);
  if (typeof value === 'number' || 'bigint' in node) return number(draft, start, end, Number(value));
  if (!('regex' in node)) return draft.add(Kind.Null, start, end);
  return draft.add(Kind.Regex, start, end, 0, draft.words.add(`/${node.regex.pattern}/${node.regex.flags}`));
}

function draftTemplate(draft: Draft, node: ESTree.TemplateLiteral): Part {
  const mark = draft.mark();
  node.quasis.forEach((quasi, position) => {
    const text = quasi.value.cooked ?? quasi.value.raw;
    if (text) draft.push(draftNode(draft, Kind.String, quasi, 0, draft.words.add(text)));
    if (position < node.expressions.length) draft.push(draftExpression(draft, node.expressions[position]));
  });
  return draftNode(draft, Kind.Template, node, draft.listFrom(mark));
}

/** Loops down the left spine, which can be many thousands deep. */
function draftBinary(draft: Draft, outermost: ESTree.BinaryExpression | ESTree.LogicalExpression): Part {
  const spine: (typeof outermost)[] = [];
  let node: ESTree.Node = outermost;
  for (; node.type === 'BinaryExpression' || node.type === 'LogicalExpression'; node = node.left) spine.push(node);
  return spine.reduceRight(
    (left, { start = 0, end = 0, operator, right }) =>
      binary(draft, start, end, draft.words.add(operator), left, draftExpression(draft, right)),
    draftExpression(draft, node),
  );
}
