// What a component has of its own: methods, computed values, first state, and defaults for its props.
import { changesTo } from '../../evaluate/aliases.ts';
import { shapeOf } from '../../evaluate/classes.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { ancestryOf } from '../../evaluate/instances.ts';
import { angularDefinitions } from '../../flow/reach/selves.ts';
import { addTo } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo, methodName, propertyValue, returnsOf } from '../../syntax/shapes.ts';

export interface OwnMember {
  readonly node: Node;
  /** Whether code may store something else there. */
  readonly isState: boolean;
}

function ofOptions(ev: Evaluator, options: Node, name: string): OwnMember[] {
  const { tree } = ev;
  const inGroup = (group: string): Node => propertyValue(tree, propertyValue(tree, options, group), name);
  const computed = inGroup('computed');
  const getter = tree.kind(computed) === Kind.Object ? propertyValue(tree, computed, 'get') : computed;
  if (tree.kind(getter) === Kind.Function) return returnsOf(tree, getter).map((node) => ({ node, isState: true }));
  const own = inGroup('methods') || propertyValue(tree, options, name);
  if (tree.kind(own) === Kind.Function) return [{ node: own, isState: false }];
  return ['data', 'setup', 'getInitialState']
    .map((key) => propertyValue(tree, options, key))
    .filter((fn) => tree.kind(fn) === Kind.Function)
    .flatMap((fn) => returnsOf(tree, fn))
    .flatMap((result) => propertyValue(tree, definitionOf(ev, result), name) || [])
    .map((node) => ({ node, isState: true }));
}

const storedOnThis = tabled((ev, code: Node): Map<string, Node[]> => {
  const { tree } = ev;
  const stored = new Map<string, Node[]>();
  for (let node = code; node < tree.after(code); node++) {
    const value = tree.kind(node) === Kind.Member ? assignedTo(tree, node) : 0;
    if (!value || methodName(tree, value) === 'bind' || tree.kind(definitionOf(ev, node + 1)) !== Kind.This) continue;
    addTo(stored, tree.text(node), value);
  }
  return stored;
});

const known = tabled((_, __: Node) => new Map<string, OwnMember[]>());

export function ownMembers(ev: Evaluator, component: Node, name: string): OwnMember[] {
  const members = known(ev, component);
  if (!members.has(name)) members.set(name, membersNamed(ev, component, name));
  return members.get(name)!;
}

function membersNamed(ev: Evaluator, component: Node, name: string): OwnMember[] {
  const { tree } = ev;
  if (tree.kind(component) === Kind.Object) return ofOptions(ev, component, name);
  for (const made of new Set([component, ...ancestryOf(ev, component)])) {
    if (ev.origins.isLibrary(made)) break;
    const { members, initialiser } = shapeOf(ev, made);
    const { value = 0, getter = false } = members.get(name) ?? {};
    if (getter) return returnsOf(tree, value).map((node) => ({ node, isState: true }));
    if (tree.kind(value) === Kind.Function) return [{ node: value, isState: false }];
    const stored = value ? [value] : storedOnThis(ev, initialiser).get(name);
    if (stored) return stored.map((node) => ({ node, isState: true }));
  }
  return [];
}

/** The default of a prop that was left out: a node, 0 for none, or undefined where the name is not known to be a prop. */
export function defaultOf(ev: Evaluator, component: Node, name: string): Node | undefined {
  const { tree } = ev;
  const made = tree.kind(component) === Kind.Object ? propertyValue(tree, component, 'getDefaultProps') : 0;
  if (made) return propertyValue(tree, returnsOf(tree, made)[0] ?? 0, name);
  if (tree.kind(component) === Kind.Object) {
    const table = propertyValue(tree, component, 'props');
    if (!table) return undefined;
    const declared = tree.kind(table) === Kind.Object ? propertyValue(tree, table, name) : 0;
    if (!declared) return undefined;
    return tree.kind(declared) === Kind.Object ? propertyValue(tree, declared, 'default') : 0;
  }
  if (angularDefinitions(ev, undefined).has(component)) return undefined;
  const [written = 0] = changesTo(ev, component).writes.get('defaultProps') ?? [];
  const stated = tree.kind(component) === Kind.Class && shapeOf(ev, component).statics.get('defaultProps')?.value;
  return propertyValue(tree, stated || tree.next(written), name);
}
