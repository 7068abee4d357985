// Adds what a recording shows of a body to the schema that the code gave it.
import type { Shape } from '../input/types.ts';
import { compareText } from '../spec/ids.ts';
import type { JsonShape } from '../spec/types.ts';

type JsonType = Extract<JsonShape['type'], string>;

/** The wire overrules the code's type, unless the code's is the narrower or allows more. */
function typesOf(known: JsonShape, { type, mixed, nullable }: Shape): JsonType[] {
  if (mixed) return [];
  const given = [known.type ?? []].flat();
  const seen = type === 'date' || type === 'file' ? 'string' : type;
  const agrees = seen === undefined || given.includes(seen) || (seen === 'number' && given.includes('integer'));
  const types: JsonType[] = agrees ? given : [seen, ...given.filter((name) => name === 'null')];
  // A value that was only ever null has a type that is not shown.
  return nullable && types.length > 0 && !types.includes('null') ? [...types, 'null'] : types;
}

/** An `enum` refuses every other value, so there is one only where all that was seen is in it. */
function enumOf(known: JsonShape, { type, values = [], isOpen, nullable }: Shape): JsonShape['enum'] {
  const seen = values.toSorted(compareText);
  if (known.enum) return [...new Set([...known.enum, ...seen])];
  return type === 'string' && seen.length > 0 && !isOpen && !nullable ? seen : undefined;
}

function objectParts(known: JsonShape, { fields, items }: Shape): JsonShape {
  const given = new Map(Object.entries(known.properties ?? {}));
  const unnamed = [...(fields ?? [])].filter(([name]) => !given.has(name));
  // Where the code reads a map, the keys that it does not name are values.
  if (known.additionalProperties) {
    const values = [items, ...unnamed.map(([, shape]) => shape)];
    const additionalProperties = values.reduce(joinSchema, known.additionalProperties);
    const properties = [...given].map(([name, schema]) => [name, joinSchema(schema, fields?.get(name))]);
    return { additionalProperties, ...(given.size > 0 && { properties: Object.fromEntries(properties) }) };
  }
  const names = [...given.keys(), ...unnamed.map(([name]) => name)];
  const wasAlwaysThere = (name: string): boolean => !fields || (fields.has(name) && !fields.get(name)?.optional);
  // The code says which of its fields may be absent, and one request without a field proves that it may.
  const required = names.filter((name) => wasAlwaysThere(name) && (!given.has(name) || known.required?.includes(name)));
  const properties = names.map((name) => [name, joinSchema(given.get(name), fields?.get(name))]);
  return {
    ...(names.length > 0 && { properties: Object.fromEntries(properties) }),
    required: required.length > 0 ? required : undefined,
    additionalProperties: joinSchema(undefined, items),
  };
}

export function joinSchema(inCode: JsonShape | undefined, seen: Shape | undefined): JsonShape | undefined {
  // A shared shape is not one call's to change.
  if (!seen || inCode?.$ref) return inCode;
  const known = inCode ?? {};
  const types = typesOf(known, seen);
  const isOther = (type: Shape['type']): boolean => seen.type !== undefined && seen.type !== type;
  const schema: JsonShape = {
    ...known,
    type: types.length > 1 ? types : types[0],
    format: known.format ?? (seen.type === 'file' ? 'binary' : seen.format),
    enum: enumOf(known, seen),
    ...(isOther('object') && { properties: undefined, required: undefined, additionalProperties: undefined }),
    ...(isOther('array') && { items: undefined }),
    ...(seen.type === 'object' && objectParts(known, seen)),
    ...(seen.type === 'array' && { items: joinSchema(known.items, seen.items) ?? {} }),
  };
  return Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));
}
