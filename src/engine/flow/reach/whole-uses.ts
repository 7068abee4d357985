// Members that are used without being named.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls } from '../../syntax/shapes.ts';
import { holdersAt } from './holders.ts';
import { isTopLevel, type Member, membersOf } from './members.ts';
import type { Wire } from './wire.ts';

export function wholeWires(ev: Evaluator): Wire[] {
  const { tree, origins } = ev;
  const { byHolder } = membersOf(ev, undefined);
  const wires: Wire[] = [];
  const add = (site: Node, members: readonly Member[] = []): void => {
    for (const { code } of members) wires.push({ site, to: code, kind: 'unseen' });
  };
  const addTable = (site: Node, table: Node): void => {
    if (!origins.isLibrary(site)) for (const holder of holdersAt(ev, table) ?? []) add(site, byHolder.get(holder));
  };
  // `views[kind]` and `Object.values(views)` can be any entry of a table.
  for (const site of tree.all(Kind.Index)) if (tree.kind(tree.next(site + 1)) !== Kind.Number) addTable(site, site + 1);
  for (const site of [...methodCalls(tree, 'values'), ...methodCalls(tree, 'entries')]) {
    if (tree.is(site + 2, Kind.Global, 'Object')) addTable(site, argument(tree, site, 0));
  }
  // A constructor that runs when the app starts belongs to no screen.
  for (const site of tree.all(Kind.New)) {
    if (origins.isLibrary(site) || !ev.bindings.of(site + 1) || isTopLevel(ev, site)) continue;
    add(
      site,
      byHolder.get(definitionOf(ev, site + 1))?.filter(({ name }) => name === 'constructor'),
    );
  }
  return wires;
}
