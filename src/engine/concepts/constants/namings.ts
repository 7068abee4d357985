// The name that a number stands under, and the names around that.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { writtenName } from '../../flow/written-names.ts';
import { KINDS_BY_WORDS } from '../../lexicon/constants.ts';
import type { Constant } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { keysAround } from './numbers.ts';
import { isTelling, spelledOut } from './words.ts';

export interface Naming {
  readonly name: string;
  readonly site: Node;
  /** The object that it is an entry of, otherwise 0. */
  readonly holder: Node;
  readonly isDefault?: boolean;
  /** Whether it is given to a component, or declared by one. */
  readonly isProp?: boolean;
}

export function namingOf(ev: Evaluator, node: Node): Naming | undefined {
  const { tree, bindings } = ev;
  const parent = tree.parent(node);
  const isFirst = node === parent + 1;
  const outer = tree.parent(parent);
  switch (tree.kind(parent)) {
    case Kind.Property: {
      if (!isFirst) return undefined;
      // Vue's `pageSize:{type:Number,default:20}`
      const isProp = tree.text(parent) === 'default' && tree.kind(tree.parent(outer)) === Kind.Property;
      if (isProp)
        return {
          name: tree.text(tree.parent(outer)),
          site: tree.parent(outer),
          holder: 0,
          isDefault: true,
          isProp: !propertyValue(tree, outer, 'title'),
        };
      const isGiven = behaviourAt(ev, tree.parent(outer)) === 'element';
      return {
        name: tree.text(parent),
        site: parent,
        holder: tree.kind(outer) === Kind.Object ? outer : 0,
        isProp: isGiven,
      };
    }
    case Kind.Default:
      return tree.kind(outer) === Kind.Property
        ? { name: tree.text(outer), site: outer, holder: 0, isDefault: true }
        : undefined;
    case Kind.Logical:
      if (isFirst || tree.text(parent) === '&&') return undefined;
      return { name: nameOf(ev, parent + 1), site: parent, holder: 0, isDefault: true };
    case Kind.Assign:
    case Kind.Declarator: {
      const name = isFirst ? '' : bindings.of(parent + 1) ? writtenName(ev, parent + 1) : tree.text(parent + 1);
      // `e[e.Timeout=3]="Timeout"` numbers an enum.
      return isFirst || tree.kind(outer) === Kind.Index || tree.text(parent).length > 1
        ? undefined
        : { name, site: parent, holder: 0 };
    }
    case Kind.Call: {
      // `query.limit(100)`, `params.set("limit",100)`, and a compiled field: `define(this,"maxRows",100)`
      const before = tree.kind(node - 1) === Kind.String && tree.parent(node - 1) === parent ? tree.text(node - 1) : '';
      const method = methodName(tree, parent) === 'limit' && argument(tree, parent, 0) === node ? 'limit' : '';
      return { name: /^\w+$/.test(before) ? before : method, site: parent, holder: 0 };
    }
    case Kind.Template:
    case Kind.Sum:
      return { name: /[?&](\w+)=$/.exec(tree.text(node - 1))?.[1] ?? '', site: parent, holder: 0 };
    default:
      return undefined;
  }
}

/** The call that an object is given to, directly or as a part of its options. */
export function callGiven({ tree }: Evaluator, node: Node): Node {
  let around = tree.parent(node);
  const passes = [Kind.Object, Kind.Property, Kind.Conditional, Kind.Logical, Kind.Spread, Kind.Template, Kind.Sum];
  while (passes.includes(tree.kind(around)) || methodName(tree, around) === 'concat') around = tree.parent(around);
  return tree.kind(around) === Kind.Call || tree.kind(around) === Kind.New ? around : 0;
}

/** The key that the holder stands under, or the name that it gives itself. */
export function ownerOf(ev: Evaluator, { holder, site }: Naming): string {
  const { tree } = ev;
  const outer = tree.kind(site) === Kind.Property ? keysAround(ev, site).slice(0, -1) : [];
  const own = tree.kind(site + 1) === Kind.Member && tree.kind(site + 2) === Kind.Member ? [tree.text(site + 2)] : [];
  const queryKey = propertyValue(tree, holder, 'queryKey');
  const assigned = tree.kind(tree.parent(holder)) === Kind.Assign ? tree.text(tree.parent(holder) + 1) : '';
  const names = [...outer.toReversed(), ...own, assigned, queryKey ? tree.text(queryKey + 1) : ''];
  return (
    names
      .map(spelledOut)
      .find((words) => isTelling(words) && !/^(?:query|body|variables|input props|attrs)$/.test(words)) ?? ''
  );
}

// A few names, such as `width` and `x`, hold most of an app's numbers, so each is read once.
const wordsOfName = tabled((_, name: string): string => spelledOut(name));

export const kindByWords = tabled(
  (_, words: string): Constant['kind'] | undefined => KINDS_BY_WORDS.find(([, pattern]) => pattern.test(words))?.[0],
);

export function wordsFor(ev: Evaluator, { name, holder }: Naming): string {
  const { tree } = ev;
  const words = wordsOfName(ev, name);
  const entry = tree.parent(holder);
  if (tree.kind(entry) !== Kind.Property || kindByWords(ev, words)) return words;
  // `limits:{projects:500}`
  const sort = /\b(limit|timeout|interval|quota)s$/.exec(wordsOfName(ev, tree.text(entry)))?.[1];
  return sort ? `${words} ${sort}` : words;
}
