import type { Field } from '../spec/types.ts';
import { compareText } from '../spec/ids.ts';
import { isRecord } from './json.ts';
import { isName, snakeCase } from './private-values.ts';
import type { Shape } from './types.ts';

const DEEPEST = 6;
const SAMPLED_ITEMS = 50;
const MOST_FIELDS = 200;
const MOST_VALUES = 12;

const DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?)?$/;
const ENUM_FIELD =
  /(^|_)(status|state|type|kind|role|phase|stage|level|priority|severity|visibility|mode|error|error_code)$|^code$/;
/** `on_hold`, `ON_HOLD` or `onHold`. A capitalised word could be a name, and one with digits a token. */
const ENUM_VALUE = /^([a-z]{2,16}([_.-][a-z]{1,16}|[A-Z][a-z]{1,16}){0,4}|[A-Z]{2,16}(_[A-Z]{1,16}){0,4})$/;
const POSTAL_FIELD = /^(city|zip|postal|postcode|street)/i;

function isEnumField(name: string, siblings: readonly string[]): boolean {
  const words = snakeCase(name);
  if (!ENUM_FIELD.test(words) || /blood|marital|health/.test(words)) return false;
  // In an address, a state is a place.
  return !(words.endsWith('state') && siblings.some((sibling) => POSTAL_FIELD.test(sibling)));
}

function mergeFields(a: Shape['fields'], b: Shape['fields']): Shape['fields'] {
  if (!a || !b) return a ?? b;
  const merged = new Map<string, Shape>();
  for (const name of [...new Set([...a.keys(), ...b.keys()])].slice(0, MOST_FIELDS)) {
    const shape = mergeShapes(a.get(name), b.get(name));
    merged.set(name, a.has(name) && b.has(name) ? { ...shape } : { ...shape, optional: true });
  }
  return merged;
}

export function mergeShapes(a: Shape | undefined, b: Shape | undefined): Shape | undefined {
  if (!a || !b) return a ?? b;
  const types = new Set([a.type, b.type].filter((type) => type !== undefined));
  if (types.has('string')) types.delete('date');
  const mixed = a.mixed || b.mixed || types.size > 1;
  return {
    type: mixed ? undefined : [...types][0],
    mixed,
    optional: a.optional || b.optional,
    // One more than is ever shown is kept, to remember that there were too many.
    values: [...new Set([...(a.values ?? []), ...(b.values ?? [])])].slice(0, MOST_VALUES + 1),
    fields: mergeFields(a.fields, b.fields),
    items: mergeShapes(a.items, b.items),
  };
}

function itemsOf(values: readonly unknown[], depth: number): Shape | undefined {
  return values.slice(0, SAMPLED_ITEMS).reduce<Shape | undefined>((all, item) => {
    return mergeShapes(all, shapeOf(item, depth + 1));
  }, undefined);
}

/** `{ "ann": { … }, "bob": { … } }`: the keys are values, not names. */
function isKeyedByValues(record: Record<string, unknown>): boolean {
  const entries = Object.entries(record);
  const named = entries.filter(([key]) => isName(key));
  if (named.length * 2 < entries.length || entries.length > MOST_FIELDS) return true;
  const layouts = new Set(entries.map(([, value]) => (isRecord(value) ? Object.keys(value).join() : '')));
  return entries.length > 2 && layouts.size === 1 && !layouts.has('');
}

function recordShape(record: Record<string, unknown>, depth: number): Shape {
  if (isKeyedByValues(record)) return { type: 'object', items: itemsOf(Object.values(record), depth) };
  const names = Object.keys(record).filter(isName);
  const fields = new Map<string, Shape>();
  for (const name of names) {
    const value = record[name];
    const isEnum = typeof value === 'string' && ENUM_VALUE.test(value) && isEnumField(name, names);
    fields.set(name, isEnum ? { type: 'string', values: [value] } : shapeOf(value, depth + 1));
  }
  return { type: 'object', fields };
}

export function shapeOf(value: unknown, depth = 0): Shape {
  if (typeof value === 'string') return { type: DATE.test(value) ? 'date' : 'string' };
  if (typeof value === 'number') return { type: 'number' };
  if (typeof value === 'boolean') return { type: 'boolean' };
  if (Array.isArray(value)) return { type: 'array', items: depth < DEEPEST ? itemsOf(value, depth) : undefined };
  if (isRecord(value)) return depth < DEEPEST ? recordShape(value, depth) : { type: 'object' };
  return { optional: true };
}

/** The fields of an object, or of a collection's items, leaving out whatever is private. */
export function fieldsOf(shape: Shape | undefined, isPrivate: (text: string) => boolean): Field[] {
  const fields = shape?.fields?.size ? shape.fields : shape?.items?.fields;
  return [...(fields ?? [])]
    .filter(([name]) => !isPrivate(name))
    .map(([name, { type, optional, values = [] }]): Field => {
      const shown = values.length > MOST_VALUES ? [] : values.filter((value) => !isPrivate(value));
      return {
        name,
        ...(type && { type }),
        ...(optional && { optional }),
        ...(shown.length > 0 && { values: shown.toSorted(compareText) }),
      };
    });
}
