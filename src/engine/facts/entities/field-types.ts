// A field's type, from how the code uses it or from the literal that it is given.
import { ARRAY_METHODS, STRING_METHODS, TEXT_FIELDS } from '../../models/data-words.ts';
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

/** `{name: 200, size: 80, owner: 120}` gives each field a column's width, and says nothing of what the field holds. */
export function typeOfEntry(tree: Tree, entry: Node): Field['type'] {
  const type = typeOfLiteral(tree, entry + 1);
  if (type !== 'number' && type !== 'boolean') return type;
  let hasText = false;
  for (let other = tree.first(tree.parent(entry)); other; other = tree.next(other)) {
    if (typeOfLiteral(tree, other + 1) !== type) return type;
    hasText ||= TEXT_FIELDS.has(tree.text(other));
  }
  return hasText ? undefined : type;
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
