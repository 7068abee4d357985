// The roles and permissions that the client knows, and what each one gates.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { ROLE_FLAG, USER_HOLDER } from '../../models/roles.ts';
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import type { Role } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, mentions as names } from '../../syntax/shapes.ts';
import type { Reading, Site } from '../reading.ts';
import type { RequestsWithin } from '../requests-within.ts';
import type { RequestFact } from '../requests/request.ts';
import type { RouteFact } from '../routes/route.ts';
import { checkedThroughHelpers, withFamilies } from './families.ts';
import { controlIn, decidedBy, requestsIn } from './gates.ts';
import { findMentions, type Mention } from './mentions.ts';

export interface RoleFact {
  readonly name: string;
  readonly kind: Role['kind'];
  /** Where the name is written, when that is not where it is tested. */
  readonly declared: Site;
  /** Where it is tested. Empty for a name that is only listed. */
  readonly tests: readonly Site[];
  readonly routes: readonly RouteFact[];
  readonly requests: readonly RequestFact[];
  readonly controls: readonly string[];
}

/** `user.isAdmin`. Where the app has a role of that meaning, the flag is a test of it. */
function flagMentions(ev: Evaluator, known: readonly Mention[]): Mention[] {
  const { tree, origins } = ev;
  return tree.texts
    .filter((text) => text.length < 20 && ROLE_FLAG.test(text))
    .flatMap((text) => {
      const word = ROLE_FLAG.exec(text)![1]!.replace('_', '').toLowerCase();
      const reads = tree
        .named(text, Kind.Member)
        .filter((read) => !origins.isLibrary(read) && !assignedTo(tree, read) && tree.kind(read - 1) !== Kind.Member);
      const ofUser = reads.filter((read) =>
        USER_HOLDER.test(nameOf(ev, tree.is(read + 1, Kind.Member, 'value') ? read + 2 : read + 1)),
      );
      const same = known.find(({ name }) => name.toLowerCase().replace(/^(?:\w+:|role_)|_|istrator$/g, '') === word);
      // A store's getter has a minified owner, but is worked out from the user.
      const isFromUser = (): boolean =>
        tree
          .named(text, Kind.Property)
          .some((entry) => /user|role/i.test(tree.source(definitionOf(ev, entry + 1)).slice(0, 200)));
      const sites = text.startsWith('is') && (ofUser.length || same || isFromUser()) ? reads : ofUser;
      return sites.map((site): Mention => ({
        name: same?.name ?? word,
        kind: same?.kind ?? 'role',
        written: same?.written ?? site,
        site,
      }));
    });
}

export function findRoles(reading: Reading, routes: readonly RouteFact[], within: RequestsWithin): RoleFact[] {
  const { ev } = reading;
  const { tree } = ev;
  const isChecker = (fn: Node): boolean =>
    tree.kind(fn) === Kind.Function &&
    tree.size(fn) < 600 &&
    ['permissions', 'scopes', 'privileges', 'roles', 'role'].some((word) => names(tree, fn, word));
  const named = withFamilies(ev, [...findMentions(ev), ...checkedThroughHelpers(ev, isChecker)]);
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

  return [...groupBy([...named, ...flagMentions(ev, named)], ({ name }) => name)].map(([name, all]) => {
    const tests = uniqueBy(
      all.filter((mention) => !mention.isListed),
      ({ site }) => site,
    ).map(({ site }) => site);
    const decided = tests.map((site) => decidedBy(ev, site));
    const gated = [...new Set(decided.flatMap((one) => one.gated))];
    return {
      name,
      kind: all.some(({ kind }) => kind === 'role') ? 'role' : 'permission',
      declared: all[0]!.written,
      tests,
      routes: [...new Set(decided.flatMap(({ places }) => places.flatMap(guarded)))],
      requests: [...new Set(gated.flatMap((node) => requestsIn(ev, within, node)))],
      // What a route's wrapper gates is the route.
      controls: [
        ...new Set(gated.filter((node) => !guards.has(node)).flatMap((node) => controlIn(reading, node) ?? [])),
      ],
    };
  });
}
