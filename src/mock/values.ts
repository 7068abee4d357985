// A plausible value for a field, from its name and its type. The same field of the same record always has the same one.
import { faker } from '@faker-js/faker/locale/en';
import pluralize from 'pluralize';
import type { JsonShape } from '../engine/spec/types.ts';

export type Leaf = string | number | boolean;

export interface Slot {
  readonly name: string;
  readonly schema: JsonShape;
  /** What the record is one of, and which. Counted from 1. */
  readonly kind: string;
  readonly index: number;
}

const REFERENCE_DATE = '2025-06-01T12:00:00Z';
export const IDENTIFIER = /^(?:_?id|uuid|guid|hash|objectId|serial)$/i;
const DATE = /(?:At|_at|On|_on|Date|_date|UTC)$|^(?:date|created|updated|modified|timestamp|time|ts)$|^date[A-Z]/;
const NUMBER =
  /(?:count|size|total|amount|price|rate|port|percent\w*|ratio|bytes|duration|width|height|quantity|days|hours|minutes|seconds|progress|index|order|uptime)$/i;
const FLAG =
  /^(?:is|has|can|should|show|allow|use|enable|require|need)s?[A-Z_]|(?:[eE]nabled|[dD]isabled|[aA]ctive|[vV]erified|[cC]ompleted?|[cC]hecked|[vV]alid|[sS]uccess|[aA]dmin)$|^ok$/;
const PERSON = /user|member|customer|author|owner|person|employee|contact|account|admin/i;
/** The flags that are on in an app that is set up and working. */
const HEALTHY =
  /^(?:is_?)?(?:ok|success|active|enabled|connected|online|ready|valid|verified|present|available|authenticated|logged_?in|signed_?in|installed|configured|initiali[sz]ed|status|checked|passing)$|^(?:can|allow)[A-Z_]|(?:setup|wizard|onboarding)\w*(?:complete|done)/i;

const TEXTS: readonly (readonly [RegExp, () => string])[] = [
  [/e-?mail/i, () => faker.internet.exampleEmail().toLowerCase()],
  [/user_?name|^login$/i, () => faker.internet.username().toLowerCase()],
  [/first_?name/i, () => faker.person.firstName()],
  [/last_?name/i, () => faker.person.lastName()],
  [/full_?name|author|owner|(?:created|updated)_?by/i, () => faker.person.fullName()],
  [/(?:start|end)_?time$/i, () => `1${faker.number.int(9)}:00`],
  [/phone/i, () => faker.phone.number()],
  [/colou?r$/i, () => faker.color.rgb()],
  [/version(?:$|[A-Z_])/i, () => faker.system.semver()],
  [/currency/i, () => 'USD'],
  [/^(?:default_?|preferred_?)?(?:locale|lang|language)(?:_?code)?$/i, () => 'en'],
  [/time_?zone/i, () => 'UTC'],
  [/^ip$|ip_?address/i, () => `192.0.2.${faker.number.int(254)}`],
  [/file_?name/i, () => faker.system.commonFileName('txt')],
  [/description|summary|comment|note|bio|excerpt/i, () => faker.lorem.sentence()],
  [/slug|^key$|^code$/i, () => faker.lorem.slug(2)],
  [/(?:name|title|label)$/i, () => faker.commerce.productName()],
];
/** A made-up value here would be fetched, parsed or shown as a fault. */
const RISKY =
  /error|warning|message|reason|url|uri|href|link|path|image|avatar|photo|icon|logo|html|json|css|script|cursor|next|prev|redirect|deleted|archived|expire|locked|parent/i;

export const isWorded = (name: string): boolean => TEXTS.some(([pattern]) => pattern.test(name));

function seed(...parts: (string | number)[]): void {
  faker.seed(Array.from(parts.join(' '), (character) => character.codePointAt(0)!));
}

function typeOf({ name, schema }: Slot): string | undefined {
  const stated = [schema.type ?? []].flat().find((type) => type !== 'null');
  if (schema.format?.startsWith('date')) return 'date';
  if (stated) return stated === 'integer' ? 'number' : stated;
  if (FLAG.test(name)) return 'boolean';
  return DATE.test(name) ? 'date' : NUMBER.test(name) ? 'number' : undefined;
}

/** With `isShown`, a field of which nothing is known is a word. Otherwise it is left out, or empty if it is a text. */
export function leafFor(slot: Slot, isShown: boolean): Leaf | undefined {
  const { name, schema, kind, index } = slot;
  const type = typeOf(slot);
  if (IDENTIFIER.test(name) || /[a-z](?:Id|_id|ID)$/.test(name))
    return RISKY.test(name) ? undefined : type === 'number' ? index : String(index);
  if (schema['x-separators']?.some((separator) => separator.trim())) {
    seed(kind, index, name);
    return schema['x-separators'].reduce((text, separator) => text + separator + faker.word.noun(), faker.word.noun());
  }
  if (schema.enum?.length) return schema.enum[(index - 1) % schema.enum.length];
  if (type === 'boolean') return HEALTHY.test(name);
  if (RISKY.test(name)) return type === 'string' && !schema['x-optional'] ? '' : undefined;
  seed(kind, index, name);
  if (type === 'date' || (type === 'string' && DATE.test(name)))
    return faker.date.recent({ days: 60, refDate: REFERENCE_DATE }).toISOString();
  if (type === 'number')
    return DATE.test(name)
      ? Math.floor(faker.date.recent({ refDate: REFERENCE_DATE }).getTime() / 1000)
      : faker.number.int({ min: 1, max: 99 });
  if (/^(?:display_?)?name$/i.test(name) && PERSON.test(kind.split(/[ /]/).at(-1)!)) return faker.person.fullName();
  const worded = TEXTS.find(([pattern]) => pattern.test(name));
  if (worded) return worded[1]();
  if (schema.examples?.length) return schema.examples[(index - 1) % schema.examples.length];
  if (!isShown) return type === 'string' ? '' : undefined;
  // A `room` is then among the `rooms`.
  seed(pluralize.singular(name), index);
  return faker.word.noun();
}
