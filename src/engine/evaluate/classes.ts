// Classes as they are written, and as Babel, SWC and TypeScript lower them to functions.

import { addTo } from '../spec/grouping.ts';
import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, assignedTo, callOf, forEachOwn, outcomeOf, propertyValue, returnsOf } from '../syntax/shapes.ts';
import { alternativesOf } from '../values/choice.ts';
import { aliasesOf, changesThrough, memberAliases } from './aliases.ts';
import { definitionOf } from './definitions.ts';
import { NO_ASSUMPTIONS, tabled, type Evaluator } from './evaluator.ts';
import { bodyOfExtension, extensionWith, isExtension } from './extensions.ts';

export interface ClassMember {
  readonly value: Node;
  readonly getter: boolean;
}

export interface ClassShape {
  /** The constructor's Function, or 0. */
  readonly initialiser: Node;
  /** The expression that gives the superclass, or 0. */
  readonly parent: Node;
  readonly members: ReadonlyMap<string, ClassMember>;
  readonly statics: ReadonlyMap<string, ClassMember>;
  /** Expressions whose members it has too. */
  readonly mixins?: readonly Node[];
}

/** `[{key:"load",value:function(){…}},…]` */
export function isDescriptorList({ tree }: Evaluator, node: Node): boolean {
  if (tree.kind(node) !== Kind.Array || !tree.is(node + 2, Kind.Property, 'key')) return false;
  const second = tree.next(node + 2);
  const kind = tree.kind(second + 1);
  return (
    ['value', 'get', 'set'].includes(tree.text(second)) && [Kind.Function, Kind.Call, Kind.Sequence].includes(kind)
  );
}

/** The constructor that a list of descriptors is for: given beside it, or returned by the function around it. */
function ownerOfDescriptors(ev: Evaluator, list: Node): Node {
  const { tree } = ev;
  const given = tree.kind(tree.parent(list)) === Kind.Call ? argument(tree, tree.parent(list), 0) : 0;
  const around = tree.enclosing(list, Kind.Function);
  const returned = around ? outcomeOf(tree, returnsOf(tree, around).at(-1) ?? 0) : 0;
  const candidates = [tree.is(given, Kind.Member, 'prototype') ? given + 1 : given, returned];
  const owner = candidates.map((node) => definitionOf(ev, node)).find((node) => tree.kind(node) === Kind.Function);
  if (owner || !around) return owner ?? 0;
  const declared = tree
    .children(tree.last(around))
    .filter((node) => tree.kind(node) === Kind.Declarator && tree.has(node, Flag.Hoisted));
  return tree.last(declared[0] ?? 0);
}

const descriptorLists = tabled((ev, _: undefined): { byOwner: Map<Node, Node[]>; owners: Map<Node, Node> } => {
  const byOwner = new Map<Node, Node[]>();
  const owners = new Map<Node, Node>();
  for (const key of ev.tree.named('key', Kind.Property)) {
    const owner = isDescriptorList(ev, key - 2) ? ownerOfDescriptors(ev, key - 2) : 0;
    if (!owner) continue;
    addTo(byOwner, owner, key - 2);
    owners.set(key - 2, owner);
  }
  return { byOwner, owners };
});

export function classOfDescriptors(ev: Evaluator, list: Node): Node {
  return descriptorLists(ev, undefined).owners.get(list) ?? 0;
}

function writtenShape({ tree }: Evaluator, node: Node): ClassShape {
  const members = new Map<string, ClassMember>();
  const statics = new Map<string, ClassMember>();
  for (const property of tree.children(node, 1)) {
    if (tree.has(property, Flag.Setter) || tree.has(property, Flag.Computed)) continue;
    const into = tree.has(property, Flag.Static) ? statics : members;
    into.set(tree.text(property), { value: property + 1, getter: tree.has(property, Flag.Getter) });
    // `static{this.a=1}`
    if (tree.kind(property + 1) !== Kind.Block) continue;
    forEachOwn(tree, property, (member) => {
      const value = tree.kind(member + 1) === Kind.This ? assignedTo(tree, member) : 0;
      if (value) statics.set(tree.text(member), { value, getter: false });
    });
  }
  const parent = tree.kind(node + 1) === Kind.Empty ? 0 : node + 1;
  return { initialiser: members.get('constructor')?.value ?? 0, parent, members, statics };
}

function loweredShape(ev: Evaluator, fn: Node): ClassShape {
  const { tree } = ev;
  const members = new Map<string, ClassMember>();
  const statics = new Map<string, ClassMember>();
  (descriptorLists(ev, undefined).byOwner.get(fn) ?? []).forEach((list, index) => {
    const isStatic = index > 0 || (tree.kind(tree.parent(list)) === Kind.Call && tree.position(list) === 3);
    for (const descriptor of tree.children(list)) {
      const getter = propertyValue(tree, descriptor, 'get');
      const value = getter || propertyValue(tree, descriptor, 'value');
      if (value) (isStatic ? statics : members).set(tree.text(descriptor + 2), { value, getter: getter !== 0 });
    }
  });
  const prototypes = memberAliases(ev, aliasesOf(ev, fn), 'prototype');
  const { writes, assigned } = changesThrough(ev, prototypes);
  for (const object of [...prototypes.map((prototype) => assignedTo(tree, prototype)), ...assigned]) {
    for (const property of tree.kind(object) === Kind.Object ? tree.children(object) : []) {
      members.set(tree.text(property), { value: property + 1, getter: tree.has(property, Flag.Getter) });
    }
  }
  for (const [name, targets] of writes) members.set(name, { value: tree.next(targets.at(-1)!), getter: false });
  // `function(e){inherits(C,e);function C(){…}return C}(Base)`
  const wrapper = callOf(tree, tree.enclosing(fn, Kind.Function));
  const given = tree.children(wrapper).length === 2 ? ev.bindings.of(wrapper + 2) : 0;
  const inherits = aliasesOf(ev, fn).some(
    (alias) => given && ev.bindings.of(tree.next(alias)) === given && tree.kind(tree.parent(alias)) === Kind.Call,
  );
  const parent = inherits ? argument(tree, wrapper, 0) : 0;
  return { initialiser: fn, parent, members, statics };
}

function extendedShape(ev: Evaluator, call: Node): ClassShape {
  const { tree } = ev;
  const membersIn = (object: Node): Map<string, ClassMember> =>
    new Map(
      tree
        .children(object)
        .map((entry) => [tree.text(entry), { value: entry + 1, getter: tree.has(entry, Flag.Getter) }]),
    );
  const body = bodyOfExtension(ev, call);
  const members = membersIn(body);
  const initialiser =
    ['constructor', 'initialize']
      .map((name) => members.get(name)?.value ?? 0)
      .find((fn) => tree.kind(fn) === Kind.Function) ?? 0;
  const mixins = tree.children(call, 1).filter((given) => tree.kind(given) !== Kind.Object);
  return {
    initialiser,
    parent: call + 2,
    members,
    statics: membersIn(tree.kind(tree.next(body)) === Kind.Object ? tree.next(body) : 0),
    mixins,
  };
}

/** The shape of a Class, of a Function that is used as one, or of a call of `extend`. */
export const shapeOf = tabled((ev, node: Node): ClassShape => {
  const kind = ev.tree.kind(node);
  return (kind === Kind.Class ? writtenShape : kind === Kind.Call ? extendedShape : loweredShape)(ev, node);
});

/** Whether `new` is plainly applied to it. */
export function isBuilt(ev: Evaluator, node: Node): boolean {
  return aliasesOf(ev, node).some(
    (alias) => ev.tree.kind(ev.tree.parent(alias)) === Kind.New && ev.tree.parent(alias) + 1 === alias,
  );
}

/** Whether a Function is a class's constructor, written or lowered. */
export const isConstructor = tabled((ev, fn: Node): boolean => {
  const { tree } = ev;
  if (tree.kind(tree.parent(fn)) === Kind.Property) return classOfConstructor(ev, fn) !== fn;
  if (tree.has(fn, Flag.Arrow)) return false;
  // `classCallCheck(this,C)`
  const isChecked = (alias: Node): boolean =>
    tree.kind(alias - 1) === Kind.This &&
    tree.next(alias - 1) === alias &&
    tree.contains(fn, alias) &&
    !tree.next(alias);
  return (
    aliasesOf(ev, fn).some(isChecked) ||
    shapeOf(ev, fn).members.size > 0 ||
    shapeOf(ev, fn).parent !== 0 ||
    isBuilt(ev, fn)
  );
});

/** The Class that a constructor belongs to, or the Function itself if it is a lowered one. */
export function classOfConstructor(ev: Evaluator, fn: Node): Node {
  const { tree } = ev;
  const extended = extensionWith(ev, tree.parent(tree.parent(fn)));
  if (extended) return shapeOf(ev, extended).initialiser === fn ? extended : fn;
  return tree.is(tree.parent(fn), Kind.Property, 'constructor') ? tree.parent(tree.parent(fn)) : fn;
}

/** The classes that extend a class directly. */
export const subclassesOf = tabled((ev, node: Node): Node[] => {
  const { tree } = ev;
  return aliasesOf(ev, node).flatMap((alias) => {
    const parent = tree.parent(alias);
    if (tree.kind(parent) === Kind.Class) return [parent];
    if (isExtension(ev, callOf(tree, parent))) return [tree.parent(parent)];
    if (tree.kind(parent) !== Kind.Call || tree.kind(parent + 1) !== Kind.Function || alias === parent + 1) return [];
    const made = ev.assuming(NO_ASSUMPTIONS, () => alternativesOf(ev.valueOf(parent)));
    return made
      .filter((one) => one.kind === 'function' && shapeOf(ev, one.node).parent === alias)
      .map((one) => one.node);
  });
}, []);
