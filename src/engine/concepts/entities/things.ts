// Gathers the sightings of one thing: first by name, then by the fields that they share.
import { compareText } from '../../spec/ids.ts';
import { ownFields } from './own-fields.ts';
import type { Sighting } from './sightings.ts';
import { weightOf } from './weights.ts';

export class Thing {
  readonly sightings: Sighting[] = [];
  /** How many sightings show each field. */
  readonly counts = new Map<string, number>();

  private own: readonly string[] | undefined;

  /** Its name, which may come to say more than what the code calls it. */
  noun: string;

  constructor(readonly called: string) {
    this.noun = called;
  }

  add(sighting: Sighting): void {
    this.own = undefined;
    this.sightings.push(sighting);
    for (const name of sighting.fields.keys()) this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  known(fields: readonly string[]): string[] {
    return fields.filter((field) => this.counts.has(field));
  }

  /** The weight of those of the fields that it has. */
  shared(fields: readonly string[]): number {
    let weight = 0;
    for (const field of fields) if (this.counts.has(field)) weight += weightOf(field);
    return weight;
  }

  /** Whether some fields may be its own: it has them all, or one of them that few things have. */
  recognises(fields: readonly string[]): boolean {
    const known = this.known(fields);
    return known.length === fields.length || known.some((field) => weightOf(field) === 1);
  }

  /** Its fields, less the strays. */
  get fields(): readonly string[] {
    return (this.own ??= ownFields(this));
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
  weight(field: string): number {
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
