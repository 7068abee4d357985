// Which of the fields that a thing was seen with are its own, and which are strays from what is around it.
import { AMBIGUOUS_FIELDS, ENVELOPE_FIELDS, INTERFACE_FIELDS, PASSING_FIELDS } from '../../lexicon/data-words.ts';
import { isDependent } from './names.ts';
import type { Sighting } from './sightings.ts';
import type { Thing } from './things.ts';
import { weightOf } from './weights.ts';

/** Below this many sightings, one is enough to believe in a field. */
const WELL_ATTESTED = 14;
const EVERYWHERE = 60;

/** What a screen may pin on any record that it shows. */
const DISPLAY = /^(?:color|title|name)$|^hide[A-Z]|[a-z](?:Style|Class|Icon)$/;

const isDeclared = ({ from, isDeclared: isTyped }: Sighting): boolean =>
  from === 'body' || from === 'schema' || isTyped === true;

function namesIn(sightings: readonly Sighting[]): Set<string> {
  const all = new Set<string>();
  for (const { names } of sightings) for (const name of names) all.add(name);
  return all;
}

/** "Mail settings" are no kin to other settings. A stem is also in the plural: "entr" in "entries". */
function stemsOf(noun: string): string[] {
  const words = noun.split(' ');
  const telling = words.filter((word) => !isDependent(word));
  return (telling.length ? telling : words).map((word) => word.replace(/y$/, ''));
}

/** What the code or a path calls something else is like the thing, and brings it no fields. */
function isGuest(stems: readonly string[], sighting: Sighting): boolean {
  const { nouns, sentBy } = sighting;
  const requests = sentBy ? [sentBy] : sighting.requests;
  const isKin = (text: string): boolean => stems.some((stem) => text.includes(stem));
  if (!nouns.length && !requests.length) return false;
  return (
    !nouns.some(isKin) && !requests.some(({ path, operation }) => isKin((operation?.name ?? path ?? '').toLowerCase()))
  );
}

/** The sightings that are of the thing itself. One with no name and just the fields of a guest is that guest again. */
export function hostsOf({ noun, sightings }: Thing): Sighting[] {
  const stems = stemsOf(noun);
  const guests = new Set(sightings.filter((sighting) => isGuest(stems, sighting)));
  const shapes = new Set([...guests].map(({ names }) => names.join()));
  const isEcho = ({ nouns, requests, names }: Sighting): boolean =>
    !nouns.length && !requests.length && shapes.has(names.join());
  const invited = sightings.filter((sighting) => !guests.has(sighting));
  return invited.every(isEcho) ? invited : invited.filter((sighting) => !isEcho(sighting));
}

/** What is only ever worked out on the client, of a thing that is known well enough without it. */
function derivedIn(sightings: readonly Sighting[], counts: Thing['counts']): Set<string> {
  const projected = sightings.filter(({ isProjected }) => isProjected);
  const derived = namesIn(projected.length * 2 < sightings.length ? projected : []);
  for (const { names, isProjected, nouns, from } of derived.size ? sightings : [])
    if (!isProjected && (nouns.length || from === 'columns')) for (const name of names) derived.delete(name);
  for (const { added } of sightings) for (const name of added ?? []) if (counts.get(name)! < 5) derived.add(name);
  return derived;
}

function vouches(sighting: Sighting, { sightings, counts, noun }: Thing): boolean {
  const { from, names, nouns } = sighting;
  if (from === 'body' || sighting.isDeclared || (sighting.shape && nouns[0] === noun)) return true;
  if (from === 'literal') return false;
  const isEverywhere = sightings.length > EVERYWHERE;
  // The fullest sighting under its name is what it was founded on.
  if (!isEverywhere && sighting === sightings[0] && nouns[0] === noun) return true;
  const backed = names.filter((name) => counts.get(name)! > 1);
  if (names.length > 3) return backed.length >= names.length * (isEverywhere ? 0.8 : 0.3);
  // `queue.hasWorkers` beside `queue.isPaused`: the name and a telling field both say whose it is.
  return !isEverywhere && nouns[0] === noun && backed.some((name) => weightOf(name) === 1);
}

export function ownFields(thing: Thing): string[] {
  const { sightings, counts, noun } = thing;
  const seen = sightings.length;
  const least = seen < WELL_ATTESTED ? 1 : 2 + Math.floor(seen / 150);
  const hosts = hostsOf(thing);
  // A model or a type names every field that goes over the wire.
  const modelled = hosts.filter((host) => host.isDeclared && host.from === 'schema');
  const typed = namesIn(modelled.length ? modelled : hosts.filter((host) => host.isDeclared));
  if (typed.size > 4) return [...counts.keys()].filter((name) => typed.has(name) || name === 'id');
  const shown = namesIn(hosts);
  const declared = namesIn(hosts.filter(isDeclared));
  const vouched = namesIn(least > 1 ? hosts.filter((sighting) => vouches(sighting, thing)) : hosts);
  const derived = derivedIn(sightings, counts);
  const isOwn = (name: string, count: number): boolean => {
    if (!shown.has(name)) return false;
    if (!declared.has(name)) {
      if (derived.has(name)) return false;
      // `{order, etag}` wraps the order, and `orders` lists it.
      if (name === noun.split(' ').at(-1) && count * 4 < seen) return false;
      if (count < least && seen > 2 * WELL_ATTESTED && (INTERFACE_FIELDS.has(name) || DISPLAY.test(name))) return false;
    }
    if (
      name === `${noun}s` &&
      (count === 1 || sightings.every(({ names }) => names.length === 1 || !names.includes(name)))
    )
      return false;
    if (AMBIGUOUS_FIELDS.has(name) && seen > 3)
      return count > 1 && (count * 8 >= seen || (count > 3 && vouched.has(name)));
    return count >= least || vouched.has(name);
  };
  return [...counts].flatMap(([name, count]) => (isOwn(name, count) ? name : []));
}

/** The fields to list. `orders.size` says that the code works with orders, and not that an order has a size. */
export function listedFields(thing: Thing, hosts: readonly Sighting[]): string[] {
  const isTelling = ({ from, names }: Sighting): boolean =>
    names.length > 2 || (from !== 'reads' && !names.some((name) => ENVELOPE_FIELDS.has(name)));
  const shown = namesIn(hosts.filter((host) => isDeclared(host) || isTelling(host)));
  return thing.fields.filter((name) => !PASSING_FIELDS.has(name) || shown.has(name));
}
