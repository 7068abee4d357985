// Which screen uses what. It is worked out last, from the sites of the other points.
import { reachWithoutFrames } from '../facts/reach/frames.ts';
import type { Region } from '../facts/reach/reach.ts';
import { SiteIndex } from '../facts/reach/site-index.ts';
import type { Reading, Site } from '../facts/reading.ts';
import type { RequestFact } from '../facts/requests/request.ts';
import type { Routes } from '../facts/routes/routes.ts';
import { groupBy } from '../spec/grouping.ts';
import { callId, compareText } from '../spec/ids.ts';
import type { Route } from '../spec/types.ts';
import type { Extracted } from './extracted.ts';
import { factsById } from './routes.ts';
import type { Points } from './specification.ts';

const LINKED = ['calls', 'validation', 'roles', 'errors'] as const;

type Uses = NonNullable<Route['uses']>;

function changed<Finding>(extracted: Extracted<Finding>, change: (finding: Finding) => Finding): Extracted<Finding> {
  return { ...extracted, findings: extracted.findings.map((sited) => ({ ...sited, finding: change(sited.finding) })) };
}

/**
 * Where one site makes several calls, as in a shared hook or a factory: for each of them, the sets of further sites
 * that tell it from the others. A screen makes the call if it reaches all of one set.
 */
function tellingSites({ ev }: Reading, requests: readonly RequestFact[]): Map<string, Site[][]> {
  const telling = new Map<string, Site[][]>();
  const marksOf = ({ anchor, chain, pieces }: RequestFact): Site[] =>
    [...chain.slice(0, chain.indexOf(anchor)), ...pieces].filter((site) => site && !ev.origins.isLibrary(site));
  for (const [anchor, shared] of groupBy(requests, (request) => request.anchor)) {
    const byCall = groupBy(shared, callId);
    if (byCall.size < 2) continue;
    const common = shared.map(marksOf).reduce((kept, marks) => kept.filter((site) => marks.includes(site)));
    for (const [id, same] of byCall) {
      telling.set(
        `${anchor} ${id}`,
        same.map((request) => marksOf(request).filter((site) => !common.includes(site))),
      );
    }
  }
  return telling;
}

function usesByRoute(
  reading: Reading,
  { routes, reach }: Routes,
  requests: readonly RequestFact[],
  points: Points,
): Map<string, Uses> {
  const { tree } = reading.ev;
  const telling = tellingSites(reading, requests);
  const marks = new SiteIndex(
    tree,
    [...new Set([...telling.values()].flat(2))].map((site) => [site, site] as const),
  );
  const index = new SiteIndex(
    tree,
    LINKED.flatMap((point) =>
      points[point].findings.flatMap(({ finding: { id }, sites }) =>
        sites.map((site) => [site, { point, id, needs: telling.get(`${site} ${id}`) }] as const),
      ),
    ),
  );

  function usedIn(regions: readonly Region[]): Record<keyof Uses, Set<string>> {
    const found = {
      calls: new Set<string>(),
      validation: new Set<string>(),
      roles: new Set<string>(),
      errors: new Set<string>(),
    };
    const reached = new Set(marks.within(regions));
    for (const { point, id, needs } of index.within(regions)) {
      if (needs?.some((sites) => sites.every((site) => reached.has(site))) ?? true) found[point].add(id);
    }
    return found;
  }

  const uses = new Map<string, Uses>();
  const screens = [...factsById(routes)];
  const reachedByScreen = reachWithoutFrames(
    reading.ev,
    reach,
    screens.map(([, facts]) => facts.flatMap((fact) => fact.roots)),
    (regions) => usedIn(regions).calls.size,
  );
  for (const [at, [id]] of screens.entries()) {
    const gating = points.roles.findings.filter(({ finding }) => finding.gates.routes.includes(id));
    const found = usedIn(reachedByScreen[at]!);
    for (const { finding } of gating) found.roles.add(finding.id);
    uses.set(id, Object.fromEntries(LINKED.map((point) => [point, [...found[point]].sort(compareText)])) as Uses);
  }
  return uses;
}

/** Gives each route what it uses, and each call the screens that make it. */
export function withLinks(reading: Reading, routing: Routes, requests: readonly RequestFact[], points: Points): Points {
  const uses = usesByRoute(reading, routing, requests, points);
  const screens = groupBy(
    [...uses].flatMap(([route, { calls }]) => calls.map((call) => ({ route, call }))),
    ({ call }) => call,
  );
  return {
    ...points,
    routes: changed(points.routes, (route) => ({ ...route, uses: uses.get(route.id)! })),
    calls: changed(points.calls, (call) => {
      const made = screens.get(call.id)?.map(({ route }) => route);
      return made ? { ...call, screens: made.sort(compareText) } : call;
    }),
  };
}
