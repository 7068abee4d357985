// The ways in which parts of two findings can differ.
import type { Field, JsonShape } from '../engine/spec/types.ts';
import { type ShapeRow, shapeRows } from '../export/shape-rows.ts';
import type { Change } from './types.ts';

type Shape = (text: string) => string;
const asItIs: Shape = (text) => text;

/** `shape` takes out of a text what does not count, such as its parameters' names. */
export function valueChange(what: string, a: string | undefined, b: string | undefined, shape = asItIs): Change[] {
  if (a === b || (a !== undefined && b !== undefined && shape(a) === shape(b))) return [];
  return [{ what, ...(a !== undefined && { old: a }), ...(b !== undefined && { new: b }) }];
}

/** For what the code need not show, such as a type: one side's silence is not a difference. */
export function shownChange(what: string, a: string | undefined, b: string | undefined): Change[] {
  return a === undefined || b === undefined ? [] : valueChange(what, a, b);
}

export function memberChanges(what: string, a: readonly string[], b: readonly string[], shape = asItIs): Change[] {
  const absentFrom = (members: readonly string[], others: readonly string[]): string[] => {
    const present = new Set(others.map(shape));
    return [...new Set(members)].filter((member) => !present.has(shape(member))).toSorted();
  };
  return [
    ...absentFrom(a, b).map((member) => ({ what, old: member })),
    ...absentFrom(b, a).map((member) => ({ what, new: member })),
  ];
}

export const namesOf = (fields: readonly Field[]): string[] => fields.map(({ name }) => name);

const presence = ({ optional }: Field): string | undefined =>
  optional === undefined ? undefined : optional ? 'optional' : 'required';

export function fieldChanges(what: string, a: readonly Field[], b: readonly Field[]): Change[] {
  const others = new Map(b.map((field) => [field.name, field]));
  const altered = a.flatMap((field) => {
    const other = others.get(field.name);
    if (!other) return [];
    const subject = `${what} ${field.name}`;
    return [
      ...shownChange(`type of ${subject}`, field.type, other.type),
      ...shownChange(subject, presence(field), presence(other)),
      ...(field.values && other.values
        ? memberChanges(`value of ${subject}`, field.values.map(String), other.values.map(String))
        : []),
    ];
  });
  return [...memberChanges(what, namesOf(a), namesOf(b)), ...altered];
}

/** Fields by their whole paths, from a depth on. A side with no shape is silent, and what is inside a lost field is not told again. */
export function shapeChanges(
  what: string,
  a: JsonShape | undefined,
  b: JsonShape | undefined,
  fromDepth = 0,
): Change[] {
  if (!a || !b) return [];
  const rowsOf = (shape: JsonShape): Rows => new Map(shapeRows(shape).map((row) => [row.path, row]));
  const [before, after] = [rowsOf(a), rowsOf(b)];
  const comparable = (rows: Rows, others: Rows): string[] =>
    [...rows.values()]
      .filter(({ depth, path, name }) => {
        const parent = path.slice(0, -name.length).replace(/(?:\[\]|\.\*)*\.$/, '');
        return depth >= fromDepth && (depth === 0 || others.has(parent));
      })
      .map(({ path }) => path);
  return memberChanges(what, comparable(before, after), comparable(after, before));
}

type Rows = ReadonlyMap<string, ShapeRow>;
