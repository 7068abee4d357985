// Vuex actions, which are run by name.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { Wire } from './wire.ts';

interface Action {
  readonly name: string;
  readonly code: Node;
  /** The key that its module is registered under. */
  readonly module: string;
}

function storeActions(ev: Evaluator): Action[] {
  const { tree } = ev;
  const moduleNames = new Map<Node, string>();
  for (const key of tree.named('modules', Kind.Property)) {
    const table = definitionOf(ev, key + 1);
    for (const entry of tree.kind(table) === Kind.Object ? tree.children(table) : []) {
      moduleNames.set(definitionOf(ev, entry + 1), tree.text(entry));
    }
  }
  return tree.named('actions', Kind.Property).flatMap((key) => {
    const store = tree.parent(key);
    const table = definitionOf(ev, key + 1);
    const isStore = propertyValue(tree, store, 'mutations') || propertyValue(tree, store, 'namespaced');
    if (!isStore || tree.kind(table) !== Kind.Object) return [];
    return tree
      .children(table)
      .map((entry) => ({ name: tree.text(entry), code: entry + 1, module: moduleNames.get(store) ?? '' }));
  });
}

/** Which of some actions of one name a string runs, in `dispatch("cart/load")` or `mapActions("cart",["load"])`. */
function actionsAt({ tree }: Evaluator, string: Node, named: readonly Action[]): readonly Action[] {
  const parent = tree.parent(string);
  const list = tree.kind(parent) === Kind.Property ? tree.parent(parent) : parent;
  const mapper = tree.kind(list) === Kind.Call ? 0 : tree.parent(list);
  const isFirstArgument = tree.kind(parent) === Kind.Call && tree.next(parent + 1) === string;
  const isDispatched = isFirstArgument && ['dispatch', ''].includes(methodName(tree, parent));
  if (!isDispatched && tree.kind(mapper) !== Kind.Call) return [];
  const module = tree.text(string).split('/').at(-2) ?? tree.text(argument(tree, mapper, 0));
  const own = named.filter((action) => action.module === module);
  return own.length ? own : named;
}

export function vuexWires(ev: Evaluator): Wire[] {
  const { tree } = ev;
  const actions = groupBy(storeActions(ev), (action) => action.name);
  return (actions.size ? tree.texts : []).flatMap((text) => {
    const named = text && actions.get(text.slice(text.lastIndexOf('/') + 1));
    if (!named) return [];
    return tree
      .named(text, Kind.String)
      .flatMap((site) => actionsAt(ev, site, named).map(({ code }) => ({ site, to: code, kind: 'use' as const })));
  });
}
