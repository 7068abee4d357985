// The app's business things.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { compareText } from '../../spec/ids.ts';
import type { FieldFact } from '../fields.ts';
import type { RequestFact } from '../requests/request.ts';
import { isBusinessThing, isDefinition, isInterface, isServed, isSettings } from './business.ts';
import { findPlaces } from './flows.ts';
import { isDependent, nounOfKey, ownersOf } from './names.ts';
import { resourceOfRequest } from './place-names.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';
import { fieldsOfPlace, findSightings, type Sighting } from './sightings.ts';
import { FieldIndex, groupByName, largestFirst, type Thing, weightOfAll } from './things.ts';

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
  /** The things that each request sends, receives or acts on. */
  readonly carried: readonly { readonly request: RequestFact; readonly thing: Thing }[];
  /** What is read from the top of each reply. */
  readonly replies: readonly { readonly request: RequestFact; readonly fields: readonly FieldFact[] }[];
}

/** The nouns of the things that the server keeps: those that can be fetched, or that a path shows to be many. */
function resourcesOf(ev: Evaluator, requests: readonly RequestFact[]): Set<string> {
  return new Set(
    requests.flatMap((request) => {
      const resource = request.origin ? undefined : resourceOfRequest(ev, request);
      const isFetched = (request.method === 'GET' || request.operation?.type === 'query') && !resource?.isAction;
      return resource && (resource.isCollection || isFetched) ? resource.noun : [];
    }),
  );
}

/** The plural segments of the paths that the app writes anywhere: of its screens, and of requests that we missed. */
function mentionedNouns({ tree, origins }: Evaluator): Set<string> {
  const paths = tree.texts.filter((text) => text.startsWith('/') && text.length < 60 && /^(?:\/[\w:-]*)+$/.test(text));
  return new Set(
    paths
      .filter((path) => tree.named(path).some((node) => origins.of(node) === 'app'))
      .flatMap((path) => path.split('/').filter((segment) => /^[a-z][\w-]+[^s]s$/.test(segment)))
      .map((segment) => nounOfKey(segment)),
  );
}

class Catalogue {
  readonly things = new Map<string, Thing>();
  readonly index = new FieldIndex();
  readonly thingAt = new Map<Place, Thing>();

  private readonly mentioned: ReadonlySet<string>;

  constructor(
    private readonly ev: Evaluator,
    private readonly resources: ReadonlySet<string>,
  ) {
    this.mentioned = mentionedNouns(ev);
  }

  /** Takes a named thing as new or as one already known. False when it is no business thing, or its name is taken. */
  offer(thing: Thing): boolean {
    const { sightings } = thing;
    if (thing.counts.size < 3) return false;
    const { origins } = this.ev;
    const owners = sightings.flatMap(
      ({ place }) => (place?.kind === 'member' && this.thingAt.get(place.owner!.self)) || [],
    );
    const [owner] = owners;
    const isResource = this.resources.has(thing.noun);
    const own = sightings.filter(({ site }) => origins.of(site) === 'app');
    const spread = new Set(own.map(({ site }) => origins.units.of(site))).size;
    const isMentioned = this.mentioned.has(thing.noun);
    if (!isBusinessThing(thing, { isResource, isMentioned, isPartOfThing: Boolean(owner), spread })) return false;
    // "Meta" or "config" says nothing without whose it is.
    if (isDependent(thing.noun) && !isResource && !/^(?:settings|preferences)$/.test(thing.noun)) {
      if (!owner || owners.filter((one) => one === owner).length * 3 < sightings.length) return false;
      thing.noun = `${owner.noun} ${thing.noun}`;
    }
    const { fields, noun } = thing;
    const twin = this.twinOf(thing, fields);
    if (!twin && this.things.has(noun)) return false;
    if (twin) for (const sighting of sightings) twin.add(sighting);
    else this.things.set(noun, thing);
    if (!twin || twin.noun === noun) this.index.add(twin ?? thing, fields);
    for (const { place } of sightings) if (place) this.thingAt.set(place, twin ?? thing);
    return true;
  }

  attach(sighting: Sighting, noun: string): void {
    const { names, from, place, requests } = sighting;
    const namesake = this.things.get(noun);
    const shared = names.filter((name) => namesake?.counts.has(name)).length;
    const fitsName = namesake?.recognises(names) && shared * (from === 'literal' ? 2 : 6) >= names.length;
    // What the code calls something else must be nearly all the same.
    const share = from === 'reply' || from === 'columns' ? 0.5 : noun && !namesake ? 0.8 : 0.7;
    const owner = this.index.owner(names, share, 1.9) ?? (fitsName ? namesake : undefined);
    owner?.add(sighting);
    const called = noun || (requests[0] && resourceOfRequest(this.ev, requests[0])?.noun);
    if (owner && place && (!called || called.endsWith(owner.noun) || names.length > 5)) this.thingAt.set(place, owner);
  }

  private twinOf(thing: Thing, fields: readonly string[]): Thing | undefined {
    const { noun } = thing;
    const kin = [...this.things.values()].filter(
      (other) => other.noun === noun || other.noun.endsWith(` ${noun}`) || noun.endsWith(` ${other.noun}`),
    );
    const alike = kin.find((other) => {
      const smaller = Math.min(weightOfAll(fields), weightOfAll(other.counts.keys()));
      return other.shared(fields) >= Math.max(0.9, smaller * (other.noun === noun ? 0.3 : 0.5));
    });
    // What has its own path and replies is its own thing, unless it has hardly a field of its own.
    const standsAlone = this.resources.has(noun) && thing.sightings.length > 3;
    return alike ?? this.index.owner(fields, standsAlone ? 0.85 : 0.6, 2.2);
  }
}

/** The first noun, or "order" where the same thing is also called "merged order". */
function plainest([first = '', ...others]: readonly string[]): string {
  return others.find((other) => first.replace(/^\w+ed /, '') === other) ?? first;
}

function standing(thing: Thing, resources: ReadonlySet<string>): number {
  const seen = thing.sightings.reduce(
    (sum, one) => sum + Math.min(one.names.length, 30) * (isServed(one) ? 3 : one.from === 'literal' ? 0.2 : 1),
    0,
  );
  return seen * (resources.has(thing.noun) ? 4 : 1);
}

function repliesIn({ ev, all }: Places): EntityFacts['replies'] {
  return all
    .filter((place) => place.requests?.length === 1 && place.self === place)
    .map((place) => ({ request: place.requests![0]!, fields: [...(fieldsOfPlace(ev, place)?.values() ?? [])] }));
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

export function findEntities(ev: Evaluator, requests: readonly RequestFact[]): EntityFacts {
  const places = findPlaces(ev, requests);
  const resources = resourcesOf(ev, requests);
  // The replies of many resources meet in a wrapper, where their fields are mixed.
  const isMixed = (one: Sighting): boolean =>
    !isServed(one) && one.place?.root.kind === 'reply' && one.nouns.filter((noun) => resources.has(noun)).length > 3;
  const sightings = findSightings(places, requests)
    .filter((one) => !isMixed(one))
    .filter((one) => isServed(one) || !(isInterface(one.names) || isDefinition(one.names)));
  const nounOf = ({ nouns, from, place, requests: [request] }: Sighting): string => {
    const kept = nouns.filter((one) => resources.has(one));
    // `POST /orders/{id}/notes` may answer with the order, and the code then calls it so.
    const whole = place?.kind === 'reply' && request && request.method !== 'GET' ? ownersOf(request) : [];
    const noun = kept.find((one) => whole.includes(one)) ?? kept[0] ?? (from === 'body' ? '' : plainest(nouns));
    // `orders.total` is said of them all, and is no field of an order.
    return place?.kind === 'member' && place.key === `${noun}s` ? '' : noun;
  };
  const named = groupByName(sightings, nounOf)
    .filter((thing) => thing.sightings.length)
    .map((thing) => ({ thing, rank: standing(thing, resources) }))
    .sort((a, b) => b.rank - a.rank || compareText(a.thing.noun, b.thing.noun));

  const catalogue = new Catalogue(ev, resources);
  const unplaced = named.flatMap(({ thing }) => (catalogue.offer(thing) ? [] : thing.sightings));
  const loose = [...unplaced, ...sightings.filter((sighting) => !nounOf(sighting))];
  for (const sighting of largestFirst(loose.filter(({ names }) => names.length > 1)))
    catalogue.attach(sighting, nounOf(sighting));

  const { things, index, thingAt } = catalogue;
  for (const thing of things.values())
    if (isSettings(thing) && !things.has(`${thing.noun} settings`)) thing.noun += ' settings';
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
  return { things, index, holdings, carried, replies: repliesIn(places), whereabouts: new Once({ places, thingAt }) };
}
