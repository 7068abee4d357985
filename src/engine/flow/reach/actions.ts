// Code that runs when an action is dispatched, and that no screen refers to: a Flux store, a middleware, a saga, an effect.
import { aliasesOf, returnedFrom } from '../../evaluate/aliases.ts';
import { nameOf } from '../../evaluate/behaviours.ts';
import { generatorIn } from '../../evaluate/coroutines.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { SAGA_MARKS } from '../../models/components.ts';
import { groupBy } from '../../spec/grouping.ts';
import { leaves } from '../../syntax/guards.ts';
import { BindingKind, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodCalls, methodName } from '../../syntax/shapes.ts';
import type { Wire } from './wire.ts';

interface Handler {
  /** The action's type or creator, as it is written there. */
  readonly action: Node;
  readonly code: readonly Node[];
}

/** `LOAD_ORDERS`, `orders/load`, `[Orders] Load` */
const ACTION_TYPE = /^[A-Z][A-Z\d_]{3,}$|^[\w@-]+\/\w|^\[\w/;

/** The string of a type or of `createAction("…")`, or the `load` of `Types.load` and of `{load}=slice.actions`. */
function nameOfAction(ev: Evaluator, expression: Node): Node {
  const { tree, bindings } = ev;
  const node = definitionOf(ev, expression);
  if (tree.is(node, Kind.Member, 'type')) return nameOfAction(ev, node + 1);
  if (tree.kind(node) === Kind.Member) return node;
  const entry = tree.parent(bindings.declaration(bindings.of(node)));
  if (tree.kind(entry) === Kind.Property) return entry;
  const text = tree.kind(node) === Kind.Call ? definitionOf(ev, argument(tree, node, 0)) : node;
  return tree.kind(text) === Kind.String && ACTION_TYPE.test(tree.text(text)) ? text : 0;
}

/** The table of actions that a name is read from. A string belongs to none. */
function tableOf(ev: Evaluator, name: Node): Node {
  const { tree, bindings } = ev;
  if (tree.kind(name) === Kind.String) return 0;
  let owner = tree.kind(name) === Kind.Member ? name + 1 : tree.next(tree.parent(name));
  while (tree.kind(owner) === Kind.Member && !bindings.of(owner)) owner++;
  return definitionOf(ev, owner);
}

const readsByTable = tabled((ev, text: string): Map<Node, Node[]> => {
  const { tree } = ev;
  const isRead = (node: Node): boolean =>
    tree.kind(node) !== Kind.Property || tree.kind(tree.parent(node)) === Kind.ObjectPattern;
  return groupBy(tree.named(text).filter(isRead), (read) => tableOf(ev, read));
});

/** Every expression that stands for the action of a name. */
function mentionsOf(ev: Evaluator, name: Node): Node[] {
  const { tree, bindings } = ev;
  const table = tableOf(ev, name);
  return (readsByTable(ev, tree.text(name)).get(table) ?? []).flatMap((other) => {
    if (tree.kind(other) === Kind.Property) return bindings.reads(bindings.of(other + 1));
    return aliasesOf(ev, other).flatMap((alias) => {
      const isNaming = !table && argument(tree, tree.parent(alias), 0) === alias;
      return isNaming ? [alias, ...aliasesOf(ev, tree.parent(alias)).filter((use) => bindings.of(use))] : [alias];
    });
  });
}

/** `{type:LOAD}`, `this.type=LOAD`, `dispatch(LOAD)`, `load()`, and `{load}` for `connect`. */
function isDispatched(ev: Evaluator, mention: Node): boolean {
  const { tree } = ev;
  const parent = tree.parent(mention);
  if (tree.kind(parent) === Kind.Assign) return tree.is(parent + 1, Kind.Member, 'type');
  if (tree.kind(parent) === Kind.Call) return mention === parent + 1 || methodName(tree, parent) === 'dispatch';
  if (tree.kind(parent) !== Kind.Property || mention !== parent + 1) return false;
  const isCreator = ev.bindings.of(mention) !== 0 && tree.kind(definitionOf(ev, mention)) !== Kind.String;
  return tree.text(parent) === 'type' || isCreator;
}

/** Whether an expression is the `action.type` of a function that only a store calls. */
function isActionType(ev: Evaluator, tested: Node): boolean {
  const { tree, bindings, origins } = ev;
  const action = tree.is(tested, Kind.Member, 'type') ? bindings.of(tested + 1) : 0;
  if (bindings.kind(action) !== BindingKind.Parameter || origins.isLibrary(tested)) return false;
  // A middleware is `store=>next=>action=>…`.
  let fn = bindings.owner(action);
  while (returnedFrom(ev, fn)) fn = returnedFrom(ev, fn);
  const isLocalUse = (alias: Node): boolean =>
    callOf(tree, alias) !== 0 ||
    /^(?:useReducer|map|forEach|reduce|filter)$/.test(nameOf(ev, tree.parent(alias) + 1)) ||
    tree.is(tree.parent(alias), Kind.Property, 'value');
  const isGivenAway = tree.kind(tree.parent(fn)) === Kind.Call || tree.kind(tree.parent(fn)) === Kind.Declarator;
  return isGivenAway && !aliasesOf(ev, fn).some(isLocalUse);
}

function caseHandlers(ev: Evaluator): Handler[] {
  const { tree } = ev;
  const choices = [...tree.all(Kind.Switch)].filter((node) => isActionType(ev, definitionOf(ev, node + 1)));
  return choices.flatMap((choice) =>
    tree.children(choice, 1).map((branch) => {
      const code = [branch];
      for (let last = branch; !leaves(tree, last) && tree.next(last);) code.push((last = tree.next(last)));
      return { action: branch + 1, code };
    }),
  );
}

/** `if(action.type===LOAD)…`, which is also what a minifier makes of a `switch` with one case. */
function forkHandlers(ev: Evaluator): Handler[] {
  const { tree } = ev;
  return tree.named('type', Kind.Member).flatMap((tested) => {
    const test = tree.parent(tested);
    const fork = tree.parent(test);
    const isFork = [Kind.If, Kind.Conditional].includes(tree.kind(fork)) || tree.is(fork, Kind.Logical, '&&');
    if (!isFork || test !== fork + 1 || !tree.is(test, Kind.Binary, '===')) return [];
    const action = tested === test + 1 ? tree.next(tested) : test + 1;
    return nameOfAction(ev, action) && isActionType(ev, tested) ? [{ action, code: [tree.next(test)] }] : [];
  });
}

/** `takeLatest(LOAD, loadOrders)` */
function sagaHandlers(ev: Evaluator): Handler[] {
  const { tree, origins } = ev;
  if (!SAGA_MARKS.some((mark) => tree.named(mark).length)) return [];
  return [...tree.all(Kind.Function)]
    .filter((fn) => !origins.isLibrary(fn) && generatorIn(ev, fn))
    .flatMap((fn) => aliasesOf(ev, fn))
    .filter((worker) => tree.kind(tree.parent(worker)) === Kind.Call && tree.position(worker) > 1)
    .flatMap((worker) => {
      const pattern = tree.child(tree.parent(worker), tree.position(worker) - 1);
      const actions = tree.kind(pattern) === Kind.Array ? tree.children(pattern) : [pattern];
      return actions.map((action) => ({ action, code: [worker] }));
    });
}

/** `actions.pipe(ofType(load), switchMap(…))`, in NgRx and redux-observable. */
function effectHandlers(ev: Evaluator): Handler[] {
  const { tree, origins } = ev;
  return methodCalls(tree, 'pipe').flatMap((pipe) => {
    const filter = argument(tree, pipe, 0);
    if (origins.isLibrary(pipe) || tree.kind(filter) !== Kind.Call) return [];
    return tree.children(filter, 1).map((action) => ({ action, code: tree.children(pipe, 2) }));
  });
}

/** From each place that dispatches an action to the code that handles it. */
export function actionWires(ev: Evaluator): Wire[] {
  const { tree } = ev;
  const handlers = [caseHandlers, forkHandlers, sagaHandlers, effectHandlers]
    .flatMap((find) => find(ev))
    .map(({ action, code }) => ({ name: nameOfAction(ev, action), code }))
    .filter(({ name }) => name && tree.kind(tableOf(ev, name)) !== Kind.This);
  const byAction = groupBy(handlers, ({ name }) => `${tableOf(ev, name)} ${tree.text(name)}`);
  return [...byAction.values()].flatMap((same) =>
    mentionsOf(ev, same[0]!.name)
      .filter((mention) => isDispatched(ev, mention))
      .flatMap((site) => same.flatMap(({ code }) => code.map((to) => ({ site, to, kind: 'unseen' as const })))),
  );
}
