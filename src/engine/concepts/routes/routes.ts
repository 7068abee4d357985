// The routes of every router that the app uses, each joined to its parents.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { Reach } from '../../flow/reach/reach.ts';
import { frameworksOf } from '../framework.ts';
import { linkedRoutes } from './linked-routes.ts';
import { nest } from './nesting.ts';
import { nextRoutes } from './next-routes.ts';
import { joinPaths, normalPath, parametersIn } from './paths.ts';
import { descendantsOf, type Redirect, type RouteFact, type RouteRecord } from './route.ts';
import { findRouting, type RoutingFact } from './routing.ts';
import { shapedRoutes } from './shaped-routes.ts';
import { svelteKitRoutes } from './svelte-routes.ts';
import { findTables } from './tables.ts';
import { tanStackRoutes } from './tanstack-routes.ts';

export interface Routes {
  readonly routes: readonly RouteFact[];
  readonly routing: RoutingFact | undefined;
  /** What each route's code leads to, short of other routes. */
  readonly reach: Reach;
}

const MOST_ROUTES = 20_000;

interface Parent extends Pick<RouteFact, 'path' | 'parents' | 'guards' | 'inferred'> {
  /** The distinct paths from the top down to its own. */
  readonly trail: readonly string[];
}

const TOP: Parent = { path: '/', parents: [], guards: [], inferred: false, trail: ['/'] };

function wholePath(parent: Parent, record: RouteRecord, path: string): string {
  return joinPaths(path.startsWith('/') && !record.alwaysRelative ? '/' : parent.path, path);
}

function wholeTarget({ to, from }: Redirect, parent: string, trail: readonly string[]): string {
  if (/^\w+:\/\//.test(to)) return to;
  const climb = from === 'route' ? /^(?:\.\.(?:\/|$))*/.exec(to)![0] : '';
  const start = from === 'parent' ? parent : (trail.at(-1 - Math.ceil(climb.length / 3)) ?? '/');
  return joinPaths(to.startsWith('/') ? '/' : start, normalPath(to.slice(climb.length)));
}

/** Among the routes that a screen renders, a `*` is also what the screen's own path shows, unless one is an index. */
function withDefault(children: readonly RouteRecord[]): readonly RouteRecord[] {
  if (children.some(({ paths }) => paths.includes('') || paths.includes('/'))) return children;
  const isDefault = ({ alwaysRelative, paths }: RouteRecord): boolean =>
    !!alwaysRelative && /^\/?\*$/.test(paths.join());
  return children.map((child) => (isDefault(child) ? { ...child, paths: ['', '*'] } : child));
}

function joinAll({ ledger, origins }: Evaluator, tops: readonly RouteRecord[]): RouteFact[] {
  const takesHyphens = !origins.libraries.some(({ name }) => name === 'Vue Router');
  const facts: RouteFact[] = [];
  const byName = new Map<number, string>();
  function visit(record: RouteRecord, parent: Parent): void {
    const { site, place, name, title, roots, redirect, children } = record;
    if (facts.length > MOST_ROUTES) return ledger.cut('routes', site, MOST_ROUTES, 'routes');
    if (site && parent.parents.includes(site) && parent.parents.length > 12) return;
    if (site) ledger.found('routes', site);
    const guards = [...parent.guards, ...record.guards];
    const inferred = parent.inferred || (record.inferred ?? false);
    for (const written of record.paths.length ? record.paths : [undefined]) {
      const whole = wholePath(parent, record, written ?? '');
      // A `*` that only makes room for the routes under it is no part of the path.
      const path = children.length ? joinPaths(whole, '') : whole;
      const role = written === undefined ? 'layout' : children.length ? 'parent' : 'screen';
      if (redirect?.from === 'name') byName.set(facts.length, redirect.to);
      const trail = path === parent.path ? parent.trail : [...parent.trail, path];
      const target = redirect && redirect.from !== 'name' ? wholeTarget(redirect, parent.path, trail) : undefined;
      const { parents } = parent;
      if (record.shows || (role === 'screen' && name)) {
        facts.push({
          path,
          parameters: parametersIn(path, takesHyphens),
          site,
          place,
          parents,
          role,
          name,
          title,
          redirect: target,
          guards,
          roots,
          inferred,
        });
      }
      for (const child of withDefault(children))
        visit(child, { path, parents: [...parents, site], guards, inferred, trail });
    }
  }
  for (const top of tops) visit(top, TOP);
  const paths = new Map(facts.map((fact) => [fact.name, fact.path]));
  return facts.map((fact, index) => (byName.has(index) ? { ...fact, redirect: paths.get(byName.get(index)) } : fact));
}

export function findRoutes(ev: Evaluator): Routes {
  const tables = findTables(ev);
  const others = [...tanStackRoutes(ev), ...linkedRoutes(ev), ...nextRoutes(ev), ...svelteKitRoutes(ev)];
  others.push(...frameworksOf(ev).flatMap((framework) => framework.routes?.(ev) ?? []));
  others.push(...shapedRoutes(ev, tables.tops.size + others.length > 0));
  const reach = new Reach(ev, [...tables.borders, ...descendantsOf(others).map((record) => record.site)]);
  const routes = joinAll(ev, [...nest(ev, tables, reach), ...others]);
  return { routes, routing: routes.length ? findRouting(ev) : undefined, reach };
}
