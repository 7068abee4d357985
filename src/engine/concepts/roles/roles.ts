// The roles and permissions that the client knows, and what each one gates.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Role } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument } from '../../syntax/shapes.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import type { RouteFact } from '../routes/route.ts';
import { controlIn, decidedBy, requestsIn } from './gates.ts';
import { findMentions } from './mentions.ts';

export interface RoleFact {
  readonly name: string;
  readonly kind: Role['kind'];
  /** Where the name is written, when that is not where it is tested. */
  readonly declared: Site;
  /** Where it is tested. Empty for a name that is only listed. */
  readonly tests: readonly Site[];
  /** Every place that the outcome of a test reaches. */
  readonly places: readonly Site[];
  readonly routes: readonly RouteFact[];
  readonly requests: readonly RequestFact[];
  readonly controls: readonly string[];
}

export function findRoles(reading: Reading, routes: readonly RouteFact[], within: RequestsWithin): RoleFact[] {
  const { ev } = reading;
  const { tree } = ev;

  // A wrapper's test is in its props, or in the code of its component.
  const withCode = (site: Node): Node[] =>
    behaviourAt(ev, site) === 'element' ? [site, definitionOf(ev, argument(tree, site, 0))] : [site];
  const guards = groupBy(
    routes.flatMap((route) =>
      route.guards.flatMap((guard) => guard.sites.flatMap(withCode).map((site) => ({ route, site }))),
    ),
    ({ site }) => site,
  );
  const guarded = (place: Node): RouteFact[] => {
    const found: RouteFact[] = [];
    for (let node = place; node; node = tree.parent(node)) {
      // A wrapper's site is the whole element, but only its own props are its test.
      if (tree.is(node, Kind.Property, 'children')) break;
      found.push(...(guards.get(node) ?? []).map(({ route }) => route));
    }
    return found;
  };

  return [...groupBy(findMentions(ev), ({ name }) => name)].map(([name, all]) => {
    const tests = [...new Set(all.filter((mention) => !mention.isListed).map(({ site }) => site))];
    const decided = tests.map((site) => decidedBy(ev, site));
    const gated = [...new Set(decided.flatMap((one) => one.gated))];
    return {
      name,
      kind: all.some(({ kind }) => kind === 'role') ? 'role' : 'permission',
      declared: all[0]!.written,
      tests,
      places: [...new Set(decided.flatMap(({ places }) => places))],
      routes: [...new Set(decided.flatMap(({ places }) => places.flatMap(guarded)))],
      requests: [...new Set(gated.flatMap((node) => requestsIn(ev, within, node)))],
      // What a route's wrapper gates is the route.
      controls: [
        ...new Set(gated.filter((node) => !guards.has(node)).flatMap((node) => controlIn(reading, node) ?? [])),
      ],
    };
  });
}
