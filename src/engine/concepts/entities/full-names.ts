// A thing's name once all its sightings are in, where the noun that it was gathered under says too little.
import { IDENTITY_FIELD } from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { isServed, isSettings } from './business.ts';
import { isDependent } from './names.ts';
import type { Place } from './place.ts';
import type { Thing } from './things.ts';

/** The thing that it is mostly read from, as an `address` may be from a customer. */
function wholeOf(thing: Thing, thingAt: ReadonlyMap<Place, Thing>): Thing | undefined {
  const parts = thing.sightings.filter(({ place }) => place?.kind === 'member');
  const wholes = groupBy(parts, ({ place }) => thingAt.get(place!.owner!.self));
  wholes.delete(undefined);
  wholes.delete(thing);
  const [whole, held] = [...wholes][0] ?? [];
  return wholes.size === 1 && held!.length * 3 >= thing.sightings.length ? whole : undefined;
}

/** `/reports/builder` names a screen, and the code says what it keeps: `state.query`. */
function keptAs({ sightings, noun }: Thing): string | undefined {
  if (sightings.some(({ nouns, from, place }) => from === 'reads' && place?.kind !== 'reply' && nouns.includes(noun)))
    return undefined;
  const keys = sightings.flatMap(
    ({ place, names }) => (names.length > 3 && place?.key.match(/^(?:query|filter|entry|record)$/)) || [],
  );
  return keys.length > 1 ? keys[0] : undefined;
}

/** "Order" for "order details", where the code mostly says so. "Order settings" is something else. */
function shortName({ noun, sightings }: Thing): string {
  const [short, last] = [noun.replace(/ \w+$/, ''), noun.split(' ').at(-1)!];
  const uses = (one: string): number => sightings.filter(({ nouns }) => nouns[0] === one).length;
  return uses(short) > uses(noun) && (!isDependent(last) || /^(?:info|details)$/.test(last)) ? short : noun;
}

export function fullName(thing: Thing, thingAt: ReadonlyMap<Place, Thing>): string {
  const { noun, sightings, fields } = thing;
  if (isSettings(thing)) return `${noun} settings`;
  if (noun.includes(' ')) return shortName(thing);
  if (sightings.some(isServed)) return [noun, keptAs(thing) ?? []].flat().join(' ');
  const whole = fields.some((name) => IDENTITY_FIELD.test(name)) ? undefined : wholeOf(thing, thingAt);
  return whole ? `${whole.noun} ${noun}` : noun;
}
