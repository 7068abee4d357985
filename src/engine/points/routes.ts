import { translationOf } from '../concepts/messages/catalogue.ts';
import type { Reading } from '../flow/reading.ts';
import type { RouteFact } from '../concepts/routes/route.ts';
import type { Routes } from '../concepts/routes/routes.ts';
import { groupBy } from '../spec/grouping.ts';
import { routeId } from '../spec/ids.ts';
import type { Evidence, Route } from '../spec/types.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

const RANKS = { screen: 0, parent: 1, layout: 2 } as const;

/** The facts of each route, the one that says most about it first. A layout alone is no route. */
export function factsById(facts: readonly RouteFact[]): Map<string, RouteFact[]> {
  const rank = (fact: RouteFact): number => RANKS[fact.role] * 2 + Number(fact.redirect !== undefined);
  const ranked = facts.toSorted((a, b) => rank(a) - rank(b) || b.parents.length - a.parents.length);
  return new Map([...groupBy(ranked, (fact) => routeId(fact.path))].filter(([, [first]]) => first!.role !== 'layout'));
}

function evidenceOf(reading: Reading, { site, place }: RouteFact, note?: string): Evidence {
  if (place === undefined) return reading.evidenceAt(site, note);
  return typeof place === 'string' ? { file: place } : reading.quote(place, note);
}

function routeFrom(reading: Reading, id: string, all: readonly RouteFact[]): Sited<Route> {
  const facts = all.filter((fact) => fact.role !== 'layout');
  const main = facts[0]!;
  const name = facts.find((fact) => fact.name)?.name;
  const written = facts.find((fact) => fact.title)?.title;
  const title = written && (translationOf(reading, written)?.text ?? written);
  const redirect =
    main.redirect ?? (main.role === 'parent' ? facts.find((fact) => fact.redirect)?.redirect : undefined);
  // A child's list of middleware takes the place of its parent's, as it does when a router merges their data.
  const labels = main.guards.flatMap((guard) => guard.label ?? []);
  const guards = [
    ...new Map(labels.map((label) => [label.startsWith('middleware: ') ? 'middleware' : label, label])).values(),
  ];
  const finding: Route = {
    id,
    path: main.path,
    parameters: [...main.parameters],
    ...(name && { name }),
    ...(title && { title }),
    ...(redirect && redirect !== main.path && { redirect }),
    ...(guards.length > 0 && { guards }),
    certainty: facts.every((fact) => fact.inferred) ? 'inferred' : 'derived',
    evidence: distinctEvidence([
      evidenceOf(reading, main),
      ...main.parents.toReversed().flatMap((site) => (site ? [reading.evidenceAt(site, 'its parent')] : [])),
      ...facts.slice(1, 3).map((fact) => evidenceOf(reading, fact, 'also declared here')),
    ]),
  };
  const sites = [...facts.map((fact) => fact.site), ...main.guards.flatMap((guard) => guard.sites)];
  return { finding, sites: [...new Set(sites)].filter(Boolean) };
}

/** A route's `sites` are its own nodes, then those of its guards, its parents' included. */
export function extractRoutes(reading: Reading, { routes, routing }: Routes): Extracted<Route> {
  const findings = [...factsById(routes)].map(([id, facts]) => routeFrom(reading, id, facts));
  if (!routing) return { findings };
  const { sites, ...settings } = routing;
  return { findings, sections: { routing: { ...settings, evidence: sites.map((site) => reading.evidenceAt(site)) } } };
}
