import type { ESTree } from 'meriyah';
import { flattenExpression, flattenProperty } from './flatten-expressions.ts';
import { flattenBlock } from './flatten-statements.ts';
import { BindingKind, Flag, Kind } from './kinds.ts';
import type { Scope, ScriptWriter } from './script-writer.ts';

export interface Declaring {
  readonly scope: Scope;
  readonly kind: BindingKind;
}

export function blockScope(parent: Scope): Scope {
  return { parent, owner: parent.owner, holdsVars: false, names: undefined };
}

export function variablesIn(scope: Scope, hoisted: boolean): Declaring {
  let holder = scope;
  while (hoisted && !holder.holdsVars && holder.parent) holder = holder.parent;
  return { scope: holder, kind: BindingKind.Variable };
}

/** Writes what is assigned to, or with `declaring` what is declared: a name, a member or a pattern. */
export function flattenTarget(out: ScriptWriter, node: ESTree.Node | null, scope: Scope, declaring?: Declaring): void {
  let parent: number;
  switch (node?.type) {
    case 'Identifier': {
      const name = out.name(node.name, node, scope, Flag.Target);
      if (declaring) out.declare(node.name, declaring.scope, declaring.kind, name);
      return;
    }
    case 'Property':
      return flattenProperty(out, node, scope, () => flattenTarget(out, node.value, scope, declaring));
    case 'ObjectPattern':
      parent = out.open(Kind.ObjectPattern, node);
      for (const property of node.properties) flattenTarget(out, property, scope, declaring);
      break;
    case 'ArrayPattern':
      parent = out.open(Kind.ArrayPattern, node);
      for (const element of node.elements) flattenTarget(out, element, scope, declaring);
      break;
    case 'AssignmentPattern':
      parent = out.open(Kind.Default, node);
      flattenTarget(out, node.left, scope, declaring);
      flattenExpression(out, node.right, scope);
      break;
    case 'RestElement':
      parent = out.open(Kind.Spread, node);
      flattenTarget(out, node.argument, scope, declaring);
      break;
    default:
      return flattenExpression(out, node, scope);
  }
  out.close(parent);
}

function withOwnName(out: ScriptWriter, name: string, node: number, outer: Scope): Scope {
  const scope = blockScope(outer);
  out.declare(name, scope, BindingKind.Self, node);
  return scope;
}

export function flattenFunction(
  out: ScriptWriter,
  node: ESTree.FunctionExpression | ESTree.ArrowFunctionExpression | ESTree.FunctionDeclaration,
  outer: Scope,
): void {
  const flags =
    (node.type === 'ArrowFunctionExpression' ? Flag.Arrow : 0) |
    (node.async ? Flag.Async : 0) |
    (node.generator ? Flag.Generator : 0);
  const owner = out.open(Kind.Function, node, 0, flags);
  const parent = node.type === 'FunctionExpression' && node.id ? withOwnName(out, node.id.name, owner, outer) : outer;
  const scope: Scope = { parent, owner, holdsVars: true, names: undefined };
  const declaring: Declaring = { scope, kind: BindingKind.Parameter };
  for (const parameter of node.params) flattenTarget(out, parameter, scope, declaring);
  if (node.body?.type === 'BlockStatement') flattenBlock(out, node.body, scope);
  else flattenExpression(out, node.body, scope);
  out.close(owner);
}

export function flattenClass(
  out: ScriptWriter,
  node: ESTree.ClassExpression | ESTree.ClassDeclaration,
  outer: Scope,
): void {
  const owner = out.open(Kind.Class, node);
  const scope = node.type === 'ClassExpression' && node.id ? withOwnName(out, node.id.name, owner, outer) : outer;
  flattenExpression(out, node.superClass, scope);
  for (const member of node.body.body) {
    if (member.type === 'StaticBlock') {
      const property = out.open(Kind.Property, member, 0, Flag.Static);
      flattenBlock(out, member, { ...blockScope(scope), holdsVars: true });
      out.close(property);
    } else if ('key' in member) {
      flattenProperty(out, member, scope, () => flattenExpression(out, member.value, scope));
    }
  }
  out.close(owner);
}
