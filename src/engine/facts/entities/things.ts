// Gathers the sightings of one thing: first by name, then by the fields that they share.
import { AMBIGUOUS_FIELDS, COMMON_FIELDS, ENVELOPE_FIELDS, SHARED_NAMES } from '../../models/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { Sighting } from './sightings.ts';

export function weightOf(field: string): number {
  const isCommon = COMMON_FIELDS.has(field) || ENVELOPE_FIELDS.has(field) || AMBIGUOUS_FIELDS.has(field);
  // Who made a thing, and when, is recorded alike for all.
  return isCommon || field.startsWith('created_') ? 0.3 : 1;
}

export function weightOfAll(fields: Iterable<string>): number {
  let weight = 0;
  for (const field of fields) weight += weightOf(field);
  return weight;
}

/** Below this many sightings, one is enough to believe in a field. */
const WELL_ATTESTED = 14;

export class Thing {
  readonly sightings: Sighting[] = [];
  /** How many sightings show each field. */
  readonly counts = new Map<string, number>();

  constructor(public noun: string) {}

  add(sighting: Sighting): void {
    this.sightings.push(sighting);
    for (const name of sighting.fields.keys()) this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  /** The weight of those of the fields that it has. */
  shared(fields: readonly string[]): number {
    let weight = 0;
    for (const field of fields) if (this.counts.has(field)) weight += weightOf(field);
    return weight;
  }

  /** Whether some fields may be its own: it has them all, or one of them that few things have. */
  recognises(fields: readonly string[]): boolean {
    const known = fields.filter((field) => this.counts.has(field));
    return known.length === fields.length || known.some((field) => weightOf(field) === 1);
  }

  /** Its fields, less the strays: a thing that is seen everywhere is now and then mixed up with what is around it, such as its list. */
  get fields(): string[] {
    const seen = this.sightings.length;
    const least = seen < WELL_ATTESTED ? 1 : 2 + Math.floor(seen / 150);
    const vouched = new Set(
      this.sightings.filter((sighting) => this.vouchesFor(sighting)).flatMap(({ names }) => names),
    );
    return [...this.counts]
      .filter(([name, count]) =>
        AMBIGUOUS_FIELDS.has(name) && seen > 3
          ? count > 1 && (count * 8 >= seen || (count > 3 && vouched.has(name)))
          : count >= least || vouched.has(name),
      )
      .filter(([name, count]) => count > 1 || name !== `${this.noun}s`)
      .map(([name]) => name);
  }

  private vouchesFor(sighting: Sighting): boolean {
    const { from, names, nouns } = sighting;
    if (from === 'body') return true;
    if (from === 'literal') return false;
    const isEverywhere = this.sightings.length > 60;
    // The fullest sighting under its name is what it was founded on.
    if (!isEverywhere && sighting === this.sightings[0] && nouns[0] === this.noun) return true;
    const backed = names.filter((name) => this.counts.get(name)! > 1);
    if (names.length > 3) return backed.length >= names.length * (isEverywhere ? 0.8 : 0.3);
    // `queue.hasWorkers` beside `queue.isPaused`: the name and a telling field both say whose it is.
    return !isEverywhere && nouns[0] === this.noun && backed.some((name) => weightOf(name) === 1);
  }
}

/** Finds the thing that some fields belong to. */
export class FieldIndex {
  private readonly byField = new Map<string, Set<Thing>>();

  add(thing: Thing, fields: Iterable<string>): void {
    for (const field of fields) this.byField.set(field, (this.byField.get(field) ?? new Set()).add(thing));
  }

  /** The thing that has most of the fields, if that is `share` of their weight and at least `least`. */
  owner(fields: readonly string[], share: number, least: number): Thing | undefined {
    const total = fields.reduce((sum, field) => sum + this.weight(field), 0);
    if (total < least - 1e-6) return undefined;
    const shared = new Map<Thing, number>();
    for (const field of fields) {
      const weight = this.weight(field);
      for (const thing of this.byField.get(field) ?? []) shared.set(thing, (shared.get(thing) ?? 0) + weight);
    }
    let best: Thing | undefined;
    let most = Math.max(least, share * total) - 1e-6;
    for (const [thing, weight] of shared) {
      const ties = best && Math.abs(weight - most) < 1e-6;
      if (ties ? thing.sightings.length > best!.sightings.length : weight > most) [best, most] = [thing, weight];
    }
    return best;
  }

  /** A field that many of this app's things have says as little as `id` does. */
  private weight(field: string): number {
    return Math.min(weightOf(field), (this.byField.get(field)?.size ?? 0) > 4 ? 0.5 : 1);
  }
}

/** An order that does not depend on where the code stands. */
export function largestFirst(sightings: readonly Sighting[]): Sighting[] {
  return sightings.toSorted(({ names }, { names: others }) => {
    if (names.length !== others.length) return others.length - names.length;
    let at = 0;
    while (at < names.length && names[at] === others[at]) at++;
    return at < names.length ? compareText(names[at]!, others[at]!) : 0;
  });
}

function servedAt({ from, place, requests }: Sighting): string | undefined {
  const isWhole = from === 'body' || place?.kind === 'reply' || place?.owner?.self.kind === 'reply';
  return isWhole ? requests[0]?.path?.replace(/\/\{\w+\}$/, '') : undefined;
}

/** A name that more things go by says nothing of a field that none of them has. */
const MOST_NAMESAKES = 3;

/** One name can stand for several things, which then share few fields. */
function thingsNamed(noun: string, sightings: readonly Sighting[]): Thing[] {
  const things: Thing[] = [];
  const byPath = new Map<string | undefined, Thing>();
  const glimpses: Sighting[] = [];
  const isShared = SHARED_NAMES.has(noun);
  for (const sighting of largestFirst(sightings)) {
    const { names, from } = sighting;
    const enough = weightOfAll(names) * (from === 'literal' ? 0.6 : 0.3);
    const path = servedAt(sighting);
    const fitting = things
      .filter((thing) => thing.shared(names) >= enough && (!isShared || thing.recognises(names)))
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
  for (const glimpse of glimpses)
    if (!(isShared || things.length > MOST_NAMESAKES) || main.recognises(glimpse.names)) main.add(glimpse);
  return things;
}

export function groupByName(sightings: readonly Sighting[], nounOf: (sighting: Sighting) => string): Thing[] {
  return [...groupBy(sightings, nounOf)].flatMap(([noun, same]) => (noun ? thingsNamed(noun, same) : []));
}
