// A GraphQL selection does not say which of its fields are lists. The code's use of each name does.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { Shape } from '../../flow/shape.ts';
import { ARRAY_METHODS } from '../../lexicon/data-words.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';

const PAGE_ENTRIES = ['items', 'edges', 'nodes'];

interface Uses {
  /** How often it is gone through. */
  readonly asList: number;
  /** The names that are read from it. */
  readonly members: readonly string[];
}

function isGoneThrough({ tree }: Evaluator, read: Node): boolean {
  const parent = tree.parent(read);
  switch (tree.kind(parent)) {
    case Kind.Member:
      return ARRAY_METHODS.has(tree.text(parent));
    case Kind.ForEach:
      return !tree.has(parent, Flag.Keys);
    case Kind.Spread:
      return tree.kind(tree.parent(parent)) === Kind.Array;
    case Kind.Index:
      return tree.kind(tree.next(read)) === Kind.Number;
    case Kind.Logical:
      return tree.kind(tree.next(read)) === Kind.Array;
    default:
      return tree.is(parent + 2, Kind.String, 'ngForOf');
  }
}

const usesOf = tabled((ev, name: string): Uses => {
  const { tree } = ev;
  const reads = namedInApp(ev, [name], Kind.Member);
  return {
    asList: reads.filter((read) => isGoneThrough(ev, read)).length,
    members: reads.filter((read) => tree.kind(tree.parent(read)) === Kind.Member).map((read) => tree.text(read - 1)),
  };
});

function isList(ev: Evaluator, name: string, { fields }: Shape): boolean {
  if (PAGE_ENTRIES.includes(name)) return fields.size > 0;
  if (PAGE_ENTRIES.some((key) => fields.has(key))) return false;
  const { asList, members } = usesOf(ev, name);

  const isPlural = /[^isu]s$/.test(name);
  if (!fields.size) return isPlural && asList > 0;
  const asRecord = members.filter((member) => fields.has(member)).length;
  return isPlural ? asList + Number(members.includes('length')) >= asRecord : asList > 0 && !asRecord;
}

export function withLists(ev: Evaluator, selected: Shape): Shape {
  const shape = new Shape(selected.site);
  shape.name = selected.name;
  for (const [name, field] of selected.fields) {
    const own = shape.field(name, field.site);
    (isList(ev, name, field) ? own.item(field.site) : own).add(withLists(ev, field));
  }
  return shape;
}
