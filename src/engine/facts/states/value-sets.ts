// Gathers the mentions and declarations that speak of one set of values.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { EntityFacts } from '../entities/entities.ts';
import type { Place } from '../entities/place.ts';
import { nounsOf } from '../entities/sightings.ts';
import type { Thing } from '../entities/things.ts';
import type { Declaration } from './declarations.ts';
import type { Mention } from './mentions.ts';
import { phraseOf, roleOfName } from './state-names.ts';

/** What one place or one declaration shows. */
export interface Part {
  readonly values: readonly string[];
  /** The field, or else the best key that it is kept under. '' when no name survived. */
  readonly name: string;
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
}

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
    noun: thing?.noun ?? (owner && nounsOf(ev, owner)[0]) ?? '',
    thing,
    enumeration: mentions.find((mention) => mention.enumeration)?.enumeration ?? 0,
    mentions,
    place,
  };
}

function partOfDeclaration(ev: Evaluator, declaration: Declaration): Part {
  const { values, names, enumeration } = declaration;
  return { values, name: bestName(ev, names), noun: '', enumeration, mentions: [], declaration };
}

/** Words that most lifecycles have, so that sharing them says little. */
const EVERYDAY = /^(?:error|success|loading|idle|pending|failed|active|none|default|all|unknown|other|custom|ok)$/i;

/** How sure it is that a part belongs to a set: 0 when it does not. */
function affinity(ev: Evaluator, part: Part, set: ValueSet): number {
  if (part.enumeration && set.parts.some((other) => other.enumeration === part.enumeration)) return 100;
  const shared = part.values.filter((value) => set.values.has(value));
  const phrase = phraseOf(ev, part.name);
  const namesakes = phrase ? set.parts.filter((other) => phraseOf(ev, other.name) === phrase) : [];
  const share = shared.length / part.values.length;
  if (part.noun && namesakes.some((other) => other.noun === part.noun) && (shared.length || part.thing))
    return 50 + share;
  const isOthers = part.thing && set.parts.some((other) => other.thing);
  if (isOthers && !set.parts.some((other) => other.thing === part.thing) && shared.length < 4) return 0;
  const telling = shared.filter((value) => !EVERYDAY.test(value)).length;
  const coverage = shared.length / set.values.size;
  if (phrase.includes(' ') && namesakes.length && shared.length) return 20 + share;
  if (share === 1 && coverage === 1 && shared.length > 1) return 10;
  const fits = namesakes.length ? telling > 0 && share >= 0.5 : telling > 1 && share >= 0.66;
  return fits ? share + coverage + Math.min(1, namesakes.length) : 0;
}

export function gatherSets(
  ev: Evaluator,
  entities: EntityFacts,
  mentions: readonly Mention[],
  declarations: readonly Declaration[],
): ValueSet[] {
  const parts = [
    ...[...groupBy(mentions, (mention) => mention.place.self)].map(([place, same]) =>
      partOfPlace(ev, entities, place, same),
    ),
    ...declarations.map((declaration) => partOfDeclaration(ev, declaration)),
  ]
    .map((part) => ({ part, text: `${part.values.toSorted(compareText).join()} ${part.noun} ${part.name}` }))
    .sort((a, b) => b.part.values.length - a.part.values.length || compareText(a.text, b.text));
  const sets: ValueSet[] = [];
  const byKey = new Map<string, Set<ValueSet>>();
  for (const { part } of parts) {
    const keys = [...part.values, ...(part.thing ? [`${part.noun}.${part.name}`] : [])];
    if (part.enumeration) keys.push(`#${part.enumeration}`);
    let home: ValueSet | undefined;
    let most = 0;
    for (const set of new Set(keys.flatMap((key) => [...(byKey.get(key) ?? [])]))) {
      const fit = affinity(ev, part, set);
      if (fit > most) [home, most] = [set, fit];
    }
    // One word under no telling name can join a set, but is no start of one.
    if (!home && part.values.length < 2 && !(part.noun && roleOfName(ev, part.name))) continue;
    if (!home) sets.push((home = { parts: [], values: new Set() }));
    home.parts.push(part);
    for (const value of part.values) home.values.add(value);
    for (const key of keys) byKey.set(key, (byKey.get(key) ?? new Set()).add(home));
  }
  return sets;
}
