// Gathers the mentions and declarations that speak of one set of values.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { IDENTITY_FIELD } from '../../models/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { EntityFacts } from '../entities/entities.ts';
import type { Place } from '../entities/place.ts';
import { nounsOf } from '../entities/place-names.ts';
import type { Thing } from '../entities/things.ts';
import type { Declaration } from './declarations.ts';
import type { Mention } from './mentions.ts';
import { isEveryday, phraseOf, roleOfName } from './state-names.ts';

/** What one place or one declaration shows. */
export interface Part {
  readonly values: readonly string[];
  /** The field, or else the best key that it is kept under. '' when no name survived. */
  readonly name: string;
  readonly phrase: string;
  /** The top-level statement that it stands in. */
  readonly unit: number;
  /** Whether it is a plain list or a table, whose words need not all be values. */
  readonly isLoose?: boolean;
  /** What it is a field of. */
  readonly noun: string;
  readonly thing?: Thing | undefined;
  readonly enumeration: number;
  readonly mentions: readonly Mention[];
  readonly declaration?: Declaration;
  readonly place?: Place;
}

export interface ValueSet {
  readonly parts: Part[];
  readonly values: Set<string>;
  readonly enumerations: Set<number>;
  readonly enums: Declaration[];
  readonly things: Set<Thing>;
  readonly byPhrase: Map<string, Part[]>;
}

const MOST_CANDIDATES = 60;

const bestName = (ev: Evaluator, names: readonly string[]): string =>
  names.find((name) => roleOfName(ev, name) === 'lifecycle') ??
  names.find((name) => roleOfName(ev, name)) ??
  names[0] ??
  '';

function partOfPlace(ev: Evaluator, entities: EntityFacts, place: Place, mentions: readonly Mention[]): Part {
  const field = [place, ...mentions.map((mention) => mention.place)].find((one) => one.kind === 'member');
  const owner = field?.owner?.self;
  const thing = owner && entities.thingAt.get(owner);
  const name = thing ? field.key : bestName(ev, [...(field ? [field.key] : []), ...(place.names ?? [])]);
  return {
    values: [...new Set(mentions.map((mention) => mention.text))],
    name,
    phrase: phraseOf(ev, name),
    unit: ev.origins.units.of(mentions[0]!.site),
    noun: thing?.noun ?? (owner && nounsOf(ev, owner)[0]) ?? '',
    thing,
    enumeration: mentions.find((mention) => mention.enumeration)?.enumeration ?? 0,
    mentions,
    place,
  };
}

function partOfDeclaration(ev: Evaluator, declaration: Declaration): Part {
  const { values, names, form, site } = declaration;
  const name = bestName(ev, names);
  return {
    values,
    name,
    phrase: phraseOf(ev, name),
    unit: ev.origins.units.of(site),
    isLoose: form === 'list',
    noun: '',
    enumeration: form === 'enum' ? site : 0,
    mentions: [],
    declaration,
  };
}

const isCompound = (value: string): boolean => /[ _-]|[a-z][A-Z]/.test(value);

/** How sure it is that a part belongs to a set: 0 when it does not. */
function affinity(ev: Evaluator, part: Part, set: ValueSet): number {
  if (part.enumeration && set.enumerations.has(part.enumeration)) return 100;
  const shared = part.values.filter((value) => set.values.has(value));
  const share = shared.length / part.values.length;
  const coverage = shared.length / set.values.size;
  // Two enums are two sets, unless one is a copy of the other.
  if (part.declaration?.form === 'enum' && set.enums.length)
    return set.enums.some((other) => other.values.join() === part.values.join()) ? 100 : 0;
  const telling = shared.filter((value) => !isEveryday(value)).length;
  const namesakes = set.byPhrase.get(part.phrase) ?? [];
  const isLifecycle = roleOfName(ev, part.name) === 'lifecycle';
  const isSpecific = part.phrase.includes(' ');
  // A table often has keys for other things too, and a list is often a mixture.
  if (part.isLoose) return (namesakes.length ? share >= 0.6 : telling > 1 && share >= 0.8) ? share + coverage : 0;
  if (part.noun && namesakes.some((other) => other.noun === part.noun)) {
    const isStray = part.values.length > 2 && share < 0.3;
    const isSameField = part.thing !== undefined && (isLifecycle || (isSpecific && part.values.length < 3));
    if (!isStray && (isSameField || share >= (isLifecycle ? 0.3 : 0.5))) return 50 + share + coverage;
  }
  if (part.thing && set.things.size && !set.things.has(part.thing) && shared.length < 4) return 0;
  if (isSpecific && namesakes.length && (shared.length || part.values.length === 1)) return 20 + share;
  if (share === 1 && coverage === 1 && shared.length > 1) return 10;
  const isBeside = namesakes.some(
    (other) => other.unit === part.unit && !(other.noun && part.noun && other.noun !== part.noun),
  );
  const isNear = isLifecycle && (isBeside ? shared.length > 0 || part.values.length === 1 : shared.some(isCompound));
  const fits = namesakes.length ? isNear || (telling > 0 && share >= 0.6) : telling > 1 && share >= 0.66;
  return fits ? share + coverage + Math.min(1, namesakes.length) : 0;
}

/** The keys of a table that a place is looked up in are a part of their own, since they are less sure. */
function partsOfPlace(ev: Evaluator, entities: EntityFacts, place: Place, mentions: readonly Mention[]): Part[] {
  const apart = groupBy(mentions, ({ how, site }) => (how === 'listed' ? site : 0));
  return [...apart].map(([table, same]) => ({
    ...partOfPlace(ev, entities, place, same),
    isLoose: table !== 0 && !same[0]!.enumeration,
  }));
}

function addTo(set: ValueSet, part: Part): void {
  set.parts.push(part);
  for (const value of part.values) set.values.add(value);
  if (part.enumeration) set.enumerations.add(part.enumeration);
  if (part.declaration?.form === 'enum') set.enums.push(part.declaration);
  if (part.thing) set.things.add(part.thing);
  if (part.phrase) {
    const namesakes = set.byPhrase.get(part.phrase) ?? [];
    namesakes.push(part);
    set.byPhrase.set(part.phrase, namesakes);
  }
}

/** What a part is looked up by, to find the sets that it may belong to. */
function keysOf(ev: Evaluator, { values, name, phrase, noun, unit, enumeration }: Part): string[] {
  const keys = enumeration ? [`#${enumeration}`, ...values] : [...values];
  if (!roleOfName(ev, name)) return keys;
  return [...keys, `${unit} ${phrase}`, ...(noun || phrase.includes(' ') ? [`${noun}.${phrase}`] : [])];
}

export function gatherSets(
  ev: Evaluator,
  entities: EntityFacts,
  mentions: readonly Mention[],
  declarations: readonly Declaration[],
): ValueSet[] {
  // One word under no telling name says nothing.
  const saysSomething = (same: readonly Mention[]): boolean =>
    same.some(({ text, enumeration, place }) => text !== same[0]!.text || enumeration || roleOfName(ev, place.key));
  const parts = [
    ...[...groupBy(mentions, (mention) => mention.place.self)]
      .filter(([, same]) => saysSomething(same))
      .flatMap(([place, same]) => partsOfPlace(ev, entities, place, same)),
    ...declarations.map((declaration) => partOfDeclaration(ev, declaration)),
  ]
    // A list with `id` in it is one of fields.
    .filter(({ values }) => !values.some((value) => IDENTITY_FIELD.test(value)))
    .map((part) => ({ part, text: `${part.values.toSorted(compareText).join()} ${part.noun} ${part.name}` }))
    .sort((a, b) => b.part.values.length - a.part.values.length || compareText(a.text, b.text));
  const sets: ValueSet[] = [];
  const byKey = new Map<string, Set<ValueSet>>();
  for (const { part } of parts) {
    const keys = keysOf(ev, part);
    let home: ValueSet | undefined;
    let most = 0;
    const candidates = new Set<ValueSet>();
    for (const key of keys) for (const set of byKey.get(key) ?? []) candidates.add(set);
    for (const set of candidates) {
      const fit = affinity(ev, part, set);
      if (fit > most) [home, most] = [set, fit];
    }
    if (!home)
      sets.push(
        (home = {
          parts: [],
          values: new Set(),
          enumerations: new Set(),
          enums: [],
          things: new Set(),
          byPhrase: new Map(),
        }),
      );
    addTo(home, part);
    for (const key of keys) {
      const known = byKey.get(key) ?? new Set();
      if (known.size < MOST_CANDIDATES) byKey.set(key, known.add(home));
    }
  }
  return sets;
}
