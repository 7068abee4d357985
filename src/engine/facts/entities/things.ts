// Gathers the sightings of one thing: first by name, then by the fields that they share.
import { COMMON_FIELDS, ENVELOPE_FIELDS } from '../../models/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { Sighting } from './sightings.ts';

export class Thing {
  readonly sightings: Sighting[] = [];
  /** How many sightings show each field. */
  readonly fields = new Map<string, number>();

  constructor(public noun: string) {}

  add(sighting: Sighting): void {
    this.sightings.push(sighting);
    for (const name of sighting.fields.keys()) this.fields.set(name, (this.fields.get(name) ?? 0) + 1);
  }
}

export function weightOf(field: string): number {
  return COMMON_FIELDS.has(field) || ENVELOPE_FIELDS.has(field) ? 0.3 : 1;
}

export function weightOfAll(fields: Iterable<string>): number {
  let weight = 0;
  for (const field of fields) weight += weightOf(field);
  return weight;
}

/** Finds the thing that some fields belong to. */
export class FieldIndex {
  private readonly byField = new Map<string, Set<Thing>>();

  add(thing: Thing, fields: Iterable<string> = thing.fields.keys()): void {
    for (const field of fields) this.byField.set(field, (this.byField.get(field) ?? new Set()).add(thing));
  }

  /** The thing that has most of the fields, if that is `share` of their weight and at least `least`. */
  owner(fields: readonly string[], share: number, least: number): Thing | undefined {
    const candidates = new Set<Thing>();
    for (const field of fields) {
      if (weightOf(field) === 1) for (const thing of this.byField.get(field) ?? []) candidates.add(thing);
    }
    let best: Thing | undefined;
    let most = Math.max(least, share * weightOfAll(fields)) - 1e-6;
    for (const thing of candidates) {
      const shared = weightOfAll(fields.filter((field) => thing.fields.has(field)));
      const ties = best && Math.abs(shared - most) < 1e-6;
      if (ties ? thing.sightings.length > best!.sightings.length : shared > most) [best, most] = [thing, shared];
    }
    return best;
  }
}

const signature = (sighting: Sighting): string => [...sighting.fields.keys()].sort(compareText).join();

/** An order that does not depend on where the code stands. */
export function largestFirst(sightings: readonly Sighting[]): Sighting[] {
  return sightings
    .map((sighting) => ({ sighting, text: signature(sighting) }))
    .sort((a, b) => b.sighting.fields.size - a.sighting.fields.size || compareText(a.text, b.text))
    .map(({ sighting }) => sighting);
}

/** One name can stand for several things, which then share no fields. */
function thingsNamed(noun: string, sightings: readonly Sighting[]): Thing[] {
  const things: Thing[] = [];
  for (const sighting of largestFirst(sightings)) {
    const names = [...sighting.fields.keys()];
    const shared = (thing: Thing): number => names.filter((name) => thing.fields.has(name)).length;
    const isServed = (one: Sighting): boolean => one.from === 'body' || one.place?.kind === 'reply';
    const path = sighting.requests[0]?.path;
    const fits = (thing: Thing): boolean =>
      shared(thing) >= Math.max(1, names.length * (sighting.from === 'literal' ? 0.5 : 0.2)) ||
      (isServed(sighting) && thing.sightings.some((one) => isServed(one) && one.requests[0]?.path === path));
    let thing = things.filter(fits).sort((a, b) => shared(b) - shared(a))[0];
    if (!thing && names.length < 3 && sighting.from !== 'literal') thing = things[0];
    if (!thing) things.push((thing = new Thing(noun)));
    thing.add(sighting);
  }
  return things;
}

export function groupByName(sightings: readonly Sighting[], nounOf: (sighting: Sighting) => string): Thing[] {
  return [...groupBy(sightings, nounOf)].flatMap(([noun, same]) => (noun ? thingsNamed(noun, same) : []));
}
