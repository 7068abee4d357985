// Whether something that the code names is one of the app's business things.
import { ENVELOPE_FIELDS, IDENTITY_FIELD, INTERFACE_FIELDS, PLUMBING_NAMES } from '../../models/data-words.ts';
import type { Sighting } from './sightings.ts';
import { type Thing, weightOfAll } from './things.ts';

export const isServed = (sighting: Sighting): boolean => sighting.requests.length > 0;

/** A menu entry, a tree node, a form control: what the interface builds for itself. */
export function isInterface(names: readonly string[]): boolean {
  const count = names.filter(
    (name) => INTERFACE_FIELDS.has(name) || /[a-z](?:Icon|Tooltip|Class|Props|Ref)$/.test(name),
  ).length;
  return count > 1 && count * 5 >= names.length;
}

export function isBusinessThing(thing: Thing, isResource: boolean, isPartOfThing: boolean): boolean {
  const { fields, sightings, noun } = thing;
  const own = fields.filter((name) => !ENVELOPE_FIELDS.has(name) || name === 'status' || name === 'total');
  const hasIdentity = fields.some((name) => IDENTITY_FIELD.test(name));
  const read = sightings.filter((sighting) => sighting.from !== 'literal');
  if (own.length < 3 || !(read.length || isResource) || isInterface(fields)) return false;
  const weight = weightOfAll(own);
  const served = sightings.filter(isServed);
  const isListed = sightings.some(({ place }) => place?.kind === 'element');
  if (served.length && isResource) return hasIdentity || own.length > 3 || (isListed && weight >= 2);
  const isPlumbing = PLUMBING_NAMES.has(noun.split(' ').at(-1)!);
  if (isResource && (!isPlumbing || noun.includes(' '))) return hasIdentity ? weight >= 1.5 : weight >= 3.3;
  if (isPlumbing) return false;
  if (served.length) return hasIdentity || isListed ? weight >= 3 : weight >= 6;
  if (/(?:\bsettings| config|\bpreferences)$/.test(noun) || isPartOfThing) return weight >= 6;
  // With no request to vouch for it, it must look like a stored record, or be met again and again.
  const isStamped = fields.some((name) =>
    /^(?:created|updated)(?:At|_at|_on)$|^date_created$|^_id$|^objectId$/.test(name),
  );
  return hasIdentity ? weight >= (isStamped ? 3 : 4) && (isStamped || read.length > 2) : weight >= 7 && read.length > 9;
}
