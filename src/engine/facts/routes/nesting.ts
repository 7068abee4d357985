// Joins tables that no `children` joins: by what a route loads, and by what it renders.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import type { Reach } from '../reach/reach.ts';
import type { RouteRecord } from './route.ts';
import { descendantsOf, type Tables } from './tables.ts';

const isRooted = (record: RouteRecord): boolean => record.paths.some((path) => path.startsWith('/'));

/** A list of `{path:"name",component:Input}` describes a form. A table of routes has more to show for itself. */
function looksLikeTable(ev: Evaluator, records: readonly RouteRecord[]): boolean {
  if (ev.tree.named('ɵcmp').length) return true;
  return records.some(
    (record) =>
      record.nests || record.redirect || record.children.length || record.paths.some((path) => /^$|[/:*]/.test(path)),
  );
}

/** The records that stand under no other. */
export function nest(ev: Evaluator, { tops }: Tables, reach: Reach): RouteRecord[] {
  const all = descendantsOf([...tops.keys()]);
  const declaredAt = groupBy(
    [...tops].flatMap(([record, sites]) => sites.map((site) => ({ site, record }))),
    ({ site }) => site,
  );
  const topsUnder = (roots: readonly Node[]): Set<RouteRecord> =>
    new Set(
      [...reach.from(roots).keys()]
        .flatMap((region) => region.borders)
        .flatMap((site) => declaredAt.get(site) ?? [])
        .map(({ record }) => record),
    );
  const adopted = new Set<RouteRecord>();
  const adopt = (parent: RouteRecord, child: RouteRecord, asChild = child): void => {
    if (descendantsOf([child]).includes(parent)) return;
    parent.children.push(asChild);
    adopted.add(child);
  };

  for (const parent of all) for (const child of topsUnder(parent.mounts ?? [])) adopt(parent, child);

  const isLoose = (record: RouteRecord): boolean =>
    !adopted.has(record) && (record.nests === 'always' || !isRooted(record));
  const renderers = all.filter((record) => record.nests);
  for (const parents of [renderers.filter((one) => one.takesRest), renderers.filter((one) => !one.takesRest)]) {
    const isUnderRest = parents[0]?.takesRest ?? false;
    const loose = new Set(
      [...tops.keys()].filter(
        (record) => record.nests && (isUnderRest ? !adopted.has(record) : isLoose(record) && !isRooted(record)),
      ),
    );
    for (const parent of loose.size ? parents : []) {
      for (const child of topsUnder(parent.roots)) {
        const isRelative = child.nests === 'always' || !parent.paths.some((path) => path.endsWith('*'));
        if (loose.has(child)) adopt(parent, child, { ...child, alwaysRelative: isUnderRest && isRelative });
      }
    }
  }

  const free = [...tops.keys()].filter((record) => !adopted.has(record));
  const lists = groupBy(free, (record) => ev.tree.parent(tops.get(record)![0]!));
  return [...lists.values()].filter((records) => looksLikeTable(ev, records)).flat();
}
