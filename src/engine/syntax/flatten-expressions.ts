import type { ESTree } from 'meriyah';
import { flattenClass, flattenFunction, flattenTarget } from './flatten-declarations.ts';
import { Flag, Kind } from './kinds.ts';
import type { Range, Scope, ScriptWriter } from './script-writer.ts';

type Child = ESTree.Node | null | undefined;

/** Writes an expression and all below it. An absent one becomes Empty. */
export function flattenExpression(out: ScriptWriter, node: Child, scope: Scope): void {
  if (!node) return void out.open(Kind.Empty, {});
  switch (node.type) {
    case 'Identifier':
      return void out.name(node.name, node, scope);
    case 'MemberExpression':
      return flattenMember(out, node, scope);
    case 'Literal':
      return flattenLiteral(out, node);
    case 'CallExpression':
    case 'NewExpression': {
      const call = out.open(node.type === 'CallExpression' ? Kind.Call : Kind.New, node);
      flattenExpression(out, withoutObjectCall(node.callee), scope);
      for (const argument of node.arguments) flattenExpression(out, argument, scope);
      return out.close(call);
    }
    case 'ThisExpression':
      return void out.open(Kind.This, node);
    case 'TemplateLiteral':
      if (node.expressions.length) return flattenTemplate(out, node, scope);
      return void out.openText(Kind.String, node, node.quasis[0]?.value.cooked ?? '');
    case 'AssignmentExpression': {
      const assignment = out.openText(Kind.Assign, node, node.operator);
      flattenTarget(out, node.left, scope);
      flattenExpression(out, node.right, scope);
      return out.close(assignment);
    }
    case 'BinaryExpression':
      if (node.operator === '+') return flattenList(out, out.open(Kind.Sum, node), operandsOfSum(node), scope);
      return flattenPair(out, out.openText(Kind.Binary, node, node.operator), node.left, node.right, scope);
    case 'LogicalExpression':
      return flattenPair(out, out.openText(Kind.Logical, node, node.operator), node.left, node.right, scope);
    case 'UnaryExpression':
      return flattenUnary(out, node, scope);
    case 'ConditionalExpression':
      return flattenList(out, out.open(Kind.Conditional, node), [node.test, node.consequent, node.alternate], scope);
    case 'SequenceExpression':
      if (node.expressions.length === 2 && node.expressions[0]?.type === 'Literal') {
        return flattenExpression(out, node.expressions[1], scope);
      }
      return flattenList(out, out.open(Kind.Sequence, node), node.expressions, scope);
    case 'ObjectExpression':
      return flattenList(out, out.open(Kind.Object, node), node.properties, scope);
    case 'Property':
      return flattenProperty(out, node, scope, () => flattenExpression(out, node.value, scope));
    case 'ArrayExpression':
      return flattenList(out, out.open(Kind.Array, node), node.elements, scope);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return flattenFunction(out, node, scope);
    case 'ClassExpression':
      return flattenClass(out, node, scope);
    case 'ChainExpression':
      return flattenExpression(out, node.expression, scope);
    case 'SpreadElement':
      return flattenList(out, out.open(Kind.Spread, node), [node.argument], scope);
    case 'AwaitExpression':
    case 'YieldExpression':
      return flattenList(out, out.open(Kind.Await, node), [node.argument], scope);
    case 'UpdateExpression': {
      const update = out.open(Kind.Update, node);
      flattenTarget(out, node.argument, scope);
      return out.close(update);
    }
    case 'TaggedTemplateExpression': {
      const tagged = out.open(Kind.Tagged, node);
      flattenExpression(out, node.tag, scope);
      flattenTemplate(out, node.quasi, scope);
      return out.close(tagged);
    }
    case 'ImportExpression':
      return flattenList(out, out.open(Kind.Import, node), [node.source], scope);
    case 'Super':
      return void out.open(Kind.Super, node);
    case 'MetaProperty':
      return void out.open(Kind.Meta, node);
    default:
      return void out.open(Kind.Empty, node);
  }
}

/** Writes a Property of an object, a pattern or a class. Its value comes first, so that it is always the next node. */
export function flattenProperty(
  out: ScriptWriter,
  node: Range & { readonly key: Child; readonly computed: boolean; readonly kind?: string; readonly static?: boolean },
  scope: Scope,
  flattenValue: () => void,
): void {
  const name = keyName(node.key, node.computed);
  const flags =
    (name === undefined ? Flag.Computed : 0) |
    (node.kind === 'get' ? Flag.Getter : 0) |
    (node.kind === 'set' ? Flag.Setter : 0) |
    (node.static ? Flag.Static : 0);
  const property = out.openText(Kind.Property, node, name ?? '', flags);
  flattenValue();
  if (name === undefined) flattenExpression(out, node.key, scope);
  out.close(property);
}

function keyName(key: Child, computed: boolean): string | undefined {
  if (key?.type === 'Identifier') return computed ? undefined : key.name;
  if (key?.type === 'PrivateIdentifier') return `#${key.name}`;
  if (key?.type === 'Literal') return String(key.value);
  if (key?.type === 'TemplateLiteral' && !key.expressions.length) return key.quasis[0]?.value.cooked ?? '';
  return undefined;
}

function flattenMember(out: ScriptWriter, node: ESTree.MemberExpression, scope: Scope): void {
  const key = node.property;
  const name = key.type === 'Literal' && typeof key.value !== 'string' ? undefined : keyName(key, !!node.computed);
  if (name === undefined) return flattenPair(out, out.open(Kind.Index, node), node.object, key, scope);
  const member = out.openText(Kind.Member, node, name);
  flattenExpression(out, node.object, scope);
  out.close(member);
}

function flattenLiteral(out: ScriptWriter, node: ESTree.Literal): void {
  const { value } = node;
  if (typeof value === 'string') out.openText(Kind.String, node, value);
  else if (typeof value === 'number') flattenNumber(out, node, value);
  else if (typeof value === 'boolean') out.open(value ? Kind.True : Kind.False, node);
  else if ('regex' in node) out.openText(Kind.Regex, node, `/${node.regex.pattern}/${node.regex.flags}`);
  else if ('bigint' in node) flattenNumber(out, node, Number(value));
  else out.open(Kind.Null, node);
}

function flattenNumber(out: ScriptWriter, range: Range, value: number): void {
  if ((value | 0) === value) out.open(Kind.Number, range, value);
  else out.openText(Kind.Number, range, String(value), Flag.Wide);
}

function flattenUnary(out: ScriptWriter, node: ESTree.UnaryExpression, scope: Scope): void {
  const { operator, argument } = node;
  if (argument.type === 'Literal' && typeof argument.value === 'number') {
    if (operator === '!') return void out.open(argument.value ? Kind.False : Kind.True, node);
    if (operator === 'void') return void out.open(Kind.Undefined, node);
    if (operator === '-') return flattenNumber(out, node, -argument.value);
  }
  const unary = out.openText(Kind.Unary, node, operator);
  flattenExpression(out, argument, scope);
  out.close(unary);
}

function flattenTemplate(out: ScriptWriter, node: ESTree.TemplateLiteral, scope: Scope): void {
  const template = out.open(Kind.Template, node);
  node.quasis.forEach((quasi, index) => {
    const text = quasi.value.cooked ?? quasi.value.raw;
    if (text) out.openText(Kind.String, quasi, text);
    if (index < node.expressions.length) flattenExpression(out, node.expressions[index], scope);
  });
  out.close(template);
}

/** Loops down the left spine, which can be many thousands deep. */
function operandsOfSum(sum: ESTree.BinaryExpression): ESTree.Node[] {
  const operands: ESTree.Node[] = [];
  let left: ESTree.Node = sum;
  for (; left.type === 'BinaryExpression' && left.operator === '+'; left = left.left) operands.push(left.right);
  operands.push(left);
  return operands.reverse();
}

/** webpack 4 calls an import as `Object(m.a)(…)`. */
function withoutObjectCall(callee: ESTree.Node): Child {
  if (callee.type !== 'CallExpression' || callee.arguments.length !== 1) return callee;
  const inner = callee.callee as ESTree.Node;
  return inner.type === 'Identifier' && inner.name === 'Object' ? callee.arguments[0] : callee;
}

function flattenPair(out: ScriptWriter, parent: number, first: Child, second: Child, scope: Scope): void {
  flattenExpression(out, first, scope);
  flattenExpression(out, second, scope);
  out.close(parent);
}

function flattenList(out: ScriptWriter, parent: number, children: readonly Child[], scope: Scope): void {
  for (const child of children) flattenExpression(out, child, scope);
  out.close(parent);
}
