// The app's status-like fields and enumerations.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { StateSet } from '../../spec/types.ts';
import type { EntityFacts } from '../entities/entities.ts';
import type { Thing } from '../entities/things.ts';
import type { Site } from '../reading.ts';
import type { RequestsWithin } from '../requests-within.ts';
import type { RequestFact } from '../requests/request.ts';
import { MOST_VALUES } from './constants.ts';
import { contextOf, requestsIn, speaksToUser } from './context.ts';
import { findDeclarations } from './declarations.ts';
import { findMentions } from './mentions.ts';
import { areOpposites, isInterfaceName, lifecycleCount, phraseOf, roleOfName } from './state-names.ts';
import { findTransitions, type TransitionFact } from './transitions.ts';
import { kindOf, type Naming } from './verdict.ts';
import { gatherSets, type Part } from './value-sets.ts';

export interface StateFact {
  /** In lower-case words, such as "order status". */
  readonly phrase: string;
  /** Whether the code itself says whose state it is. */
  readonly isOwned: boolean;
  readonly kind: StateSet['kind'];
  readonly thing: Thing | undefined;
  readonly field: string | undefined;
  readonly values: readonly string[];
  readonly parts: readonly Part[];
  readonly sites: readonly Site[];
  readonly transitions: readonly TransitionFact[];
}

const WIDESPREAD_UNITS = 8;
const NAMELESS = /^(?:status|state|stage|phase|step|outcome|progress|kind|type|mode)$/;

function commonest<Item>(
  parts: readonly Part[],
  itemOf: (part: Part) => Item,
  textOf: (item: Item) => string,
): Item | undefined {
  const weightOf = (same: readonly Part[]): number => same.reduce((sum, part) => sum + part.values.length ** 2, 0);
  return [...groupBy(parts, itemOf)]
    .filter(([item]) => item)
    .sort(([a, ofA], [b, ofB]) => weightOf(ofB) - weightOf(ofA) || compareText(textOf(a), textOf(b)))[0]?.[0];
}

function namingOf(ev: Evaluator, entities: EntityFacts, parts: readonly Part[]): Naming {
  // A name that only one value in ten goes by is not the name of them all.
  const covered = (same: readonly Part[]): number => new Set(same.flatMap((part) => part.values)).size;
  const byName = groupBy(
    parts.filter((part) => roleOfName(ev, part.name)),
    (part) => part.phrase,
  );
  const size = covered(parts);
  const all = [...byName.values()]
    .filter((same) => covered(same) * 5 >= size || (size < 8 && same.some((part) => part.enumeration)))
    .flat();
  const telling = all.some((part) => !part.isLoose) ? all.filter((part) => !part.isLoose) : all;
  const candidates = telling.length ? telling : parts;
  // One stray test must not give a whole set to a thing.
  const largest = Math.max(...candidates.map((part) => (part.place ? part.values.length : 0)));
  const owned = [...groupBy(candidates, (part) => part.thing).values()].filter((same) => covered(same) * 3 >= largest);
  const thing = commonest(
    owned.flat(),
    (part) => part.thing,
    (one) => one?.noun ?? '',
  );
  const own = thing ? candidates.filter((part) => part.thing === thing) : candidates;
  const name = commonest(own, (part) => part.name, String) ?? '';
  const named = own.filter((part) => part.name === name);
  const noun = thing?.noun ?? commonest(named, (part) => part.noun, String) ?? '';
  // `orderStatus`, or `order.status` where that one order was not recognised.
  const [, stem = noun, last = name] = /^(.+) (\w+)$/.exec(phraseOf(ev, name)) ?? [];
  const namesake = thing ? undefined : entities.things.get(stem);
  if (namesake?.counts.has(last) && roleOfName(ev, last))
    return { thing: namesake, name: last, noun: stem, isField: true };
  // A form's control is for the one thing that has such a field.
  const isControl =
    !thing && !noun && named.some((part) => part.declaration?.form === 'options') && roleOfName(ev, name);
  const owners = isControl ? [...entities.things.values()].filter((one) => one.counts.has(name)) : [];
  if (owners.length === 1) return { thing: owners[0], name, noun: owners[0]!.noun, isField: true };
  return { thing, name, noun, isField: named.some((part) => part.place?.kind === 'member') };
}

/** In the order that the code declares them, where it does. A table's keys count only if most of them fit. */
function valuesOf(parts: readonly Part[]): string[] {
  const sure = new Set(parts.flatMap((part) => (part.isLoose ? [] : part.values)));
  const isLively = lifecycleCount([...sure]) * 2 > sure.size;
  const believed = ({ isLoose, declaration, values }: Part): readonly string[] => {
    const backed = values.filter((value) => sure.has(value) || lifecycleCount([value]));
    const fits = backed.length >= values.length * (isLively ? 0.75 : 0.5);
    return !isLoose || !sure.size || declaration || fits
      ? values
      : backed.filter((value) => sure.has(value) || !/[a-z][A-Z]/.test(value));
  };
  const values = new Set(parts.flatMap(believed));
  const declared = parts.find((part) => part.declaration && part.values.length * 2 > values.size)?.values ?? [];
  // An enum is complete, so a word beside it belongs to something that shares a variable with it.
  const closed = parts.find((part) => part.declaration?.form === 'enum' && part.values.length >= values.size * 0.6);
  const all = closed
    ? [...closed.values]
    : [...new Set([...declared.filter((value) => values.has(value)), ...[...values].sort(compareText)])];
  // A filter offers "all" beside the real values.
  return lifecycleCount(all) > 1 ? all.filter((value) => value !== 'all') : all;
}

/** An enumeration that nothing writes out has only the values that are met under its own name. */
function valuesUnder(ev: Evaluator, name: string, parts: readonly Part[], values: string[]): string[] {
  const isEnumeration = roleOfName(ev, name) === 'enumeration' || (roleOfName(ev, name) && !lifecycleCount(values));
  if (!isEnumeration || parts.some((part) => part.declaration || part.isLoose)) return values;
  const own = new Set(parts.flatMap((part) => (part.phrase === phraseOf(ev, name) ? part.values : [])));
  const isMixed =
    own.size * 2 < values.length ||
    parts.some((part) => part.phrase && part.phrase !== phraseOf(ev, name) && part.place?.kind === 'member');
  return own.size > 1 && isMixed ? values.filter((value) => own.has(value)) : values;
}

/** Whether most values are met in a reply, beside a request or on a screen. Those of a library's machine are not. */
function isTiedToApp(
  ev: Evaluator,
  parts: readonly Part[],
  values: readonly string[],
  requests: readonly RequestFact[],
): boolean {
  const isTied = (unit: number): boolean => speaksToUser(ev, unit) || requestsIn(ev, unit, requests).length > 0;
  // A library keeps its machine to itself, where an app's enum is used all over.
  const isWidespread = new Set(parts.map((part) => part.unit)).size >= WIDESPREAD_UNITS;
  if (isWidespread && parts.some((part) => part.declaration?.form === 'enum')) return true;
  const met = parts.flatMap(({ unit, declaration, mentions, place, values: own }) => {
    if (declaration) return declaration.form === 'options' || isTied(unit) ? own : [];
    if (place?.root.self.kind === 'reply') return own;
    return mentions.filter(({ site }) => isTied(ev.origins.units.of(site))).map(({ text }) => text);
  });
  return new Set(met).size * 2 > values.length;
}

function stateOf(
  ev: Evaluator,
  entities: EntityFacts,
  parts: readonly Part[],
  requests: readonly RequestFact[],
  within: RequestsWithin,
): StateFact | undefined {
  const isUsed = parts.length > 1 || !parts[0]!.declaration || roleOfName(ev, parts[0]!.name);
  const gathered = isUsed ? valuesOf(parts) : [];
  if (gathered.length < 2 || gathered.length > MOST_VALUES) return undefined;
  const naming = namingOf(ev, entities, parts);
  const values = valuesUnder(ev, naming.name, parts, gathered);
  const kind = kindOf(ev, parts, values, naming);
  if (!kind) return undefined;
  const { thing, name, isField } = naming;
  if (!thing && !isTiedToApp(ev, parts, values, requests)) return undefined;
  const isTelling = thing !== undefined || roleOfName(ev, name) !== undefined;
  const sites = parts.flatMap((part) => part.declaration?.site ?? part.mentions.map((mention) => mention.site));
  const own = isTelling ? phraseOf(ev, name) : kind === 'lifecycle' ? 'status' : 'kind';
  const isWhole = !thing && own.includes(' ') && !/^(?:target|last) /.test(own);
  const context = isWhole || naming.noun ? '' : contextOf(ev, parts, requests);
  if (isInterfaceName(context)) return undefined;
  const words = isWhole ? own : !isTelling && roleOfName(ev, context) ? context : `${naming.noun || context} ${own}`;
  // The status of nobody knows what is of no use to a rewrite.
  if (NAMELESS.test(words.trim())) return undefined;
  const phrase = [...new Set(words.trim().split(' ').reverse())].reverse().join(' ');
  const field = isField && isTelling ? name : undefined;
  const state = { phrase, isOwned: naming.noun !== '' || isWhole, kind, thing, field, values, parts, sites };
  return { ...state, transitions: kind === 'lifecycle' ? findTransitions(ev, state, requests, within) : [] };
}

/** A few of another lifecycle's values, such as those that end it, with little to show that they are a set. */
function isFragmentOf({ kind, thing, values, parts }: StateFact, whole: StateFact): boolean {
  return (
    kind === 'lifecycle' &&
    whole.kind === 'lifecycle' &&
    values.length < whole.values.length &&
    values.every((value) => whole.values.includes(value)) &&
    !parts.some(({ declaration }) => declaration && declaration.form !== 'list') &&
    (!thing || parts.length < 3 || values.length < 3) &&
    !areOpposites(values)
  );
}

export function findStates(
  ev: Evaluator,
  entities: EntityFacts,
  requests: readonly RequestFact[],
  within: RequestsWithin,
): StateFact[] {
  const sets = gatherSets(ev, entities, findMentions(entities.places), findDeclarations(ev));
  const states = sets.flatMap((set) => stateOf(ev, entities, set.parts, requests, within) ?? []);
  const support = ({ parts, thing }: StateFact): number => parts.filter((part) => part.thing === thing).length;
  const joined = [
    ...groupBy(states, (state) => (state.thing || state.phrase.includes(' ') ? state.phrase : state)).values(),
  ].map((same) => {
    const [main, ...others] = same.toSorted(
      (a, b) => Number(!a.thing) - Number(!b.thing) || support(b) - support(a) || b.values.length - a.values.length,
    ) as [StateFact, ...StateFact[]];
    // One name has one set. Others under it are fragments of that set, or of something mistaken for its owner.
    const fragments = others.filter(
      ({ values }) => values.filter((value) => main.values.includes(value)).length * 2 > values.length,
    );
    const parts = [main, ...fragments].flatMap((state) => state.parts);
    const whole = fragments.length ? stateOf(ev, entities, parts, requests, within) : undefined;
    return whole?.phrase === main.phrase ? whole : main;
  });
  return joined.filter((state) => !joined.some((other) => isFragmentOf(state, other)));
}
