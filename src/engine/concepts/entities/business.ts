// Whether something that the code names is one of the app's business things.
import {
  ENVELOPE_FIELDS,
  IDENTITY_FIELD,
  INTERFACE_FIELDS,
  LAYOUT_NAMES,
  PLUMBING_NAMES,
  SCHEMA_KEYWORDS,
  SHARED_NAMES,
} from '../../lexicon/data-words.ts';
import { isDependent, singular } from './names.ts';
import type { Sighting } from './sightings.ts';
import type { Thing } from './things.ts';
import { weightOfAll } from './weights.ts';

export const isServed = (sighting: Sighting): boolean => sighting.requests.length > 0;

/** A menu entry, a tree node, a form control: what the interface builds for itself. */
export function isInterface(names: readonly string[]): boolean {
  const count = names.filter(
    (name) =>
      INTERFACE_FIELDS.has(name) ||
      /[a-z](?:Icon|Tooltip|Class|Props|Ref|ById|Component)$|^(?:label|title|description|text)Key$/.test(name),
  ).length;
  return count > 1 && count * 5 >= names.length;
}

/** `port: {type, default, minimum}` describes a value, and is none. */
export function isDefinition(names: readonly string[]): boolean {
  const rest = names.filter((name) => !SCHEMA_KEYWORDS.has(name));
  return (
    names.length > 1 && rest.length < names.length && rest.every((name) => /^(?:type|title|description)$/.test(name))
  );
}

export interface Standing {
  /** Whether requests are made for things of its name. */
  readonly isResource: boolean;
  /** Whether a path in the app, such as a screen's, has its name in the plural. */
  readonly isMentioned: boolean;
  readonly isPartOfThing: boolean;
  readonly isNamedByServer: boolean;
  /** How many of the app's top-level statements read it or build it. */
  readonly spread: number;
}

const FEWEST_SENT = 5;
const STAMP = /^(?:created|updated)(?:At|_at|_on)$|^date_created$|^_id$|^objectId$/;

/** What is sent hardly comes back, so it is a call's arguments and the reply is its result. */
function isProcedure(sightings: readonly Sighting[]): boolean {
  const namesIn = (kind: Sighting['from']): Set<string> =>
    new Set(sightings.flatMap(({ from, names }) => (from === kind ? names : [])));
  const [sent, replied, read] = [namesIn('body'), namesIn('reply'), namesIn('reads')];
  const back = [...sent].filter((name) => replied.has(name) || read.has(name)).length;
  const isListed = sightings.some((sighting) => sighting.isListed);
  return !isListed && sent.size > 1 && replied.size > 0 && back * 4 < sent.size;
}

/** What has a thing's name, and is a form, the arguments of a call, a report on a process or a corner of a reply. */
function isLookalike({ sightings, noun }: Thing, fields: readonly string[], isResource: boolean): boolean {
  const count = (...kinds: Sighting['from'][]): number => sightings.filter(({ from }) => kinds.includes(from)).length;
  const hasIdentity = fields.some((name) => IDENTITY_FIELD.test(name));
  // It is sent or built, and hardly read back.
  if (!hasIdentity && !count('reply') && count('reads', 'columns') <= Math.min(count('body'), 1)) return true;
  if (!hasIdentity && (noun.endsWith(' status') || isProcedure(sightings))) return true;
  // OAuth's grants and tokens are the protocol's.
  if (!hasIdentity && fields.includes('expires_in')) return true;
  // `{config, configHash}` wraps the thing that it is named after. A wrapper is not met everywhere.
  const head = noun.split(' ').at(-1)!;
  const isSlight = !hasIdentity && fields.length < 7 && sightings.length <= 30;
  if (isSlight && fields.some((name) => singular([name]) === head)) return true;
  const isGlimpsed = sightings.length < 4 && sightings.every(({ names }) => names.length < 5);
  if (isGlimpsed && !isResource && count('reply')) return true;
  if (count('reply')) return !isResource && !hasIdentity && sightings.length < 7 && fields.length < 13;
  const isOption = fields.includes('value') && fields.includes('label');
  if (isOption && !isResource) return true;
  if (!SHARED_NAMES.has(noun)) return false;
  return !hasIdentity || (isResource && !count('body'));
}

/** One object with a switch and no identity, named after what it configures: `mail: {enabled, host, port}`. */
export function isSettings({ fields, sightings, noun }: Thing): boolean {
  const listed = sightings.filter((sighting) => sighting.isListed).length;
  if (isDependent(noun.split(' ').at(-1)!) || listed * 5 > sightings.length) return false;
  if (fields.some((name) => name === 'name' || IDENTITY_FIELD.test(name))) return false;
  return /^(?:general|advanced)$/.test(noun) || fields.includes('enabled') || fields.includes('active');
}

export function isBusinessThing(thing: Thing, standing: Standing): boolean {
  const { isResource, isMentioned, isPartOfThing, isNamedByServer, spread } = standing;
  const { fields, sightings, noun } = thing;
  const own = fields.filter(
    (name) => !ENVELOPE_FIELDS.has(name.replace(/^_/, '')) || name === 'status' || name === 'total',
  );
  const read = sightings.filter((sighting) => sighting.from !== 'literal').length;
  const hasIdentity = fields.some((name) => IDENTITY_FIELD.test(name));
  const weight = weightOfAll(own);
  if (own.length > 2 && sightings.some(({ isDeclared }) => isDeclared)) return true;
  if (own.length < 3 || !(read || isResource) || isInterface(fields)) return false;
  // A record that all the app works on is its business, whatever else goes by that name.
  if (hasIdentity && weight >= 10 && read > 40 && spread > 20) return true;
  // The server is seen to send it, with enough in it to be a record.
  const isSent = ({ shape, names }: Sighting): boolean => shape !== undefined && names.length >= FEWEST_SENT;
  if (sightings.some(isSent) && weight >= 3) return true;
  if (spread > 0 && isNamedByServer && !PLUMBING_NAMES.has(noun.split(' ').at(-1)!)) return true;
  if (isLookalike(thing, fields, isResource)) return false;
  const served = sightings.some(isServed);
  const isListed = sightings.some((sighting) => sighting.isListed);
  if (served && isResource) return hasIdentity || own.length > 3 || (isListed && weight >= 2);
  const isPlumbing = PLUMBING_NAMES.has(noun.split(' ').at(-1)!);
  if (!spread && !served) return false;
  if (isResource && (!isPlumbing || noun.includes(' ')))
    return hasIdentity ? weight >= 1.5 : weight >= (isListed || sightings.length > 3 ? 3.3 : 5.5);
  if (isPlumbing) return false;
  if (LAYOUT_NAMES.has(noun))
    return (
      weight >= 10 &&
      fields.includes('name') &&
      sightings.some(({ from, names }) => from !== 'literal' && names.length > 11)
    );
  if (served) return weight >= (hasIdentity || isListed ? 3 : 6);
  if (LAYOUT_NAMES.has(noun.split(' ').at(-1)!)) return false;
  if (isMentioned && (hasIdentity || read > 2)) return weight >= (hasIdentity ? 2.5 : 4);
  if (isPartOfThing && weight >= 6) return true;
  if (/\b(?:settings|preferences)$/.test(noun)) return weight >= 6 && spread > 1;
  // With no request to vouch for it, it must look like a stored record, or be met again and again.
  if (!hasIdentity) return weight >= 7 && read > 9 && spread > 3 && (isListed || spread > 9);
  return fields.some((name) => STAMP.test(name)) ? weight >= 3 : weight >= 4 && read > 2 && spread > 1;
}
