// Central stores: a value is dispatched in an action, and what the reducer keeps is read by selectors.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { nameOf } from '../../evaluate/behaviours.ts';
import { tabled, Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { type Node, type Binding, Kind, BindingKind } from '../../syntax/kinds.ts';
import { propertyValue, argument } from '../../syntax/shapes.ts';
import { namedInApp } from '../app-code.ts';
import { actionWires } from '../reach/actions.ts';
import { findIn } from '../subtrees.ts';
import { giveToFunction } from './callees.ts';
import { Flow, ELEMENT } from './graph.ts';
import { storeShared } from './homes.ts';
import { fixedKeys } from './targets.ts';

const handlersByMention = tabled((ev, _: undefined) => groupBy(actionWires(ev), ({ site }) => site));

/** The `action` of the reducer around a branch. */
function actionParameter({ tree, bindings }: Evaluator, code: Node): Binding {
  const fork = tree.parent(code);
  const type = findIn(tree, fork + 1, (node) => tree.is(node, Kind.Member, 'type'));
  const tested = type || bindings.definition(bindings.of(fork + 1));
  return tree.is(tested, Kind.Member, 'type') ? bindings.of(tested + 1) : 0;
}

/** An object that has a `type` is handed to the branches that test for it. Returns whether there are any. */
export function dispatched(flow: Flow, action: Node): boolean {
  const { ev } = flow;
  const { tree, bindings } = ev;
  const type = propertyValue(tree, action, 'type');
  const wires = (type && handlersByMention(ev, undefined).get(type)) || [];
  for (const { to } of wires) {
    const reads = bindings.reads(actionParameter(ev, to));
    const branches = tree.kind(to) === Kind.Case ? tree.parent(to) : to;
    for (const read of reads) if (tree.contains(to, read) || read < branches) flow.within(undefined).to(read);
  }
  return wires.length > 0;
}

const reducers = tabled((ev, _: undefined): Set<Node> => {
  const branches = [...handlersByMention(ev, undefined).values()].flat();
  return new Set(branches.map(({ to }) => ev.tree.enclosing(to, Kind.Function)));
});

export const isReducer = (ev: Evaluator, fn: Node): boolean => reducers(ev, undefined).has(fn);

/** The value is part of a store's new state. */
export function storeState(flow: Flow): void {
  const name = flow.outer;
  const member = name && name !== ELEMENT && flow.read(name, 0);
  if (member) storeShared(member, name);
}

/** The `set` of zustand's `create((set) => ({…}))`. */
export function isStoreSetter({ tree, bindings }: Evaluator, callee: Node): boolean {
  const binding = bindings.of(callee);
  const fn = bindings.kind(binding) === BindingKind.Parameter ? bindings.owner(binding) : 0;
  return (
    fn !== 0 &&
    bindings.declaration(binding) === fn + 1 &&
    tree.kind(tree.parent(fn)) === Kind.Call &&
    tree.kind(tree.last(fn)) === Kind.Object
  );
}

/** Redux Toolkit: `addCase(load.fulfilled, (state, action) => …)`. Returns whether a call makes such a thunk. */
export function giveToFulfilled(flow: Flow, thunk: Node): boolean {
  const { ev } = flow;
  const { tree } = ev;
  const cases = aliasesOf(ev, thunk)
    .map((alias) => tree.parent(alias))
    .filter((member) => tree.is(member, Kind.Member, 'fulfilled'));
  for (const member of cases) {
    const parent = tree.parent(member);
    giveToFunction(
      flow.within(undefined).wrap('payload'),
      tree.kind(parent) === Kind.Property ? parent + 1 : tree.next(member),
      1,
      0,
    );
  }
  return cases.length > 0;
}

function listedUnder(ev: Evaluator, name: string, table: RegExp): Node[] {
  const { tree } = ev;
  return namedInApp(ev, [name], Kind.Property)
    .filter((entry) => aliasesOf(ev, tree.parent(entry)).some((alias) => table.test(tree.text(tree.parent(alias)))))
    .map((entry) => entry + 1);
}

/** Vuex's `commit("name", value)`, a slice's `actions.name(value)` and `emit("name", value)`. Returns whether a call is one. */
export function giveAction(flow: Flow, call: Node, position: number): boolean {
  const { ev } = flow;
  const { tree } = ev;
  const callee = nameOf(ev, call + 1);
  const outside = flow.within(undefined);
  if (position === 1 && (callee === 'commit' || callee === 'dispatch')) {
    const names = fixedKeys(ev, argument(tree, call, 0)).map((name) => name.split('/').at(-1)!);
    const handlers = names.flatMap((name) => listedUnder(ev, name, callee === 'commit' ? /^mutations$/ : /^actions$/));
    for (const handler of handlers) giveToFunction(outside, handler, 1, 0);
    return true;
  }
  const slices =
    position || callee.length < 4 || !tree.named('reducers').length ? [] : listedUnder(ev, callee, /^reducers$/);
  for (const reducer of slices) giveToFunction(outside.wrap('payload'), reducer, 1, 0);
  return slices.length > 0;
}
