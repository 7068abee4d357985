// What is done to an object after it is made, found from the variables that plainly hold it.
import { addTo } from '../spec/grouping.ts';
import { type Binding, BindingKind, Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, assignedTo, callOf, methodName, parametersOf } from '../syntax/shapes.ts';
import { behaviourAt } from './behaviours.ts';
import { isDescriptorList } from './classes.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { writesOf } from './variables.ts';

/** Bindings that a node gives its value without a declaration: a function's own name, an exported expression. */
const bindingsByExpression = tabled(({ bindings }, _: undefined): Map<Node, Binding[]> => {
  const byExpression = new Map<Node, Binding[]>();
  for (let binding = 1; binding < bindings.count; binding++) {
    const kind = bindings.kind(binding);
    if (kind !== BindingKind.Self && kind !== BindingKind.Export) continue;
    const node = bindings.declaration(binding);
    addTo(byExpression, node, binding);
  }
  return byExpression;
});

/** The reads of an expression that has a name without a variable, as an exported one has. */
export function readsOfExpression(ev: Evaluator, node: Node): Node[] {
  return (bindingsByExpression(ev, undefined).get(node) ?? []).flatMap((binding) => ev.bindings.reads(binding));
}

/** The reads that can see what a target was given. */
export function readsAfter(ev: Evaluator, target: Node): Node[] {
  const { tree, bindings } = ev;
  const binding = bindings.of(target);
  if (!binding) return [];
  const reads = bindings.reads(binding);
  const writes = writesOf(ev, binding);
  if (writes.length < 3) return reads;
  // A variable that the minifier reuses holds this value until its next assignment.
  const home = tree.enclosing(target, Kind.Function);
  const next = writes.find((write) => write > target && tree.enclosing(write, Kind.Function) === home);
  const end = next ? tree.after(tree.parent(next)) : Infinity;
  return reads.filter((read) => (read > target && read < end) || tree.enclosing(read, Kind.Function) !== home);
}

/** The function that an expression is a result of, otherwise 0. */
export function returnedFrom({ tree }: Evaluator, node: Node): Node {
  const parent = tree.parent(node);
  if (tree.kind(parent) === Kind.Return) return tree.enclosing(parent, Kind.Function);
  return tree.kind(parent) === Kind.Function && !tree.next(node) ? parent : 0;
}

/** The expressions that plainly have a node's value one step on: through a variable, an operator or an IIFE. */
export function carriersOf(ev: Evaluator, node: Node): Node[] {
  const { tree } = ev;
  const parent = tree.parent(node);
  const carriers = readsOfExpression(ev, node);
  const isFirst = node === parent + 1;
  switch (tree.kind(parent)) {
    case Kind.Declarator:
    case Kind.Default:
      return isFirst ? carriers : [...carriers, ...readsAfter(ev, parent + 1)];
    case Kind.Assign:
      return isFirst ? carriers : [...carriers, parent, ...readsAfter(ev, parent + 1)];
    case Kind.Sequence:
      return tree.next(node) ? carriers : [...carriers, parent];
    case Kind.Conditional:
      return isFirst ? carriers : [...carriers, parent];
    case Kind.Logical:
      return isFirst && tree.text(parent) === '&&' ? carriers : [...carriers, parent];
    case Kind.Await:
      return [...carriers, parent];
    case Kind.Call:
      if (node === argument(tree, parent, 0) && isDescriptorList(ev, tree.last(parent))) return [...carriers, parent];
      if (isFirst || tree.kind(parent + 1) !== Kind.Function) return carriers;
      return [...carriers, ...readsAfter(ev, parametersOf(tree, parent + 1)[tree.position(node) - 1] ?? 0)];
    default: {
      const call = callOf(tree, returnedFrom(ev, node));
      return call ? [...carriers, call] : carriers;
    }
  }
}

/** Every expression that plainly has a node's value, the node included. */
export const aliasesOf = tabled((ev, node: Node): Node[] => {
  const aliases = new Set([node]);
  for (const alias of aliases) for (const carrier of carriersOf(ev, alias)) aliases.add(carrier);
  return [...aliases].sort((a, b) => a - b);
});

export interface Changes {
  /** What stands before the value in `x.name = …`, `x.name += …` and `define(x, "name", …)`, by name. */
  readonly writes: ReadonlyMap<string, readonly Node[]>;
  /** The targets of `x[key] = …`. */
  readonly computed: readonly Node[];
  /** The further arguments of `Object.assign(x, …)`. */
  readonly assigned: readonly Node[];
}

const NO_CHANGES: Changes = { writes: new Map(), computed: [], assigned: [] };

/** A merge whose result is used is most often a compiler's spread, whose first argument is a fresh object. */
function changesFirst(ev: Evaluator, call: Node): boolean {
  const { tree } = ev;
  if (methodName(tree, call) === 'assign') return true;
  const isStatement =
    tree.kind(call) === Kind.Call && [Kind.Block, Kind.Program, Kind.Sequence].includes(tree.kind(tree.parent(call)));
  return isStatement && behaviourAt(ev, call) === 'merge';
}

/** The changes to what the given expressions stand for. */
export function changesThrough(ev: Evaluator, aliases: readonly Node[]): Changes {
  const { tree } = ev;
  const writes = new Map<string, Node[]>();
  const computed: Node[] = [];
  const assigned: Node[] = [];
  for (const alias of aliases) {
    const parent = tree.parent(alias);
    const written = tree.kind(tree.parent(parent)) === Kind.Assign && tree.parent(parent) + 1 === parent;
    if (tree.kind(parent) === Kind.Member && written) {
      addTo(writes, tree.text(parent), parent);
    } else if (tree.kind(parent) === Kind.Index && alias === parent + 1 && assignedTo(tree, parent)) {
      computed.push(parent);
    } else if (
      tree.kind(tree.next(alias)) === Kind.String &&
      argument(tree, parent, 0) === alias &&
      behaviourAt(ev, parent) === 'define'
    ) {
      const key = tree.next(alias);
      addTo(writes, tree.text(key), key);
    } else if (argument(tree, parent, 0) === alias && changesFirst(ev, parent)) {
      assigned.push(...tree.children(parent, 2));
    }
  }
  return writes.size || computed.length || assigned.length ? { writes, computed, assigned } : NO_CHANGES;
}

const isParameter = ({ tree }: Evaluator, node: Node): boolean =>
  tree.has(node, Flag.Target) && tree.kind(node) === Kind.Name && tree.kind(tree.parent(node)) === Kind.Function;

export const changesTo = tabled((ev, node: Node): Changes =>
  node ? changesThrough(ev, isParameter(ev, node) ? readsAfter(ev, node) : aliasesOf(ev, node)) : NO_CHANGES,
);

/** The expressions that stand for a member of what a node makes. */
export function memberAliases(ev: Evaluator, aliases: readonly Node[], name: string): Node[] {
  const { tree } = ev;
  return aliases.flatMap((alias) =>
    tree.is(tree.parent(alias), Kind.Member, name) ? aliasesOf(ev, tree.parent(alias)) : [],
  );
}

/** The calls `x.name(…)` on what the given expressions stand for. */
export function callsThrough({ tree }: Evaluator, aliases: readonly Node[], names: readonly string[]): Node[] {
  return aliases
    .map((alias) => tree.parent(alias))
    .filter((member) => tree.kind(member) === Kind.Member && names.includes(tree.text(member)))
    .map((member) => callOf(tree, member))
    .filter(Boolean);
}
