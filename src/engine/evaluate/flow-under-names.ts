// Where a function goes when it is stored under a key.
import { VERB_MEMBERS } from '../models/http.ts';
import { isReadableName } from '../link/modules.ts';
import { BUILT_IN_METHODS } from '../models/functions.ts';
import { groupBy } from '../spec/grouping.ts';
import { Flag, Kind, type Node } from '../syntax/kinds.ts';
import { argument, methodCalls, methodName, propertyValue } from '../syntax/shapes.ts';
import { LIMITS } from '../values/limits.ts';
import { wholeString } from '../values/text.ts';
import { isOpaque, listOf, unknown, type Value } from '../values/value.ts';
import { aliasesOf } from './aliases.ts';
import { classOfConstructor, classOfDescriptors } from './classes.ts';
import { Evaluator, tabled } from './evaluator.ts';
import { glanceAt, namesakesOf, readersOf } from './readers.ts';
import type { Flow, Search } from './callers.ts';
import { followParameter } from './flow-into-calls.ts';
import { argumentsAt, closureOf } from './frames.ts';

export function followProperty(search: Search, flow: Flow, property: Node): void {
  const { ev } = search;
  const { tree } = ev;
  const holder = tree.parent(property);
  if (tree.has(property, Flag.Computed)) return followKey(search, flow, tree.last(property));
  const name = tree.text(property);
  // A class is stored to be injected or rendered, not to be called.
  if (name === 'constructor' || classOfConstructor(ev, search.fn) !== search.fn) return;
  if (name === 'value' && classOfDescriptors(ev, tree.parent(holder)))
    return followName(search, flow, tree.text(holder + 2));
  if (name === 'mutationFn') return ['mutate', 'mutateAsync'].forEach((alias) => followName(search, flow, alias));
  if (name === 'queryFn') {
    // Without a key beside it, it is the default for every query that has no function of its own.
    const keyed = tree.named('queryKey', Kind.Property).map((key) => tree.parent(key));
    const queries = keyed.includes(holder)
      ? [holder]
      : keyed.filter(
          (object) =>
            tree.kind(object) === Kind.Object &&
            !propertyValue(tree, object, 'queryFn') &&
            !methodName(tree, tree.parent(object)).endsWith('Queries'),
        );
    for (const query of queries) search.add(flow, query, () => listOf([ev.valueOf(query)]));
    return;
  }
  const before = search.callers.length;
  const call = tree.parent(holder);
  if (tree.kind(call) === Kind.Call && holder !== call + 1) {
    followParameter(search, flow, call, tree.position(holder) - 1, (parameter) => readersOf(ev, parameter, name));
  }
  followDispatches(search, flow, property);
  if (search.callers.length === before) followName(search, flow, name);
  // An object of functions that is kept in a variable, and then handed to other parts of the app.
  // Calls of a client's verbs are read where they stand.
  const isKept = search.callers.length === before && tree.kind(call) === Kind.Declarator && !VERB_MEMBERS.has(name);
  const handed = isKept && !ev.origins.isLibrary(holder) ? aliasesOf(ev, holder) : [];
  for (const alias of handed.filter((one) => tree.kind(tree.parent(one)) === Kind.Call && tree.position(one) > 0))
    followParameter(search, flow, tree.parent(alias), tree.position(alias) - 1, (parameter) =>
      readersOf(ev, parameter, name),
    );
}

/** Vuex: `dispatch("cart/add", line)` calls the one action of that name, after its context. */
function followDispatches(search: Search, flow: Flow, action: Node): void {
  const { ev } = search;
  const { tree } = ev;
  const isAction = (entry: Node): boolean =>
    aliasesOf(ev, tree.parent(entry)).some((table) => tree.is(tree.parent(table), Kind.Property, 'actions'));
  const calls = dispatches(ev, undefined).get(tree.text(action));
  if (!calls || !isAction(action) || tree.named(tree.text(action), Kind.Property).filter(isAction).length > 1) return;
  for (const call of calls) {
    const items = [(): Value => unknown(call), ...argumentsAt(ev, call, undefined).items.slice(1)];
    search.add(flow, call, () => ({ ...listOf([], call), items }));
  }
}

const dispatches = tabled(({ tree }, _: undefined) =>
  groupBy(methodCalls(tree, 'dispatch'), (call) =>
    tree
      .text(argument(tree, call, 0))
      .split('/')
      .at(-1),
  ),
);

export function followKey(search: Search, flow: Flow, key: Node): void {
  const { ev } = search;
  const names = glanceAt(ev, key).flatMap((one) => wholeString(one) ?? []);
  if (!ev.origins.isLibrary(key)) for (const name of names) followName(search, flow, name);
}

/** The function is stored under a name: go on at each read of that name that gives the same thing. */
export function followName(search: Search, flow: Flow, name: string): void {
  const { ev } = search;
  if (ev.origins.isLibrary(flow.node) && ev.tree.named(name).length > LIMITS.libraryNamesakes) return;
  const stored = glanceAt(ev, flow.node).filter((value) => !isOpaque(value) || value.kind === 'application');
  const { byValue, unresolved, definitions } = namesakesOf(ev, name);
  const depth = flow.depth + 1;
  for (const { reads, value } of stored.flatMap((one) => byValue.get(one.node) ?? [])) {
    const closure = closureOf(value);
    if (closure.some((frame) => flow.frames.some((other) => other.fn === frame.fn && other.site !== frame.site)))
      continue;
    for (const node of reads) search.follow({ ...flow, node, frames: [...flow.frames, ...closure], depth });
  }
  if (!isReadableName(name) || name.length < 5 || BUILT_IN_METHODS.has(name)) return;
  // The last resort: nothing else in the input has this name, or nothing else that is held under the same one.
  const holders = definitions > 1 ? ownHolders(ev, name, stored) : undefined;
  for (const node of unresolved)
    if (!holders || holders.has(holderOf(ev, node))) search.follow({ ...flow, node, inferred: true, depth });
}

/** The `io` of `this.io.request`. */
function holderOf({ tree }: Evaluator, read: Node): string {
  return tree.kind(read) === Kind.Member && tree.kind(read + 1) === Kind.Member ? tree.text(read + 1) : '';
}

/** The holders from which a name is known to give these values, and no others. */
function ownHolders(ev: Evaluator, name: string, values: readonly Value[]): Set<string> {
  const [own, others] = [new Set<string>(), new Set(['', 'default', 'prototype', 'props', 'value', 'current'])];
  for (const [made, uses] of namesakesOf(ev, name).byValue) {
    const holders = values.some(({ node }) => node === made) ? own : others;
    for (const read of uses.flatMap(({ reads }) => reads)) holders.add(holderOf(ev, read));
  }
  return new Set([...own].filter((holder) => !others.has(holder)));
}
