// Whether something that the code names is one of the app's business things.
import {
  ENVELOPE_FIELDS,
  IDENTITY_FIELD,
  INTERFACE_FIELDS,
  LAYOUT_NAMES,
  PLUMBING_NAMES,
} from '../../models/data-words.ts';
import type { Sighting } from './sightings.ts';
import { type Thing, weightOfAll } from './things.ts';

export const isServed = (sighting: Sighting): boolean => sighting.requests.length > 0;

/** A menu entry, a tree node, a form control: what the interface builds for itself. */
export function isInterface(names: readonly string[]): boolean {
  const count = names.filter(
    (name) =>
      INTERFACE_FIELDS.has(name) ||
      /[a-z](?:Icon|Tooltip|Class|Props|Ref|ById)$|^(?:label|title|description|text)Key$/.test(name),
  ).length;
  return count > 1 && count * 5 >= names.length;
}

export interface Standing {
  /** Whether requests are made for things of its name. */
  readonly isResource: boolean;
  /** Whether a path in the app, such as a screen's, has its name in the plural. */
  readonly isMentioned: boolean;
  readonly isPartOfThing: boolean;
  /** How many of the app's top-level statements read it or build it. */
  readonly spread: number;
}

const STAMP = /^(?:created|updated)(?:At|_at|_on)$|^date_created$|^_id$|^objectId$/;

export function isBusinessThing(thing: Thing, { isResource, isMentioned, isPartOfThing, spread }: Standing): boolean {
  const { fields, sightings, noun } = thing;
  const own = fields.filter(
    (name) => !ENVELOPE_FIELDS.has(name.replace(/^_/, '')) || name === 'status' || name === 'total',
  );
  const read = sightings.filter((sighting) => sighting.from !== 'literal').length;
  if (own.length < 3 || !(read || isResource) || isInterface(fields)) return false;
  const hasIdentity = fields.some((name) => IDENTITY_FIELD.test(name));
  const weight = weightOfAll(own);
  const served = sightings.some(isServed);
  const isListed = sightings.some(({ place }) => place?.kind === 'element');
  if (served && isResource) return hasIdentity || own.length > 3 || (isListed && weight >= 2);
  const isPlumbing = PLUMBING_NAMES.has(noun.split(' ').at(-1)!);
  if (!spread && !served) return false;
  if (isResource && (!isPlumbing || noun.includes(' ')))
    return hasIdentity ? weight >= 1.5 : weight >= (isListed || sightings.length > 3 ? 3.3 : 5.5);
  if (isPlumbing) return false;
  if (served) return weight >= (hasIdentity || isListed ? 3 : 6);
  if (LAYOUT_NAMES.has(noun.split(' ').at(-1)!) || /^(?:ui|row) /.test(noun)) return false;
  if (isMentioned && (hasIdentity || read > 2)) return weight >= (hasIdentity ? 2.5 : 4);
  if (isPartOfThing && weight >= 6) return true;
  if (/\b(?:settings|preferences)$/.test(noun)) return weight >= 6 && spread > 1;
  // With no request to vouch for it, it must look like a stored record, or be met again and again.
  if (!hasIdentity) return weight >= 7 && read > 9 && spread > 3 && (isListed || spread > 9);
  return fields.some((name) => STAMP.test(name)) ? weight >= 3 : weight >= 4 && read > 2 && spread > 1;
}
