// Which screen uses what. It is worked out last, from the sites of the other points.
import type { Place } from '../flow/reach/current-route.ts';
import type { Region } from '../flow/reach/region.ts';
import { readScreens } from '../flow/reach/screens.ts';
import type { Reading, Site } from '../flow/reading.ts';
import type { RequestFact } from '../concepts/requests/request.ts';
import type { RouteFact } from '../concepts/routes/route.ts';
import type { Routes } from '../concepts/routes/routes.ts';
import { groupBy } from '../spec/grouping.ts';
import { callId, compareText, gapId } from '../spec/ids.ts';
import type { Route } from '../spec/types.ts';
import { changed } from './extracted.ts';
import { gapOf } from './ledger-gaps.ts';
import { factsById } from './routes.ts';
import type { Points } from './specification.ts';

const LINKED = ['calls', 'validation', 'roles', 'errors'] as const;

const FEWEST_WITH_BASE = 20;

type Uses = NonNullable<Route['uses']>;

type Reached = Uses & { gaps: string[] };

interface Link {
  readonly site: Site;
  readonly point: keyof Reached;
  readonly id: string;
  /** Sets of further sites, of which a screen must reach all of one. */
  readonly needs: Site[][] | undefined;
}

/**
 * Where one site makes several calls, as in a shared hook or a factory: for each of them, the sets of further sites
 * that tell it from the others. A screen makes the call if it reaches all of one set.
 */
function tellingSites({ ev }: Reading, requests: readonly RequestFact[]): Map<string, Site[][]> {
  const telling = new Map<string, Site[][]>();
  const byPiece = groupBy(
    requests.flatMap(({ pieces }) => pieces),
    (piece) => piece,
  );
  // A base such as `/api` is set up once, where no screen goes.
  const isOwn = (piece: Site): boolean => byPiece.get(piece)!.length < Math.max(FEWEST_WITH_BASE, requests.length / 4);
  const marksOf = ({ anchor, chain, pieces }: RequestFact): Site[] =>
    [...chain.slice(0, chain.indexOf(anchor)), ...pieces.filter(isOwn)].filter(
      (site) => site && !ev.origins.isLibrary(site),
    );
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

function placeOf(facts: readonly RouteFact[], parents: ReadonlySet<Site>): Place {
  const shown = facts.filter(({ roots }) => roots.length);
  if (shown.some(({ site, role }) => role !== 'screen' || parents.has(site))) return {};
  const names = shown.flatMap(({ name }) => name ?? []);
  const paths = new Set(shown.map(({ path, inferred }) => (inferred ? undefined : path)));
  return {
    names: names.length === shown.length ? names : undefined,
    path: paths.size === 1 ? [...paths][0] : undefined,
  };
}

function usesByRoute(
  reading: Reading,
  { routes, reach }: Routes,
  requests: readonly RequestFact[],
  points: Points,
): Map<string, Reached> {
  const telling = tellingSites(reading, requests);
  const found = LINKED.flatMap((point) =>
    points[point].findings.flatMap(({ finding: { id }, sites }) =>
      sites.map((site): Link => ({ site, point, id, needs: telling.get(`${site} ${id}`) })),
    ),
  );
  const open = reading.ev.ledger.all().flatMap((entry): Link[] => {
    const gap = gapOf(entry);
    return gap && typeof entry.at === 'number'
      ? [{ site: entry.at, point: 'gaps', id: gapId(gap), needs: undefined }]
      : [];
  });
  const links = groupBy([...found, ...open], (link) => link.site);

  function read(regions: readonly Region[]): Link[] {
    const reached = new Set<Site>();
    for (const { goals } of regions) if (goals) for (const site of goals) reached.add(site);
    const found: Link[] = [];
    for (const goal of reached) {
      for (const link of links.get(goal) ?? [])
        if (link.needs?.some((sites) => sites.every((site) => reached.has(site))) ?? true) found.push(link);
    }
    return found;
  }

  function callsIn({ goals = [] }: Region): string[] {
    const own = goals.flatMap((site) => links.get(site) ?? []);
    return own.filter(({ point, needs }) => point === 'calls' && !needs).map(({ id }) => id);
  }

  const layouts = routes.filter(({ site, role }) => site && role !== 'screen');
  const screens = [...factsById(routes), ...layouts.map((fact) => [`${fact.site}`, [fact]] as const)];
  const parents = new Set(routes.flatMap((fact) => fact.parents));
  const allNames = new Set(routes.map(({ name }) => name));
  const linksByScreen = readScreens(
    reading.ev,
    reach.towards([...links.keys(), ...[...telling.values()].flat(2)]),
    screens.map(([, facts]) => ({
      roots: facts.flatMap((fact) => fact.roots),
      place: { ...placeOf(facts, parents), allNames },
    })),
    { read, callsIn },
  );
  const gating = groupBy(
    points.roles.findings.flatMap(({ finding: { id, gates } }) => gates.routes.map((route) => ({ route, id }))),
    ({ route }) => route,
  );
  return new Map(
    screens.map(([route], at) => {
      const kinds = [...LINKED, 'gaps'];
      const found = Object.fromEntries(kinds.map((point) => [point, new Set<string>()]));
      for (const links of linksByScreen[at]!) for (const { point, id } of links) found[point]!.add(id);
      for (const { id } of gating.get(route) ?? []) found['roles']!.add(id);
      return [
        route,
        Object.fromEntries(kinds.map((point) => [point, [...found[point]!].sort(compareText)])) as Reached,
      ];
    }),
  );
}

export interface Linked {
  readonly points: Points;
  /** The ids of the calls that a layout's own code makes, by its route's site. */
  readonly callsOfLayout: (site: Site) => string[];
}

/** Gives each route what it uses, and each call the screens that make it. */
export function withLinks(reading: Reading, routing: Routes, requests: readonly RequestFact[], points: Points): Linked {
  const all = usesByRoute(reading, routing, requests, points);
  const uses = new Map([...all].filter(([key]) => key.startsWith('routes:')));
  const screens = groupBy(
    [...uses].flatMap(([route, { calls }]) => calls.map((call) => ({ route, call }))),
    ({ call }) => call,
  );
  const linked: Points = {
    ...points,
    routes: changed(points.routes, (route) => {
      const { gaps, ...used } = uses.get(route.id)!;
      return { ...route, uses: used, ...(gaps.length > 0 && { gaps }) };
    }),
    calls: changed(points.calls, (call) => {
      const made = screens.get(call.id)?.map(({ route }) => route);
      return made ? { ...call, screens: made.sort(compareText) } : call;
    }),
  };
  return { points: linked, callsOfLayout: (site) => all.get(`${site}`)?.calls ?? [] };
}
