// A name for the part of the app that a state belongs to, for a state that is no field of anything named.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { COMMANDS } from '../../lexicon/state-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind } from '../../syntax/kinds.ts';
import type { EntityFacts } from '../entities/entities.ts';
import { PROPS } from '../entities/flows.ts';
import { nounOfKey, singular, wordsOf } from '../entities/names.ts';
import { requestsOf } from '../entities/place-names.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Part } from './parts.ts';
import { isInterfaceName, roleOfName } from './state-names.ts';
import { requestsIn } from './ties.ts';

/** Vue's `__name:"OrderCard"` and `{name:"OrderCard",props}`, Angular's `selectors:[["app-order-card"]]`. */
const componentName = tabled(({ tree, origins }, unit: number): string => {
  for (let node = origins.units.root(unit), after = origins.units.after(unit); node < after; node++) {
    if (tree.kind(node) !== Kind.Property) continue;
    const key = tree.text(node);
    const isName = key === '__name' || (key === 'name' && /^(?:props|components)$/.test(tree.text(tree.next(node))));
    if (isName && tree.kind(node + 1) === Kind.String && tree.text(node + 1) !== 'index') return tree.text(node + 1);
    if (key === 'selectors') return tree.text(node + 3).replace(/^[a-z]+-/, '');
  }
  return '';
});

/** The item that more than half are, or ''. */
function majority(items: readonly string[]): string {
  return [...groupBy(items, String)].find(([, same]) => same.length * 2 > items.length)?.[0] ?? '';
}

const segmentsOf = ({ path }: RequestFact): string[] =>
  path?.split('/').filter((segment) => /^[a-z][\w-]+$/i.test(segment) && !/^(?:api|rest|admin|v\d+)$/.test(segment)) ??
  [];

/** "order refund", where all the requests are for `/orders/{id}/refund`. */
function purposeOf(requests: readonly RequestFact[]): string {
  const paths = requests.map(segmentsOf).filter((segments) => segments.length);
  const resource = singular(wordsOf(majority(paths.map((segments) => segments[0]!))));
  const [last = '', another] = new Set(paths.map((segments) => segments.slice(1).at(-1)));
  return resource && !another ? `${resource} ${last}` : resource;
}

/** The segments of each message key in a statement, or of its start: `t("orders.status."+status)`. */
const messageKeysIn = tabled(({ tree, origins }, unit: number): readonly string[][] => {
  const keys: string[][] = [];
  for (let node = origins.units.root(unit), after = origins.units.after(unit); node < after; node++) {
    if (tree.kind(node) === Kind.String && /^[a-z]{4,}(?:\.[a-z][\w-]{2,})+\.?$/i.test(tree.text(node)))
      keys.push(tree.text(node).split('.'));
  }
  return keys;
});

const NO_TOPIC = /^(?:common|general|generic|labels?|buttons?|errors?|title|messages?)$/;

/** The word before the field's name in message keys: "order" for `orders.status.paid`. */
function keyedOwner(ev: Evaluator, units: readonly number[], field: string): string {
  const owners = units
    .flatMap((unit) => messageKeysIn(ev, unit))
    .map((key) => {
      const before = key.slice(
        0,
        Math.max(
          0,
          key.findIndex((segment) => wordsOf(segment)[0] === field),
        ),
      );
      return before
        .map(nounOfKey)
        .findLast((noun) => noun && !NO_TOPIC.test(noun) && !COMMANDS.has(noun) && !isInterfaceName(noun));
    });
  return majority(owners.filter((owner) => owner !== undefined));
}

/** The thing that is handed on together with the state, as in `({order,status})=>…`. */
function companionOf({ things }: EntityFacts, parts: readonly Part[]): string {
  const holders = new Set(parts.flatMap(({ mentions }) => mentions[0]?.place.owner?.self ?? []));
  const keys = [...holders].flatMap(({ names, members }) =>
    names?.includes(PROPS) ? [...members].map(({ key }) => key) : [],
  );
  const nouns = keys.map(nounOfKey).filter((noun) => things.has(noun));
  return nouns.length > 1 ? majority(nouns) : '';
}

/** The one of the app's things that the texts in some statements keep naming. */
function namedThing({ tree, origins }: Evaluator, { things }: EntityFacts, units: readonly number[]): string {
  const heads = new Set([...things.keys()].map((noun) => noun.split(' ')[0]!));
  const met: string[] = [];
  for (const unit of units) {
    for (let node = origins.units.root(unit), after = origins.units.after(unit); node < after; node++) {
      if (tree.kind(node) === Kind.String) met.push(...wordsOf(tree.text(node)).filter((word) => heads.has(word)));
    }
  }
  return met.length > 5 ? majority(met) : '';
}

export interface Context {
  readonly name: string;
  /** Whether it names the set or its owner, and not only the part of the app that uses it. */
  readonly isExact: boolean;
}

/** The requests that the values are read from, or else those made by the functions that set them. */
function requestsBehind({ tree }: Evaluator, parts: readonly Part[], requests: readonly RequestFact[]): RequestFact[] {
  const replied = parts.flatMap(({ place }) => (place ? requestsOf(place) : []));
  const setters = parts
    .flatMap((part) => part.mentions)
    .filter(({ how }) => how === 'set' || how === 'given')
    .map(({ site }) => site);
  return replied.length
    ? replied
    : requests.filter(({ anchor }) =>
        setters.some((site) => tree.contains(tree.enclosing(anchor, Kind.Function), site)),
      );
}

function trimmed(name: string): string {
  return wordsOf(name)
    .filter((word) => !/^(?:modal|dialog|drawer|view|page|component|content|accordion|header|manage|info)$/.test(word))
    .slice(0, 4)
    .join(' ');
}

export function contextOf(
  ev: Evaluator,
  entities: EntityFacts,
  parts: readonly Part[],
  field: string,
  requests: readonly RequestFact[],
): Context {
  const units = [...new Set(parts.map((part) => part.unit))];
  const components = parts.map((part) => trimmed(componentName(ev, part.unit))).filter(Boolean);
  const component = majority(components);
  const captioned = trimmed(parts.find((part) => part.declaration?.topic)?.declaration!.topic ?? '');
  const isLifecycle = roleOfName(ev, field) === 'lifecycle';
  const exact =
    [...components, captioned].find((name) => name.endsWith(` ${field}`)) ||
    (isLifecycle && companionOf(entities, parts)) ||
    (!component && keyedOwner(ev, units, field));
  if (exact) return { name: exact, isExact: true };
  // Messages are a weak hint, taken only for a set that the code writes out.
  const worded = parts.some((part) => part.declaration) ? units.flatMap((unit) => messageKeysIn(ev, unit)) : [];
  const topic = singular(wordsOf(majority(worded.map(([first]) => first!).filter((first) => !NO_TOPIC.test(first)))));
  const name =
    component ||
    purposeOf(requestsBehind(ev, parts, requests)) ||
    purposeOf(units.flatMap((unit) => requestsIn(ev, unit, requests))) ||
    (isLifecycle || roleOfName(ev, topic) ? topic : '') ||
    namedThing(ev, entities, units);
  return { name: trimmed(name), isExact: false };
}
