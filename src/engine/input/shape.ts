// What recorded JSON values have in common.
import { addTo } from '../spec/grouping.ts';
import { compareText } from '../spec/ids.ts';
import type { Field } from '../spec/types.ts';
import { isRecord } from './json.ts';
import { RECORDING_LIMITS } from './limits.ts';
import { isName, snakeCase } from './privacy/spelling.ts';
import type { Shape } from './types.ts';

/** A field with more values than this is no enumeration. */
const MOST_VALUES = 12;

const DATE = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d[\d:.]*(Z|[+-]\d\d:?\d\d)?)?$/;
const DATE_TIME = /^[\d-]{10}T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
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

function enumeration(values: readonly string[], isOpen: boolean | undefined): Pick<Shape, 'values' | 'isOpen'> {
  // One more than is ever shown is kept, to remember that there were too many.
  const distinct = [...new Set(values)].slice(0, MOST_VALUES + 1);
  return { values: distinct, isOpen: isOpen || distinct.length > MOST_VALUES };
}

function mergeFields(a: Shape['fields'], b: Shape['fields']): Pick<Shape, 'fields' | 'isCut'> {
  if (!a || !b) return { fields: a ?? b };
  const names = [...new Set([...a.keys(), ...b.keys()])];
  const fields = new Map<string, Shape>();
  for (const name of names.slice(0, RECORDING_LIMITS.fields)) {
    const shape = mergeShapes(a.get(name), b.get(name));
    fields.set(name, a.has(name) && b.has(name) ? { ...shape } : { ...shape, optional: true });
  }
  return { fields, isCut: names.length > fields.size };
}

export function mergeShapes(a: Shape | undefined, b: Shape | undefined): Shape | undefined {
  if (!a || !b) return a ?? b;
  const types = new Set([a.type, b.type].filter((type) => type !== undefined));
  if (types.has('string')) types.delete('date');
  const mixed = a.mixed || b.mixed || types.size > 1;
  const formats = new Set([a, b].filter(({ type }) => type).map(({ format }) => format));
  const { fields, isCut } = mergeFields(a.fields, b.fields);
  return {
    type: mixed ? undefined : [...types][0],
    format: formats.size === 1 ? [...formats][0] : undefined,
    mixed,
    optional: a.optional || b.optional,
    nullable: a.nullable || b.nullable,
    ...enumeration([...(a.values ?? []), ...(b.values ?? [])], a.isOpen || b.isOpen),
    fields,
    items: mergeShapes(a.items, b.items),
    isCut: a.isCut || b.isCut || isCut,
  };
}

function stringsShape(texts: readonly string[], mayBeEnum: boolean): Shape {
  if (texts.every((text) => DATE.test(text))) {
    const isDay = texts.every((text) => text.length === 10);
    const format = isDay ? 'date' : texts.every((text) => DATE_TIME.test(text)) ? 'date-time' : undefined;
    return { type: 'date', format, isOpen: true };
  }
  const values = mayBeEnum ? texts.filter((text) => ENUM_VALUE.test(text)) : [];
  return { type: 'string', ...enumeration(values, values.length < texts.length) };
}

function recordsShape(records: readonly Record<string, unknown>[], depth: number): Shape {
  const columns = new Map<string, unknown[]>();
  for (const record of records) for (const key in record) addTo(columns, key, record[key]);
  const names = [...columns.keys()].filter(isName);
  // `{ "1042": { … }, "1043": { … } }`: the keys are ids.
  if (names.length * 2 < columns.size)
    return { type: 'object', items: shapeOfAll([...columns.values()].flat(), depth) };
  const fields = new Map<string, Shape>();
  for (const name of names.slice(0, RECORDING_LIMITS.fields)) {
    const column = columns.get(name)!;
    const shape = shapeOfAll(column, depth, isEnumField(name, names));
    fields.set(name, column.length < records.length ? { ...shape, optional: true } : { ...shape });
  }
  return { type: 'object', fields, isCut: names.length > fields.size };
}

/** Takes the values column by column, so that every item of a long list is seen at little cost. */
function shapeOfAll(values: readonly unknown[], depth: number, mayBeEnum = false): Shape | undefined {
  if (depth > RECORDING_LIMITS.depth) return values.length > 0 ? { mixed: true, isCut: true } : undefined;
  const texts = values.filter((value) => typeof value === 'string');
  const records = values.filter(isRecord);
  const lists: unknown[][] = values.filter((value) => Array.isArray(value));
  const shapes: (Shape | false)[] = [
    texts.length > 0 && stringsShape(texts, mayBeEnum),
    records.length > 0 && recordsShape(records, depth + 1),
    lists.length > 0 && { type: 'array', items: shapeOfAll(lists.flat(), depth + 1) },
    values.some((value) => typeof value === 'number') && { type: 'number' },
    values.some((value) => typeof value === 'boolean') && { type: 'boolean' },
    values.includes(null) && { nullable: true },
  ];
  return shapes.filter((shape) => shape !== false).reduce(mergeShapes, undefined);
}

/** Undefined where there was no value at all. */
export function shapeOf(value: unknown): Shape | undefined {
  return shapeOfAll([value], 0);
}

/** Whether a limit left a part of the shape out. */
export function isCutShape(shape: Shape | undefined): boolean {
  return (
    !!shape && (shape.isCut === true || isCutShape(shape.items) || [...(shape.fields?.values() ?? [])].some(isCutShape))
  );
}

/** The fields of an object, or of a collection's items. */
export function fieldsOf(shape: Shape | undefined): Field[] {
  const fields = shape?.fields?.size ? shape.fields : shape?.items?.fields;
  return [...(fields ?? [])].map(([name, { type, optional, nullable, values = [] }]): Field => ({
    name,
    ...(type && { type }),
    ...((optional || nullable) && { optional: true }),
    ...(values.length > 0 && values.length <= MOST_VALUES && { values: values.toSorted(compareText) }),
  }));
}
