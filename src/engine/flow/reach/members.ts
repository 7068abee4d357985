// Code that does not run just because what holds it is used: a service's methods, a hook's results, a store's actions.

import { aliasesOf, returnedFrom } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { classOfDescriptors, isDescriptorList, shapeOf } from '../../evaluate/classes.ts';
import { generatorIn } from '../../evaluate/coroutines.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { isExtension } from '../../evaluate/extensions.ts';
import { CALLED_BY_FRAMEWORK, COMPONENT_MEMBER, OPTION_KEYS, STORE_GROUPS } from '../../models/components.ts';
import { groupBy } from '../../spec/grouping.ts';
import { BindingKind, Flag, Kind, type Binding, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, callOf, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { svelteComponent } from '../svelte-components.ts';
import { angularDefinitions } from './selves.ts';

export interface Member {
  readonly name: string;
  readonly code: Node;
  /** The Object, the Class or the lowered constructor. For a store's action, the store's options. */
  readonly holder: Node;
}

export interface Members {
  readonly byName: ReadonlyMap<string, readonly Member[]>;
  readonly byHolder: ReadonlyMap<Node, readonly Member[]>;
  readonly byCode: ReadonlyMap<Node, Member>;
}

/** Whether code stands in no function but a module's or a bundle's wrapper. */
export function isTopLevel(ev: Evaluator, node: Node): boolean {
  const { tree, origins, program } = ev;
  const fn = tree.enclosing(node, Kind.Function);
  if (!fn || program.modules.at(fn) || origins.units.of(fn) !== origins.units.of(tree.after(fn) - 1)) return true;
  // `!function(){…}()` as a statement of the script
  const call = callOf(tree, fn);
  return call !== 0 && !tree.enclosing(call, Kind.Function) && !tree.enclosing(call, Kind.Declarator);
}

/** A function, or one that is wrapped: `debounce(fn)`, `useMutation({mutationFn})`, a lowered async function. */
export function isCallable(ev: Evaluator, node: Node): boolean {
  const { tree } = ev;
  const kind = tree.kind(node);
  if (kind === Kind.Sequence) return isCallable(ev, tree.last(node));
  if (kind !== Kind.Call) return kind === Kind.Function || kind === Kind.Class;
  const first = argument(tree, node, 0);
  if (tree.kind(first) === Kind.Object) return propertyValue(tree, first, 'mutationFn') !== 0;
  const isChained = ['then', 'catch', 'finally', 'subscribe'].includes(methodName(tree, node));
  return (
    !isChained &&
    (isCallable(ev, first) || tree.kind(node + 1) === Kind.Function || isCurried(ev, ev.bindings.of(node + 1)))
  );
}

/** `method=>async(body)=>…` */
const isCurried = tabled((ev, binding: Binding): boolean => {
  const { tree } = ev;
  const fn = ev.bindings.definition(binding);
  if (tree.kind(fn) !== Kind.Function || ev.origins.isLibrary(fn)) return false;
  const body = tree.last(fn);
  const isOnlyReturn = tree.kind(body) === Kind.Block && tree.kind(body + 1) === Kind.Return;
  const result = isOnlyReturn ? body + 2 : body;
  return tree.kind(result) === Kind.Function || (tree.kind(result) === Kind.Call && isLoweredAsync(ev, result));
});

/** `asyncToGenerator(mark(function(){…}))`, perhaps in a function that runs at once. */
function isLoweredAsync(ev: Evaluator, call: Node): boolean {
  return ev.tree.kind(call + 1) === Kind.Function || generatorIn(ev, call) !== 0;
}

/** Vue 3's `const Card=resolveComponent("Card")`, which a template does for all its tags before it shows any. */
function isResolvedTag({ tree }: Evaluator, value: Node): boolean {
  const isNamed = tree.kind(value) === Kind.Call && tree.kind(tree.after(value) - 1) === Kind.String;
  return isNamed && tree.size(value) <= 4 && /^[A-Z]\w+$|^\w+(?:-\w+)+$/.test(tree.text(tree.after(value) - 1));
}

/** Whether an expression is what a hook, a factory or a context gives to its users. */
function isHandedOut(ev: Evaluator, node: Node): boolean {
  const { tree } = ev;
  const fn = returnedFrom(ev, node);
  if (!fn)
    return (
      tree.is(node - 1, Kind.Property, 'value') && behaviourAt(ev, tree.parent(tree.parent(node - 1))) === 'element'
    );
  // A component's template reads what its `setup` or `data` returns, and a list's entries go to a library.
  const isOption = tree.kind(fn - 1) === Kind.Property && OPTION_KEYS.has(tree.text(fn - 1));
  return !isOption && !['map', 'flatMap'].includes(methodName(tree, tree.parent(fn)));
}

/** A store's `actions`, as opposed to a prop or a hook's result of that name. */
function isStoreGroup(ev: Evaluator, property: Node): boolean {
  const { tree } = ev;
  if (tree.kind(property) !== Kind.Property || !STORE_GROUPS.has(tree.text(property))) return false;
  const store = tree.parent(property);
  const behaviour = behaviourAt(ev, tree.parent(store));
  if (behaviour) return behaviour === 'store';
  const isResult = returnedFrom(ev, store) !== 0;
  return ['mutations', 'getters', 'namespaced', ...(isResult ? [] : ['state'])].some((key) =>
    propertyValue(tree, store, key),
  );
}

/** Whether an object offers its members to the app, as opposed to giving options to a library. */
function offersMembers(ev: Evaluator, object: Node): boolean {
  const { tree } = ev;
  const parent = tree.parent(object);
  switch (tree.kind(parent)) {
    case Kind.Property:
      if (isStoreGroup(ev, parent) || isHandedOut(ev, object)) return true;
      return tree.kind(tree.parent(parent)) === Kind.Class || isOfferingOuter(ev, tree.parent(parent));
    case Kind.Assign:
    case Kind.Declarator:
      if (tree.kind(parent + 1) === Kind.Member && tree.kind(parent + 2) === Kind.This) return true;
      return isTopLevel(ev, object) || aliasesOf(ev, object).some((alias) => isHandedOut(ev, alias));
    case Kind.Call: {
      // A lowered class field: `define(this,"orders",{…})`.
      if (tree.kind(argument(tree, parent, 0)) === Kind.This && tree.kind(object - 1) === Kind.String) return true;
      const behaviour = behaviourAt(ev, parent);
      const passesOn =
        behaviour === 'merge' || behaviour === 'identity' || /^(?:assign|freeze)$/.test(methodName(tree, parent));
      return passesOn && offersMembers(ev, parent);
    }
    case Kind.Sequence:
      return !tree.next(object) && offersMembers(ev, parent);
    case Kind.Array:
      return false;
    default:
      return isHandedOut(ev, object) || tree.kind(parent) === Kind.Program;
  }
}

function isOffering(ev: Evaluator, object: Node): boolean {
  const { tree } = ev;
  if (tree.kind(object) !== Kind.Object || !offersMembers(ev, object)) return false;
  return !tree
    .children(object)
    .some((entry) => OPTION_KEYS.has(tree.text(entry)) && tree.kind(entry + 1) !== Kind.Name && tree.size(entry) > 2);
}

/** Each entry of a large table asks this of the same object. */
const isOfferingOuter = tabled(isOffering);

/** Whether `load` or `api.load` can stand for code. A parameter or a plain local holds data, or code from elsewhere. */
function namesCode(ev: Evaluator, node: Node): boolean {
  const { tree, bindings } = ev;
  const binding = bindings.of(node);
  if (!binding)
    return (
      tree.kind(node) === Kind.Member && /^mutate|^[a-z]+[A-Z]/.test(tree.text(node)) && bindings.of(node + 1) !== 0
    );
  const declaration = bindings.declaration(binding);
  if (bindings.kind(binding) === BindingKind.Parameter) return false;
  if (!isTopLevel(ev, declaration)) return waitsInVariable(ev, tree.next(declaration));
  const definition = bindings.definition(binding);
  return !definition || tree.size(definition) > 1;
}

/** Whether a local variable's value runs only when the variable is used. */
export function waitsInVariable(ev: Evaluator, value: Node): boolean {
  const { tree } = ev;
  const parent = tree.parent(value);
  const isValue = tree.kind(parent) === Kind.Declarator && value !== parent + 1;
  return isValue && tree.kind(parent + 1) === Kind.Name && (isCallable(ev, value) || isResolvedTag(ev, value));
}

/** RTK Query's `build.query({…})` */
export function isEndpoint({ tree }: Evaluator, code: Node): boolean {
  return ['query', 'mutation', 'infiniteQuery'].includes(methodName(tree, code));
}

/** Most objects are texts, styles or numbers. */
function mayHoldCode({ tree }: Evaluator, object: Node): boolean {
  for (let entry = object + 1, after = tree.after(object); entry < after; entry = tree.after(entry)) {
    const kind = tree.kind(entry + 1);
    if (
      kind === Kind.Name ||
      kind === Kind.Member ||
      (kind >= Kind.Call && kind !== Kind.Object && kind !== Kind.Array)
    )
      return true;
  }
  return false;
}

function objectMembers(ev: Evaluator, object: Node): Member[] {
  const { tree } = ev;
  if (!mayHoldCode(ev, object) || !isOffering(ev, object)) return [];
  const holder = isStoreGroup(ev, object - 1) ? tree.parent(object - 1) : object;
  return tree.children(object).flatMap((entry) => {
    const code = entry + 1;
    const waits = isCallable(ev, code) || isEndpoint(ev, code) || namesCode(ev, code);
    const isNamed = tree.kind(entry) === Kind.Property && !tree.has(entry, Flag.Computed);
    return waits && isNamed ? [{ name: tree.text(entry), code, holder }] : [];
  });
}

/** All of a component runs with it, so only other classes have members that wait. */
function classMembers(ev: Evaluator, holder: Node): Member[] {
  const { members, statics } = shapeOf(ev, holder);
  const all = [...members, ...statics];
  if (ev.frameworks.some((framework) => framework.runsWhole?.(ev, holder))) return [];
  if (all.some(([name]) => COMPONENT_MEMBER.test(name)) || angularDefinitions(ev, undefined).has(holder)) return [];
  if (svelteComponent(ev, holder)) return [];
  return all
    .filter(([name, { value }]) => isCallable(ev, value) && !CALLED_BY_FRAMEWORK.has(name))
    .map(([name, { value }]) => ({ name, code: value, holder }));
}

/** `service.load=function(){…}` on an object that a factory returns. */
function assignedMembers(ev: Evaluator): Member[] {
  const { tree, origins } = ev;
  return [...tree.all(Kind.Function)].flatMap((code): Member[] => {
    const target = tree.parent(code) + 1;
    if (tree.kind(target - 1) !== Kind.Assign || tree.kind(target) !== Kind.Member || origins.isLibrary(code))
      return [];
    const owner = definitionOf(ev, target + 1);
    const isOffered =
      tree.kind(owner) === Kind.Object &&
      aliasesOf(ev, owner).some((alias) => returnedFrom(ev, alias) === tree.enclosing(code, Kind.Function));
    return isOffered && !/^on[a-z]/.test(tree.text(target)) ? [{ name: tree.text(target), code, holder: owner }] : [];
  });
}

function loweredClasses(ev: Evaluator): Node[] {
  const { tree, origins } = ev;
  const inApp = (node: Node): boolean => !origins.isLibrary(node);
  const described = tree
    .named('key', Kind.Property)
    .filter((key) => inApp(key) && isDescriptorList(ev, key - 2))
    .map((key) => classOfDescriptors(ev, key - 2));
  const assigned = tree
    .named('prototype', Kind.Member)
    .filter(
      (member) => inApp(member) && (assignedTo(tree, member - 1) || tree.kind(tree.parent(member)) === Kind.Declarator),
    )
    .map((member) => definitionOf(ev, member + 1));
  return [...new Set([...described, ...assigned])].filter((node) => tree.kind(node) === Kind.Function);
}

export const membersOf = tabled((ev, _: undefined): Members => {
  const { tree, origins } = ev;
  const all: Member[] = [];
  const add = (members: readonly Member[]): void => members.forEach((member) => all.push(member));
  for (const object of tree.all(Kind.Object)) if (!origins.isLibrary(object)) add(objectMembers(ev, object));
  if (ev.frameworks.length) add(assignedMembers(ev));
  const extended = methodCalls(tree, 'extend').filter((call) => isExtension(ev, call));
  for (const holder of [...tree.all(Kind.Class), ...loweredClasses(ev), ...extended]) {
    if (!origins.isLibrary(holder)) add(classMembers(ev, holder));
  }
  return {
    byName: groupBy(all, (member) => member.name),
    byHolder: groupBy(all, (member) => member.holder),
    byCode: new Map(all.map((member) => [member.code, member])),
  };
});
