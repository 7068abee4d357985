// A shape as the rows of a tree, worded alike for every output.
import type { Call, Evidence, JsonShape } from '../engine/spec/types.ts';

export interface ShapeRow {
  depth: number;
  /** `*` for the values of a map. */
  name: string;
  /** From the root, such as `orders[].total`. */
  path: string;
  type: string;
  /** Absent where the code does not show it. */
  presence?: 'required' | 'optional';
  values: string[];
  /** Whether `values` are all that there are. */
  isClosed: boolean;
  evidence?: Evidence;
}

const FORMAT_NAMES: Readonly<Record<string, string>> = { 'date-time': 'date', binary: 'file' };

/** The key in `$defs` that a shape refers to. */
export const definitionOf = ({ $ref }: JsonShape): string | undefined => $ref?.split('/').at(-1);

/** Such as "list of Order". Empty when the type is not shown. */
export function typeText(shape: JsonShape): string {
  const { items, additionalProperties: entries, format = '', type = [], contentMediaType } = shape;
  const holder = (word: string, held: JsonShape): string => (typeText(held) ? `${word} of ${typeText(held)}` : word);
  if (items) return holder('list', items);
  if (entries && !shape.properties) return holder('map', entries);
  if (contentMediaType) return 'JSON in a string';
  const names = [type].flat().map((one) => (one === 'array' ? 'list' : one));
  return definitionOf(shape) ?? FORMAT_NAMES[format] ?? names.join(' or ');
}

function rowOf(name: string, path: string, depth: number, shape: JsonShape): ShapeRow {
  const { enum: closed, examples = [] } = shape.items ?? shape;
  const values = (closed ?? examples).map(String);
  return { depth, name, path, type: typeText(shape), values, isClosed: Boolean(closed), evidence: shape['x-evidence'] };
}

/** Every field inside a shape. The fields of a list's items stand directly under the list. */
export function shapeRows(shape: JsonShape | undefined, path = '', depth = 0): ShapeRow[] {
  if (!shape) return [];
  const within = (name: string): string => (path ? `${path}.${name}` : name);
  const { properties = {}, required, items, additionalProperties: entries } = shape;
  const own = Object.entries(properties).flatMap(([name, field]) => {
    const presence = required?.includes(name) ? 'required' : field['x-optional'] ? 'optional' : undefined;
    return [
      { ...rowOf(name, within(name), depth, field), presence } as const,
      ...shapeRows(field, within(name), depth + 1),
    ];
  });
  const mapped =
    entries && shape.properties
      ? [rowOf('*', within('*'), depth, entries), ...shapeRows(entries, within('*'), depth + 1)]
      : shapeRows(entries, within('*'), depth);
  return [...own, ...shapeRows(items, `${path}[]`, depth), ...mapped];
}

/** The shapes that a call has, each under the name of its part of the contract. */
export function shapesOf({ bodySchema, replySchema, failureSchema }: Call): (readonly [string, JsonShape])[] {
  const named = Object.entries({ Body: bodySchema, Reply: replySchema, Failure: failureSchema });
  return named.flatMap(([title, shape]) => (shape ? [[title, shape] as const] : []));
}
