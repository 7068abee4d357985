// Routes kept in a registry: `tabs.add({slot:"hulls",route:"wrecks",component})`, and `children:tabs.routesFor("hulls")`.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Entries } from '../../flow/entries.ts';
import { valueUnder } from '../../flow/subtrees.ts';
import { CHILDREN_KEYS, DESCRIPTOR_KEYS } from '../../models/routers.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import { readOptions } from './options.ts';
import { looksLikeRoute, normalPath } from './paths.ts';
import type { RouteRecord } from './route.ts';

/** The entries that carry a slot's name, and say which path shows what. */
function entriesFor(ev: Evaluator, slot: string): RouteRecord[] {
  const { tree } = ev;
  return tree.named(slot, Kind.String).flatMap((name): RouteRecord[] => {
    const site = tree.kind(name - 1) === Kind.Property ? tree.parent(name - 1) : 0;
    if (tree.kind(site) !== Kind.Object || !valueUnder(tree, site, DESCRIPTOR_KEYS)) return [];
    const entries = new Entries(ev, ev.valueOf(site));
    const path = entries.text('route');
    if (path === undefined || !looksLikeRoute(path)) return [];
    return [{ ...readOptions(ev, entries), site, paths: [normalPath(path)], children: [], inferred: true }];
  });
}

export function addRegistered(ev: Evaluator, records: readonly RouteRecord[]): void {
  const { tree } = ev;
  for (const record of records) {
    const children: Node = tree.kind(record.site) === Kind.Object ? valueUnder(tree, record.site, CHILDREN_KEYS) : 0;
    const slot = tree.kind(children) === Kind.Call ? argument(tree, children, 0) : 0;
    if (tree.kind(slot) === Kind.String) record.children.push(...entriesFor(ev, tree.text(slot)));
  }
}
