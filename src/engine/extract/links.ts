// Which screen uses what. It is worked out last, from the sites of the other points.
import { SiteIndex } from '../facts/reach/site-index.ts';
import type { Reading } from '../facts/reading.ts';
import type { Routes } from '../facts/routes/routes.ts';
import { groupBy } from '../spec/grouping.ts';
import { compareText } from '../spec/ids.ts';
import type { Route } from '../spec/types.ts';
import type { Extracted } from './extracted.ts';
import { factsById } from './routes.ts';
import type { Points } from './specification.ts';

const LINKED = ['calls', 'validation', 'roles', 'errors'] as const;

type Uses = NonNullable<Route['uses']>;

function changed<Finding>(extracted: Extracted<Finding>, change: (finding: Finding) => Finding): Extracted<Finding> {
  return { ...extracted, findings: extracted.findings.map((sited) => ({ ...sited, finding: change(sited.finding) })) };
}

function usesByRoute(reading: Reading, { routes, reach }: Routes, points: Points): Map<string, Uses> {
  const index = new SiteIndex(
    reading.ev.tree,
    LINKED.flatMap((point) =>
      points[point].findings.flatMap(({ finding, sites }) => {
        const item = { point, id: finding.id };
        return sites.map((site) => [site, item] as const);
      }),
    ),
  );
  const uses = new Map<string, Uses>();
  for (const [id, facts] of factsById(routes)) {
    const gating = points.roles.findings.filter(({ finding }) => finding.gates.routes.includes(id));
    const found = {
      calls: new Set<string>(),
      validation: new Set<string>(),
      errors: new Set<string>(),
      roles: new Set(gating.map(({ finding }) => finding.id)),
    };
    for (const region of reach.from(facts.flatMap((fact) => fact.roots)).keys()) {
      for (const item of index.within(region)) found[item.point].add(item.id);
    }
    uses.set(id, Object.fromEntries(LINKED.map((point) => [point, [...found[point]].sort(compareText)])) as Uses);
  }
  return uses;
}

/** Gives each route what it uses, and each call the screens that make it. */
export function withLinks(reading: Reading, routing: Routes, points: Points): Points {
  const uses = usesByRoute(reading, routing, points);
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
