// Joins tables that no `children` joins: by what a route loads, and by what it renders.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Reach } from '../../flow/reach/reach.ts';
import { descendantsOf, type RouteRecord } from './route.ts';
import type { Tables } from './tables.ts';

const isRooted = (record: RouteRecord): boolean => record.paths.some((path) => path.startsWith('/'));

/** A list of `{path:"name",component:Input}` describes a form. A table of routes has more to show for itself. */
function looksLikeTable(ev: Evaluator, records: readonly RouteRecord[]): boolean {
  if (ev.tree.named('ɵcmp').length) return true;
  return records.some(
    (record) =>
      (record.nests && (records.length > 1 || ev.tree.kind(record.site) === Kind.Call)) ||
      record.redirect ||
      record.children.length ||
      record.paths.some((path) => /^$|[/:*]/.test(path)),
  );
}

/** The records that stand under no other. */
export function nest(ev: Evaluator, { tops }: Tables, reach: Reach): RouteRecord[] {
  const { tree } = ev;
  const all = descendantsOf([...tops.keys()]);
  const declaredAt = groupBy(tops.keys(), (record) => tops.get(record));
  const lists = groupBy(tops.keys(), (record) => tree.parent(tops.get(record)!));
  const adopted = new Set<RouteRecord>();

  function topsUnder(roots: readonly Node[]): Set<RouteRecord> {
    const borders = reach.bordersFrom(roots);
    return new Set(borders.flatMap((site) => declaredAt.get(site) ?? []));
  }

  function adopt(parent: RouteRecord, child: RouteRecord, alwaysRelative = false): void {
    // A screen that reads the table which it stands in, to draw a menu, is no parent of that table.
    const table = descendantsOf(lists.get(tree.parent(tops.get(child)!))!);
    if (table.some((record) => record.children === parent.children)) return;
    parent.children.push({ ...child, alwaysRelative });
    adopted.add(child);
  }

  function adoptRendered(parents: readonly RouteRecord[], canNest: (child: RouteRecord) => boolean): void {
    const loose = new Set([...tops.keys()].filter((record) => record.nests && !adopted.has(record) && canNest(record)));
    for (const parent of loose.size ? parents : []) {
      // In React Router 4 and 5 a `*` is only a pattern, and the routes under it spell out their whole paths.
      const hasSplat = parent.paths.some((path) => path.endsWith('*'));
      for (const child of topsUnder(parent.roots)) {
        if (loose.has(child)) adopt(parent, child, parent.takesRest && (child.nests === 'always' || !hasSplat));
      }
    }
  }

  for (const parent of all) for (const child of topsUnder(parent.mounts ?? [])) adopt(parent, child);
  adoptRendered(
    all.filter((record) => record.takesRest),
    (child) => tree.kind(tops.get(child)!) === Kind.Call || !isRooted(child),
  );
  adoptRendered(
    all.filter((record) => !record.takesRest),
    (child) => !isRooted(child),
  );

  return [...lists.values()]
    .map((records) => records.filter((record) => !adopted.has(record)))
    .filter((records) => looksLikeTable(ev, records))
    .flat();
}
