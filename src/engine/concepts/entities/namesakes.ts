// One name can stand for several things, which then share few fields and are served from different paths.
import { NEUTRAL_SEGMENTS, SHARED_NAMES } from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { Sighting } from './sightings.ts';
import { largestFirst, Thing } from './things.ts';
import { weightOf, weightOfAll } from './weights.ts';

/** The "billing" of `/api/v1/billing/plans`. */
function areaOf({ requests: [request] }: Sighting): string | undefined {
  return request?.path
    ?.split('/')
    .find((segment) => /^[a-z][\w-]{2,}$/i.test(segment) && !NEUTRAL_SEGMENTS.has(segment));
}

/** Whether a thing is served, and only from other parts of the API than a sighting is. */
export function isFromElsewhere(thing: Thing, sighting: Sighting): boolean {
  const area = areaOf(sighting);
  if (!area) return false;
  const areas = thing.sightings.flatMap((one) => areaOf(one) ?? []);
  return areas.length > 0 && !areas.includes(area);
}

function servedAt({ from, place, requests }: Sighting): string | undefined {
  const isWhole = from === 'body' || place?.kind === 'reply' || place?.owner?.self.kind === 'reply';
  return isWhole ? requests[0]?.path?.replace(/\/\{\w+\}$/, '') : undefined;
}

/** A name that more things go by says nothing of a field that none of them has. */
const MOST_NAMESAKES = 3;

function thingsNamed(noun: string, sightings: readonly Sighting[], widespread: ReadonlySet<string>): Thing[] {
  const things: Thing[] = [];
  const byPath = new Map<string | undefined, Thing>();
  const glimpses: Sighting[] = [];
  const isShared = SHARED_NAMES.has(noun);
  for (const sighting of largestFirst(sightings)) {
    const { names, from } = sighting;
    const path = servedAt(sighting);
    const telling = names.filter((name) => weightOf(name) === 1 && !widespread.has(name));
    const fits = (thing: Thing): boolean => {
      const share = thing.shared(names) / weightOfAll(names);
      if (share < (from === 'literal' ? 0.6 : 0.3) || (isShared && !thing.recognises(names))) return false;
      if (share > 0.5) return true;
      const isStrange = telling.length > (from === 'body' ? 0 : 1) && !thing.shared(telling);
      return !isStrange && !isFromElsewhere(thing, sighting);
    };
    const fitting = things
      .filter(fits)
      .sort((a, b) => b.shared(names) - a.shared(names) || b.sightings.length - a.sightings.length);
    let thing = (path ? byPath.get(path) : undefined) ?? fitting[0];
    if (!thing && names.length < 3 && !path) {
      if (from !== 'literal') glimpses.push(sighting);
      continue;
    }
    if (!thing) things.push((thing = new Thing(noun)));
    thing.add(sighting);
    byPath.set(path, thing);
  }
  // A template reads `item.title` here and `item.price` there, and shows no more than that in one place.
  if (!things.length) things.push(new Thing(noun));
  const main = things.reduce((most, thing) => (thing.sightings.length > most.sightings.length ? thing : most));
  for (const glimpse of glimpses) {
    const { names } = glimpse;
    // Two fields that it was never seen with are some other thing's.
    const isStranger = names.length > 1 && !noun.includes(' ') && main.sightings.length > 2 && !main.shared(names);
    const isDoubtful = isShared || isStranger || things.length > MOST_NAMESAKES;
    if (!isDoubtful || main.recognises(names)) main.add(glimpse);
    else things.find((thing) => thing.recognises(names))?.add(glimpse);
  }
  return things;
}

/** A variable `viewMeta` that has none of the fields of `view.meta` is the view itself. */
function withoutOwner(noun: string, sightings: readonly Sighting[]): readonly Sighting[] {
  const isPart = ({ place }: Sighting): boolean => place?.key === 'meta';
  if (!noun.endsWith(' meta') || !sightings.some(isPart)) return sightings;
  const fields = new Set(sightings.filter(isPart).flatMap(({ names }) => names));
  return sightings.filter((one) => isPart(one) || one.names.some((name) => name !== 'id' && fields.has(name)));
}

/** The fields that this app has under many names, as it may have `tenantId`. */
function widespreadIn(groups: readonly (readonly Sighting[])[]): Set<string> {
  const counts = new Map<string, number>();
  for (const same of groups)
    for (const name of new Set(same.flatMap(({ names }) => names))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return new Set([...counts].flatMap(([name, count]) => (count > 20 ? name : [])));
}

export function groupByName(sightings: readonly Sighting[], nounOf: (sighting: Sighting) => string): Thing[] {
  const byNoun = groupBy(sightings, nounOf);
  byNoun.delete('');
  const widespread = widespreadIn([...byNoun.values()]);
  return [...byNoun].flatMap(([noun, same]) => thingsNamed(noun, withoutOwner(noun, same), widespread));
}
