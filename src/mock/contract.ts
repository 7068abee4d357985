// How a body differs from what the specification says that its call sends.
import type { JsonShape } from '../engine/spec/types.ts';
import { isJson } from './records.ts';

function typeOfValue(value: unknown): string {
  return Array.isArray(value) ? 'array' : typeof value;
}

export function breaches(schema: JsonShape | undefined, value: unknown, path = 'the body'): string[] {
  if (!schema || value === null || value === undefined) return [];
  const types: string[] = [schema.type ?? []].flat().map((type) => (type === 'integer' ? 'number' : type));
  if (types.length && schema.format !== 'binary' && !types.includes(typeOfValue(value)))
    return [`${path} is ${typeOfValue(value)}, not ${types.join(' or ')}`];
  if (schema.enum && !schema.enum.some((one) => one === value)) return [`${path} is none of ${schema.enum.join(', ')}`];
  if (Array.isArray(value)) return value.flatMap((item, at) => breaches(schema.items, item, `${path}[${at}]`));
  const { properties, required = [] } = schema;
  if (!isJson(value) || !properties) return [];
  const within = (name: string): string => (path === 'the body' ? name : `${path}.${name}`);
  return [
    ...required.filter((name) => !Object.hasOwn(value, name)).map((name) => `${within(name)} is missing`),
    ...Object.entries(value).flatMap(([name, field]) =>
      Object.hasOwn(properties, name)
        ? breaches(properties[name], field, within(name))
        : `${within(name)} is not in the specification`,
    ),
  ];
}
