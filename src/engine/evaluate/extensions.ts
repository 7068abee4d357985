// Classes as Backbone and Ember make them: `Base.extend(mixins, {members})`. The call stands for the class.

import { Kind, type Node } from '../syntax/kinds.ts';
import { methodName } from '../syntax/shapes.ts';
import { definitionOf } from './definitions.ts';
import { tabled, type Evaluator } from './evaluator.ts';

function isClassLike(ev: Evaluator, expression: Node): boolean {
  const { tree } = ev;
  const node = definitionOf(ev, expression);
  if (tree.kind(node) === Kind.Class || isExtension(ev, node)) return true;
  if (tree.kind(node) === Kind.Member && /^[A-Z][a-z]/.test(tree.text(node))) return true;
  // A constructor of the app's that borrows `extend`, and the default export of a framework's module.
  return tree.kind(node) === Kind.Function
    ? !ev.origins.isLibrary(node)
    : tree.is(expression, Kind.Member, 'default') && ev.program.modules.formats.has('AMD');
}

const extension = tabled((ev, call: Node): boolean => !ev.origins.isProven(call) && isClassLike(ev, call + 2), false);

export function isExtension(ev: Evaluator, call: Node): boolean {
  return (
    ev.frameworks.length > 0 &&
    methodName(ev.tree, call) === 'extend' &&
    ev.frameworks.some((one) => one.extendsClasses) &&
    extension(ev, call)
  );
}

/** The object of its own members. Backbone takes statics after it, and Ember mixins before it. */
export function bodyOfExtension({ tree }: Evaluator, call: Node): Node {
  return tree.children(call, 1).find((given) => tree.kind(given) === Kind.Object) ?? 0;
}

/** The class that an object is the members of, otherwise 0. */
export function extensionWith(ev: Evaluator, object: Node): Node {
  const call = ev.tree.parent(object);
  return isExtension(ev, call) && bodyOfExtension(ev, call) === object ? call : 0;
}
