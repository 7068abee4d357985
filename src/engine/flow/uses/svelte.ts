// Svelte 3 and 4 keep a component's variables in a list, `ctx`, that its fragments read by number.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { plainValuesAt } from '../../evaluate/readers.ts';
import { writesOf } from '../../evaluate/variables.ts';
import { addTo } from '../../spec/grouping.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo, mentions, methodName } from '../../syntax/shapes.ts';
import { selfAt } from '../reach/selves.ts';
import { findIn } from '../subtrees.ts';
import { fragmentOf, svelteComponent } from '../svelte-components.ts';
import { giveToFunction } from './callees.ts';
import { visit } from './calls.ts';
import { Flow, REF } from './graph.ts';
import { storeState } from './stores.ts';
import { store } from './targets.ts';

interface Context {
  /** The reads of each place in the list. */
  readonly reads: ReadonlyMap<number, readonly Node[]>;
}

/** By the list that a component's script returns, and by each `ctx[5] = list[i]` that a loop's block writes. */
const contexts = tabled((ev, _: undefined): Map<Node, Context> => {
  const { tree, bindings } = ev;
  const found = new Map<Node, Context>();
  for (const made of tree.all(Kind.Class)) {
    const component = ev.origins.isLibrary(made) ? undefined : svelteComponent(ev, made);
    if (!component?.context.length) continue;
    const reads = new Map<number, Node[]>();
    const functions = new Set([component.fragment]);
    for (const fn of functions) {
      for (let node = fn; node < tree.after(fn); node++) {
        const used = bindings.definition(bindings.of(node));
        const isMaker = tree.size(used) < 60 && tree.kind(used) === Kind.Function && mentions(tree, used, 'slice');
        if (isMaker || fragmentOf(ev, used)) functions.add(used);
        if (tree.kind(node) !== Kind.Index || tree.kind(node + 1) !== Kind.Name || tree.kind(node + 2) !== Kind.Number)
          continue;
        if (assignedTo(tree, node)) found.set(node, { reads });
        else addTo(reads, tree.number(node + 2), node);
      }
    }
    found.set(tree.parent(component.context[0]!), { reads });
  }
  return found;
});

/** The value is put into a component's list at `holder`. Returns whether that is one. */
export function giveContext(flow: Flow, holder: Node, place: number): boolean {
  const context = contexts(flow.ev, undefined).get(holder);
  for (const read of context?.reads.get(place) ?? []) flow.within(undefined).to(read);
  return context !== undefined;
}

/** `new Card({props:{…}})`. Returns whether a `new` makes a component. */
export function giveSvelteProps(flow: Flow, made: Node): boolean {
  const component = svelteComponent(flow.ev, definitionOf(flow.ev, made + 1));
  const props = component?.instance ? flow.read('props', made) : undefined;
  if (props) giveToFunction(props.within(undefined), component!.instance, 1, 0);
  return component !== undefined;
}

/** `store.update((state) => …)` changes what the store holds: the store that a name is the state of, otherwise 0. */
export function storeUpdatedAt({ tree, bindings }: Evaluator, state: Node): Node {
  const binding = bindings.of(state);
  const call = bindings.kind(binding) === BindingKind.Parameter ? tree.parent(bindings.owner(binding)) : 0;
  return methodName(tree, call) === 'update' ? call + 2 : 0;
}

/** A variable that `subscribe(component, store, (value) => invalidate(2, $store = value))` keeps up to date. */
export function isSubscribed(ev: Evaluator, variable: Node): boolean {
  const { tree, bindings } = ev;
  return writesOf(ev, bindings.of(variable)).some((write) => {
    const fn = tree.enclosing(write, Kind.Function);
    return tree.size(fn) < 10 && bindings.of(tree.next(write)) === bindings.of(fn + 1) && tree.position(fn) === 3;
  });
}

/** `(ctx, list, i) => { const child = ctx.slice(); child[5] = list[i]; return child }` */
export function makesContext(ev: Evaluator, fn: Node): boolean {
  return ev.tree.size(fn) < 60 && findIn(ev.tree, fn, (node) => contexts(ev, undefined).has(node)) > 0;
}

const hasSignals = tabled(
  ({ tree }, _: undefined): boolean => tree.named('__svelte').length > 0 && tree.named('reactions').length > 0,
);

const isSignal = (ev: Evaluator, node: Node): boolean =>
  plainValuesAt(ev, node).some((value) => keysOf(ev, value).some(({ name }) => name === 'reactions'));

/** A signal keeps its flags under `f` and its value under `v`. */
const readsSignals = tabled(
  ({ tree }, fn: Node): boolean => tree.size(fn) > 100 && ['f', 'v'].every((name) => mentions(tree, fn, name)),
);

/** Svelte 5's `get(signal)`, `set(signal, value)`, and its `each(anchor, flags, () => list, key, (anchor, item) => …)`. */
export function giveSvelteSignal(flow: Flow, call: Node, position: number): boolean {
  const { ev } = flow;
  const { tree } = ev;
  if (!hasSignals(ev, undefined) || !ev.bindings.of(call + 1)) return false;
  const [first = 0, , , , render = 0] = tree.children(call, 1);
  if (position === 2 && tree.kind(render) === Kind.Function) visit(flow, call, render, 1);
  else if (position === 1 && isSignal(ev, first)) store(flow.wrap(REF), first);
  else if (position === 0 && !tree.next(first) && readsSignals(ev, definitionOf(ev, call + 1))) flow.to(call);
  else return false;
  return true;
}

/** A store is set to the value: `store.set(value)`, or `this.set(value)` in a class that wraps one. */
export function setStore(flow: Flow, receiver: Node): void {
  const { ev } = flow;
  const { tree } = ev;
  if (!tree.named('$$').length) return;
  storeState(flow);
  const held = flow.within(undefined).wrap(REF);
  const self = tree.kind(receiver) === Kind.Member && tree.kind(receiver + 1) === Kind.This ? receiver + 1 : receiver;
  if (tree.kind(self) !== Kind.This) return store(held, receiver);
  for (const use of aliasesOf(ev, selfAt(ev, self))) if (tree.kind(use - 1) === Kind.New) held.to(use - 1);
}
