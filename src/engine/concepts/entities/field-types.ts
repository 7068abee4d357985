// A field's type, from how the code uses it or from the literal that it is given.
import { ARRAY_METHODS, SCHEMA_KEYWORDS, STRING_METHODS, TEXT_FIELDS } from '../../lexicon/data-words.ts';
import type { Field } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { callOf } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';

function typeOfLiteral(tree: Tree, value: Node): Field['type'] {
  switch (tree.kind(value)) {
    case Kind.String:
    case Kind.Template:
      return 'string';
    case Kind.Number:
      return 'number';
    case Kind.True:
    case Kind.False:
      return 'boolean';
    case Kind.Array:
      return 'array';
    case Kind.Object:
      return 'object';
    default:
      return undefined;
  }
}

/** To judge an object by. A table of numbers may have thousands. */
const ENOUGH_ENTRIES = 40;
const FLAG = /^(?:is|has|can|show|use|allow|enable|require)[A-Z_]|(?:[eE]nabled|[dD]isabled|able|ed)$/;

/** Whether an entry would have its type in an object of any kind. Few columns are narrower than 30. */
function isFitting(tree: Tree, entry: Node, type: Field['type']): boolean {
  const name = tree.text(entry);
  if (type === 'number') return !TEXT_FIELDS.has(name) && tree.number(entry + 1) < 30;
  return type === 'boolean' ? FLAG.test(name) : type === 'array' && name.endsWith('s');
}

/**
 * An object whose values are all of one type is often about the fields, and no record: `{name: 200, owner: 120}` has
 * the widths of columns, and `{name: true, owner: true}` says which are shown. Its entries then have no type.
 */
export function typeOfEntry(tree: Tree, entry: Node): Field['type'] {
  const type = typeOfLiteral(tree, entry + 1);
  if (!type || type === 'string') return type;
  // `{startsAt: {format: "date-time"}}` describes the field.
  if (type === 'object' && SCHEMA_KEYWORDS.has(tree.text(tree.first(entry + 1)))) return undefined;
  let [all, fitting] = [0, 0];
  for (let other = tree.first(tree.parent(entry)); other && all < ENOUGH_ENTRIES; other = tree.next(other)) {
    if (tree.kind(other) !== Kind.Property) continue;
    if (typeOfLiteral(tree, other + 1) !== type) return type;
    all++;
    if (isFitting(tree, other, type)) fitting++;
  }
  return all < 2 || fitting * 3 >= all ? type : undefined;
}

export function typeOfUse(tree: Tree, read: Node): Field['type'] {
  if (tree.kind(read) !== Kind.Member) return undefined;
  const parent = tree.parent(read);
  const text = tree.text(parent);
  const other = read === parent + 1 ? tree.next(read) : parent + 1;
  switch (tree.kind(parent)) {
    case Kind.Member:
      if (!callOf(tree, parent)) return undefined;
      if (text === 'toFixed') return 'number';
      return ARRAY_METHODS.has(text) ? 'array' : STRING_METHODS.has(text) ? 'string' : undefined;
    case Kind.New:
      return tree.is(parent + 1, Kind.Global, 'Date') ? 'date' : undefined;
    case Kind.Binary:
      return text === '*' || text === '/' ? 'number' : text === 'in' ? undefined : typeOfLiteral(tree, other);
    case Kind.Assign:
      return read === parent + 1 ? typeOfLiteral(tree, other) : undefined;
    default:
      return undefined;
  }
}
