// The app's business things.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { compareText } from '../../spec/ids.ts';
import type { Reply } from '../replies/replies.ts';
import type { RequestFact } from '../requests/request.ts';
import { isDefinition, isInterface, isServed } from './business.ts';
import { Catalogue } from './catalogue.ts';
import { findPlaces } from './flows.ts';
import { fullName } from './full-names.ts';
import { ownersOf } from './names.ts';
import { groupByName } from './namesakes.ts';
import { resourceOfRequest } from './place-names.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';
import { Resources } from './resources.ts';
import { areNamedByServer } from './server-names.ts';
import { findSightings, type Sighting } from './sightings.ts';
import { largestFirst, type FieldIndex, type Thing } from './things.ts';

export interface Whereabouts {
  readonly places: Places;
  readonly thingAt: ReadonlyMap<Place, Thing>;
}

/** Hands something large to its one reader, and so lets it be collected when that reader is done. */
class Once<Held> {
  constructor(private held: Held | undefined) {}

  take(): Held {
    const { held } = this;
    if (!held) throw new Error('It was already taken.');
    this.held = undefined;
    return held;
  }
}

export interface Holding {
  readonly thing: Thing;
  readonly many: boolean;
}

export interface EntityFacts {
  readonly things: ReadonlyMap<string, Thing>;
  readonly index: FieldIndex;
  /** For each thing, the things that its fields were seen to hold. */
  readonly holdings: ReadonlyMap<Thing, ReadonlyMap<string, Holding>>;
  readonly whereabouts: Once<Whereabouts>;
  /** The thing that each part of a reply is. */
  readonly thingOf: ReadonlyMap<string, Thing>;
  /** The things that each request sends, receives or acts on. */
  readonly carried: readonly { readonly request: RequestFact; readonly thing: Thing }[];
}

function standing(thing: Thing, resources: ReadonlySet<string>): number {
  const seen = thing.sightings.reduce(
    (sum, one) => sum + Math.min(one.names.length, 30) * (isServed(one) ? 3 : one.from === 'literal' ? 0.2 : 1),
    0,
  );
  return seen * (resources.has(thing.noun) ? 4 : 1);
}

function holdingsOf({ sightings }: Thing, thingAt: Whereabouts['thingAt']): Map<string, Holding> {
  const holdings = new Map<string, Holding>();
  for (const { key, self } of sightings.flatMap(({ place }) => [...(place?.members ?? [])])) {
    const [one, listed] = [thingAt.get(self), self.element && thingAt.get(self.element.self)];
    if (listed && !holdings.get(key)?.many) holdings.set(key, { thing: listed, many: true });
    else if (one && !holdings.has(key)) holdings.set(key, { thing: one, many: false });
  }
  return holdings;
}

export function findEntities(ev: Evaluator, requests: readonly RequestFact[], replies: readonly Reply[]): EntityFacts {
  const places = findPlaces(ev, requests);
  const resources = new Resources(ev, requests);
  // The replies of many resources meet in a wrapper, where their fields are mixed.
  const isMixed = (one: Sighting): boolean =>
    !isServed(one) &&
    one.place?.root.kind === 'reply' &&
    one.nouns.filter((noun) => resources.kept.has(noun)).length > 3;
  const sightings = findSightings(places, requests, replies)
    .filter((one) => !isMixed(one))
    .filter((one) => isServed(one) || !(isInterface(one.names) || isDefinition(one.names)));
  for (const { isDeclared, nouns } of sightings) if (isDeclared) resources.kept.add(nouns[0]!);
  const nounOf = (sighting: Sighting): string =>
    resources.nounOf(sighting) ||
    (sighting.from === 'reads' && areNamedByServer(ev.tree, sighting.names)
      ? resources.namedAround(sighting.site)
      : '');
  const named = groupByName(sightings, nounOf)
    .filter((thing) => thing.sightings.length)
    .map((thing) => ({ thing, rank: standing(thing, resources.kept) }))
    .sort((a, b) => b.rank - a.rank || compareText(a.thing.noun, b.thing.noun));

  const catalogue = new Catalogue(ev, resources);
  const unplaced = named.flatMap(({ thing }) => (catalogue.offer(thing) ? [] : catalogue.remainsOf(thing)));
  const loose = [...unplaced, ...sightings.filter((sighting) => !nounOf(sighting))];
  for (const sighting of largestFirst(loose.filter(({ names }) => names.length > 1)))
    catalogue.attach(sighting, nounOf(sighting));

  const { things, index, thingAt } = catalogue;
  const taken = new Set(things.keys());
  for (const thing of things.values()) {
    const noun = fullName(thing, thingAt);
    if (!taken.has(noun)) thing.noun = noun;
    taken.add(noun);
  }
  const carried = [
    ...[...things.values()].flatMap((thing) =>
      thing.sightings.flatMap((sighting) => sighting.requests.map((request) => ({ request, thing }))),
    ),
    ...requests.flatMap((request) => {
      // `/users/{id}/role` acts on a user.
      const nouns = [resourceOfRequest(ev, request)?.noun, ...ownersOf(request)];
      const thing = nouns.map((noun) => things.get(noun ?? '')).find(Boolean);
      return thing ? { request, thing } : [];
    }),
  ];
  const holdings = new Map([...things.values()].map((thing) => [thing, holdingsOf(thing, thingAt)]));
  for (const sighting of sightings) sighting.place = undefined;
  const thingOf = new Map(
    [...things.values()].flatMap((thing) =>
      thing.sightings.flatMap(({ shape }) => (shape ? [[shape.identity, thing] as const] : [])),
    ),
  );
  return { things, index, thingOf, holdings, carried, whereabouts: new Once({ places, thingAt }) };
}
