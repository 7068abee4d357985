// The places that read a member name, and what each of them reads.
import { addTo } from '../spec/grouping.ts';
import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, assignedTo, outcomeOf } from '../syntax/shapes.ts';
import { alternativesOf } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { isNullish, isOpaque, type Value } from '../values/value.ts';
import { aliasesOf, readsAfter } from './aliases.ts';
import { type Evaluator, NO_ASSUMPTIONS, tabled } from './evaluator.ts';
import { valueOfTarget } from './variables.ts';

export interface Namesakes {
  /** The reads that give a function or a wrapped one, by the node that made it. */
  readonly byValue: ReadonlyMap<Node, readonly { readonly reads: readonly Node[]; readonly value: Value }[]>;
  /** The reads from an object that is not known. */
  readonly unresolved: readonly Node[];
  /** How many different things are stored under the name. */
  readonly definitions: number;
}

/** What a node can be, as far as a small budget of its own shows. */
export function glanceAt(ev: Evaluator, node: Node): Value[] {
  return alternativesOf(ev.within(LIMITS.readSteps, () => ev.valueOf(node)));
}

/** The reads of the variable that an entry of a pattern fills. */
function readsOfEntry(ev: Evaluator, entry: Node): Node[] {
  return readsAfter(ev, ev.tree.kind(entry + 1) === Kind.Default ? entry + 2 : entry + 1);
}

/** The expressions that read a member of what a parameter or a pattern is given. */
export function readersOf(ev: Evaluator, target: Node, name: string): Node[] {
  const { tree } = ev;
  if (tree.kind(target) === Kind.ObjectPattern) {
    return tree
      .children(target)
      .flatMap((entry) => (tree.is(entry, Kind.Property, name) ? readsOfEntry(ev, entry) : []));
  }
  return readsAfter(ev, target)
    .flatMap((read) => aliasesOf(ev, read))
    .flatMap((alias) => {
      const parent = tree.parent(alias);
      if (tree.is(parent, Kind.Member, name)) return [parent];
      return tree.kind(parent + 1) === Kind.ObjectPattern ? readersOf(ev, parent + 1, name) : [];
    });
}

/** Whether what is stored under a name can be a function of its own, not merely one that is passed along. */
function definesFunction(ev: Evaluator, stored: Node): Node[] {
  const kind = ev.tree.kind(outcomeOf(ev.tree, stored));
  const wraps = kind === Kind.Call && ev.tree.kind(argument(ev.tree, stored, 0)) === Kind.Function;
  if (kind !== Kind.Function && !wraps && !ev.bindings.of(stored)) return [];
  return glanceAt(ev, stored).flatMap((value) => (value.kind === 'function' ? [value.node] : []));
}

export const namesakesOf = tabled(
  (ev, name: string): Namesakes => {
    const { tree } = ev;
    const byValue = new Map<Node, { reads: Node[]; value: Value }[]>();
    const unresolved: Node[] = [];
    const definitions = new Set<Node>();
    const nodes = tree.named(name).filter((node) => !tree.has(node, Flag.Linked));
    for (const node of nodes.length > LIMITS.namesakes ? nodes.filter((one) => !ev.origins.isLibrary(one)) : nodes) {
      const isEntry = tree.kind(node) === Kind.Property && tree.kind(tree.parent(node)) === Kind.ObjectPattern;
      const stored = tree.kind(node) === Kind.Property ? node + 1 : assignedTo(tree, node);
      if (tree.kind(node) === Kind.String && tree.is(node - 1, Kind.Property, 'key')) definitions.add(node);
      if (tree.kind(node) < Kind.Member) continue;
      if (stored && !isEntry) {
        if (definitions.size < 2) for (const fn of definesFunction(ev, stored)) definitions.add(fn);
        continue;
      }
      const reads = isEntry ? readsOfEntry(ev, node) : [node];
      const values = alternativesOf(
        ev.within(LIMITS.readSteps, () => (isEntry ? valueOfTarget(ev, node + 1, undefined) : ev.valueOf(node))),
      );
      for (const value of values) {
        if (value.kind !== 'function' && value.kind !== 'application') continue;
        addTo(byValue, value.node, { reads, value });
      }
      if (values.every((value) => isOpaque(value) || isNullish(value))) unresolved.push(...reads);
    }
    return { byValue, unresolved, definitions: definitions.size };
  },
  { byValue: new Map(), unresolved: [], definitions: 2 },
);

/** The same, whoever the callers are. */
export const plainValuesAt = tabled((ev, node: Node): Value[] => ev.assuming(NO_ASSUMPTIONS, () => glanceAt(ev, node)));
