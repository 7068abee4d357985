// The things that are accepted so far, and what becomes of each further one.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { SHARED_NAMES } from '../../lexicon/data-words.ts';
import { isBusinessThing, isServed } from './business.ts';
import { isDependent, ownedBy } from './names.ts';
import { isFromElsewhere } from './namesakes.ts';
import { resourceOfRequest } from './place-names.ts';
import type { Place } from './place.ts';
import type { Resources } from './resources.ts';
import { areNamedByServer } from './server-names.ts';
import type { Sighting } from './sightings.ts';
import { FieldIndex, type Thing } from './things.ts';
import { weightOfAll } from './weights.ts';

/** "Order" is "purchase order" and "order details" for short. */
function isKin(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return short === long || long.endsWith(` ${short}`) || long.replace(/ (?:info|details)$/, '') === short;
}

/** The share of a sighting's fields that its namesake must have. A body is often a command, and a reply seldom lies. */
const LEAST_KNOWN: Readonly<Record<Sighting['from'], number>> = {
  body: 0.6,
  literal: 0.5,
  reads: 0.25,
  schema: 0.25,
  columns: 0.25,
  reply: 1 / 6,
};

/** Whether a sighting that has a thing's name has enough of its fields too. */
function fitsName(thing: Thing, sighting: Sighting, index: FieldIndex): boolean {
  const { names, from } = sighting;
  const known = thing.known(names);
  const share = known.length / names.length;
  if (share === 1) return true;
  // What is seen so often has shown most of its fields.
  if (thing.sightings.length > 80 && !isServed(sighting) && share <= 0.6) return false;
  if (from !== 'literal' && !SHARED_NAMES.has(thing.noun)) {
    const isRecord = known.includes('id') && known.length > 2 && from === 'reads';
    if (share > 0.6 || (isRecord && share >= (thing.sightings.some(isServed) ? 0.3 : 0.5))) return true;
  }
  return (
    share >= LEAST_KNOWN[from] && known.some((name) => index.weight(name) === 1) && !isFromElsewhere(thing, sighting)
  );
}

export class Catalogue {
  readonly things = new Map<string, Thing>();
  readonly index = new FieldIndex();
  readonly thingAt = new Map<Place, Thing>();

  constructor(
    private readonly ev: Evaluator,
    private readonly resources: Resources,
  ) {}

  /** Takes a named thing as new or as one already known. False when it is no business thing, or its name is taken. */
  offer(thing: Thing): boolean {
    const { sightings } = thing;
    if (thing.counts.size < 3) return false;
    const served = sightings.filter(isServed);
    if (served.length && !served.some(({ requests }) => requests.some((one) => this.resources.isOwn(one))))
      return false;
    const { origins } = this.ev;
    const owners = sightings.flatMap(
      ({ place }) => (place?.kind === 'member' && this.thingAt.get(place.owner!.self)) || [],
    );
    const [owner] = owners;
    const isResource = this.resources.kept.has(thing.noun);
    const own = sightings.filter(({ site }) => origins.of(site) === 'app');
    const spread = new Set(own.map(({ site }) => origins.units.of(site))).size;
    const isMentioned = this.resources.mentioned.has(thing.noun);
    const isNamedByServer = areNamedByServer(this.ev.tree, thing.fields);
    const standing = { isResource, isMentioned, isPartOfThing: Boolean(owner), isNamedByServer, spread };
    if (!isBusinessThing(thing, standing)) return false;
    // "Meta" or "config" says nothing without whose it is.
    if (isDependent(thing.noun) && !isResource && !/^(?:settings|preferences)$/.test(thing.noun)) {
      if (!owner || owners.filter((one) => one === owner).length * 3 < sightings.length) return false;
      thing.noun = ownedBy(owner.noun, thing.noun);
    }
    const { fields, noun } = thing;
    const twin = sightings.some(({ isDeclared }) => isDeclared) ? this.things.get(noun) : this.twinOf(thing, fields);
    if (!twin && this.things.has(noun)) return false;
    if (twin) for (const sighting of sightings) twin.add(sighting);
    else this.things.set(noun, thing);
    if (!twin || twin.noun === noun) this.index.add(twin ?? thing, fields);
    // `{type, id, name}` under another name may point to any kind of thing.
    const isPointer = twin && !isKin(twin.noun, noun) && fields.includes('type') && fields.length < 6;
    for (const { place } of isPointer ? [] : sightings) if (place) this.thingAt.set(place, twin ?? thing);
    return true;
  }

  /** What is left to attach of a thing that was not taken. One that is met often is no mere view of its namesake. */
  remainsOf({ noun, sightings }: Thing): readonly Sighting[] {
    const namesake = sightings.length > 7 ? this.things.get(noun) : undefined;
    return namesake
      ? sightings.filter(({ names }) => names.length < 4 && namesake.known(names).length * 3 >= names.length * 2)
      : sightings;
  }

  attach(sighting: Sighting, noun: string): void {
    const { names, from, place, requests } = sighting;
    // Two words are name enough: a "test case result" may be a test case.
    const namesake = this.things.get(noun) ?? this.things.get(/^(.+ .+) \w+$/.exec(noun)?.[1] ?? '');
    // What the code calls something else must be nearly all the same.
    const share = from === 'reply' || from === 'columns' ? 0.5 : noun && !namesake ? 0.8 : 0.7;
    const owner =
      this.index.owner(names, share, 1.9) ??
      (namesake && fitsName(namesake, sighting, this.index) ? namesake : this.completedBy(sighting, noun));
    owner?.add(sighting);
    const called = noun || (requests[0] && resourceOfRequest(this.ev, requests[0])?.noun);
    if (owner && place && (!called || called.endsWith(owner.noun) || names.length > 5)) this.thingAt.set(place, owner);
  }

  /** The thing that was only glimpsed, and that a sighting of a like name shows whole. */
  private completedBy({ names, from }: Sighting, noun: string): Thing | undefined {
    const thing = noun && from !== 'literal' ? this.index.owner(names, 0, 3) : undefined;
    if (!thing?.noun.split(' ').includes(noun)) return undefined;
    return thing.shared(names) >= weightOfAll(thing.counts.keys()) * 0.75 ? thing : undefined;
  }

  private twinOf(thing: Thing, fields: readonly string[]): Thing | undefined {
    const { noun } = thing;
    const kin = [...this.things.values()].filter((other) => isKin(noun, other.noun));
    const alike = kin.find((other) => {
      const smaller = Math.min(weightOfAll(fields), weightOfAll(other.counts.keys()));
      const isLikely =
        other.noun === noun && !SHARED_NAMES.has(noun) && !thing.sightings.some((one) => isFromElsewhere(other, one));
      return other.shared(fields) >= Math.max(0.9, smaller * (isLikely ? 0.3 : 0.5));
    });
    // What has its own path and replies is its own thing, unless it has hardly a field of its own and is seldom met.
    const standsAlone = this.resources.kept.has(noun) && thing.sightings.length > 3;
    if (standsAlone && thing.sightings.length > 30) return alike;
    return alike ?? this.index.owner(fields, standsAlone ? 0.85 : 0.6, 2.2);
  }
}
