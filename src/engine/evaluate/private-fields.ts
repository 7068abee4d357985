// `this.#base`, as compilers lower it: one WeakMap for each field, keyed by the instance.
import { Kind, type Node } from '../syntax/kinds.ts';
import { callOf, propertyValue } from '../syntax/shapes.ts';
import { type Evaluator, tabled } from './evaluator.ts';

export interface PrivateUse {
  /** A name that no other member has. */
  readonly name: string;
  readonly owner: Node;
  /** What is stored, or 0 for a read. */
  readonly value: Node;
}

/**
 * `map.get(o)`, `map.set(o,v)`, and the helpers that take the two in either order: `get(o,map)`, `set(map,o,v)`.
 * TypeScript's end in the kind of member, as in `get(o,map,"f")`.
 */
function accessAt({ tree }: Evaluator, map: Node, name: string): [call: Node, use: PrivateUse] | undefined {
  const parent = tree.parent(map);
  const isMethod = tree.is(parent, Kind.Member, 'get') || tree.is(parent, Kind.Member, 'set');
  const call = isMethod ? callOf(tree, parent) : parent;
  if (tree.kind(call) !== Kind.Call || (!isMethod && tree.position(map) > 2)) return undefined;
  const others = tree.children(call, 1).filter((node) => node !== map);
  if (!isMethod && tree.is(others.at(-1) ?? 0, Kind.String, 'f')) others.pop();
  const [owner, stored = 0, ...rest] = others;
  if (!owner || rest.length) return undefined;
  // Older Babel stores `{writable:!0,value:v}`.
  const value = propertyValue(tree, stored, 'writable') ? propertyValue(tree, stored, 'value') : stored;
  return [call, { name, owner, value }];
}

const privateUses = tabled((ev, _: undefined): Map<Node, PrivateUse> => {
  const { tree, bindings } = ev;
  const uses = new Map<Node, PrivateUse>();
  for (const made of tree.named('WeakMap', Kind.Global).map((name) => tree.parent(name))) {
    const binding = tree.kind(made) === Kind.New ? bindings.of(tree.parent(made) + 1) : 0;
    if (!binding || bindings.definition(binding) !== made) continue;
    const own = bindings.reads(binding).flatMap((map) => [accessAt(ev, map, `#${binding}`)].filter((use) => !!use));
    // A cache is a WeakMap too, but is keyed by what it is given.
    if (!own.some(([, { owner, value }]) => value && tree.kind(owner) === Kind.This)) continue;
    for (const [call, use] of own) uses.set(call, use);
  }
  return uses;
});

export function privateUseAt(ev: Evaluator, node: Node): PrivateUse | undefined {
  return ev.tree.kind(node) === Kind.Call ? privateUses(ev, undefined).get(node) : undefined;
}
