// The app's business things.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { ENVELOPE_FIELDS, IDENTITY_FIELD, PLUMBING_NAMES } from '../../models/data-words.ts';
import { compareText } from '../../spec/ids.ts';
import type { RequestFact } from '../requests/request.ts';
import { findPlaces } from './flows.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';
import { findSightings, resourceOfRequest, type Sighting } from './sightings.ts';
import { FieldIndex, groupByName, largestFirst, Thing, weightOfAll } from './things.ts';

export interface EntityFacts {
  readonly things: readonly Thing[];
  readonly index: FieldIndex;
  readonly places: Places;
  readonly byNoun: ReadonlyMap<string, Thing>;
  readonly thingAt: ReadonlyMap<Place, Thing>;
  /** The things that each request sends, receives or acts on. */
  readonly carried: readonly { readonly request: RequestFact; readonly thing: Thing }[];
  /** What is read from the top of each reply. */
  readonly replies: readonly Sighting[];
}

const isServed = (sighting: Sighting): boolean => sighting.requests.length > 0;
const isPlumbing = (noun: string): boolean => PLUMBING_NAMES.has(noun.split(' ').at(-1)!);

/** `{success, error, orders, total}` */
function isEnvelope({ fields, place, from }: Sighting): boolean {
  if (from !== 'reply' || place?.kind === 'element') return false;
  const names = [...fields.keys()];
  if (names.some((name) => IDENTITY_FIELD.test(name))) return false;
  const holdsData = (name: string): boolean => {
    const member = place?.members?.get(name)?.self;
    return Boolean(member?.element?.self.reads ?? (member?.reads?.length ?? 0) > 2);
  };
  return names.filter((name) => !ENVELOPE_FIELDS.has(name) && !holdsData(name)).length * 2 < names.length;
}

function isBusinessThing(thing: Thing, resources: ReadonlySet<string>): boolean {
  const names = [...thing.fields.keys()];
  const own = names.filter((name) => !ENVELOPE_FIELDS.has(name));
  const hasIdentity = names.some((name) => IDENTITY_FIELD.test(name));
  const isRead = thing.sightings.some((sighting) => sighting.from !== 'literal');
  if (own.length < 3 || !isRead) return false;
  if (thing.sightings.some(isServed)) return hasIdentity || own.length > 3;
  if (isPlumbing(thing.noun)) return false;
  if (resources.has(thing.noun)) return hasIdentity || own.length > 3;
  return hasIdentity && weightOfAll(own) >= 3.5;
}

function standing(thing: Thing, resources: ReadonlySet<string>): number {
  const served = thing.sightings.filter(isServed).length;
  return (thing.sightings.length + 2 * served) * (resources.has(thing.noun) ? 3 : 1);
}

export function findEntities(ev: Evaluator, requests: readonly RequestFact[]): EntityFacts {
  const places = findPlaces(ev, requests);
  const all = findSightings(places, requests);
  const sightings = all.filter((sighting) => !isEnvelope(sighting));
  const resources = new Set(requests.flatMap((request) => resourceOfRequest(ev, request)?.noun ?? []));
  const nounOf = ({ nouns }: Sighting): string => nouns.find((noun) => resources.has(noun)) ?? nouns[0] ?? '';
  const named = groupByName(sightings, nounOf)
    .map((thing) => ({ thing, rank: standing(thing, resources) }))
    .sort((a, b) => b.rank - a.rank || compareText(a.thing.noun, b.thing.noun))
    .map(({ thing }) => thing);

  const index = new FieldIndex();
  const things = new Map<string, Thing>();
  const loose = sightings.filter((sighting) => !nounOf(sighting));
  const absorb = (thing: Thing, sighting: Sighting): void => {
    thing.add(sighting);
    index.add(thing, sighting.fields.keys());
  };
  for (const thing of named) {
    const isKept = isBusinessThing(thing, resources);
    const twin = isKept ? index.owner([...thing.fields.keys()], 0.6, 2.5) : undefined;
    const namesake = things.get(thing.noun);
    if (twin) for (const sighting of thing.sightings) absorb(twin, sighting);
    else if (isKept && !namesake) {
      things.set(thing.noun, thing);
      index.add(thing);
    } else loose.push(...thing.sightings);
  }
  for (const sighting of largestFirst(loose.filter(({ fields }) => fields.size > 1))) {
    const owner = index.owner([...sighting.fields.keys()], sighting.from === 'literal' ? 0.65 : 0.5, 1.9);
    if (owner) absorb(owner, sighting);
  }
  const seen = [...things.values()].flatMap((thing) => thing.sightings.map((sighting) => ({ thing, sighting })));
  const carried = [
    ...seen.flatMap(({ thing, sighting }) => sighting.requests.map((request) => ({ request, thing }))),
    ...requests.flatMap((request) => {
      const thing = things.get(resourceOfRequest(ev, request)?.noun ?? '');
      return thing ? [{ request, thing }] : [];
    }),
  ];
  return {
    things: [...things.values()],
    index,
    places,
    byNoun: things,
    thingAt: new Map(seen.flatMap(({ thing, sighting }) => (sighting.place ? [[sighting.place, thing]] : []))),
    carried,
    replies: all.filter(({ place }) => place?.requests?.length === 1),
  };
}
