// The route that a link leads to.
import { groupBy } from '../../spec/grouping.ts';
import type { Route } from '../../spec/types.ts';

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

/** How well a link's segments fit a route's, or -1. */
function fit(link: readonly string[], route: readonly string[]): number {
  if (link.length > route.length || route.slice(link.length).some((one) => !one.endsWith('?') && one !== '*'))
    return -1;
  let score = 0;
  for (const [at, segment] of link.entries()) {
    if (segment === route[at]) score += 2;
    else if (!route[at]!.startsWith(':')) return -1;
  }
  return link.length && !score ? -1 : score + Number(link.length === route.length);
}

export function routeFinder(routes: readonly Route[]): (target: string, from: string) => string | undefined {
  const byName = new Map(routes.map(({ name, path }) => [name, path]));
  const byStart = groupBy(routes, ({ path }) => segmentsOf(path)[0]?.replace(/^:.*/, ':'));
  function matching(link: string[]): string | undefined {
    const fits = [...(byStart.get(link[0]) ?? []), ...(byStart.get(':') ?? [])].map(({ path }) => ({
      path,
      score: fit(link, segmentsOf(path)),
    }));
    return fits.filter(({ score }) => score >= 0).sort((a, b) => b.score - a.score)[0]?.path;
  }
  return (target, from) => {
    if (byName.has(target)) return byName.get(target);
    const path = target.replace(/^(?:\{\})?\/?#!?(?=\/)|^\{\}(?=\/)/, '').replace(/[?#].*/, '');
    if (!path || /^\w+:|^\/\/|^\{\}$/.test(path)) return undefined;
    if (path.startsWith('/')) return matching(segmentsOf(path));
    const joined = segmentsOf(from).filter((segment) => segment !== '*');
    for (const segment of segmentsOf(path)) {
      if (segment === '..') joined.pop();
      else if (segment !== '.') joined.push(segment);
    }
    return matching(joined) ?? matching(segmentsOf(path));
  };
}
