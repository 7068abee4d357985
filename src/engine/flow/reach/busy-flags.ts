// A store's flag for work that is under way. `if(store.uploading)store.cancel()` runs only where an upload can start.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { BUSY_FLAG } from '../../models/components.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, assignedTo, propertyValue } from '../../syntax/shapes.ts';
import { matchingInApp } from '../app-code.ts';
import { holdersAt } from './holders.ts';

const LONGEST_NAME = 40;

/** `false`, or `ref(false)` */
function startsFalse({ tree, bindings }: Evaluator, value: Node): boolean {
  const made = bindings.of(value) ? bindings.definition(bindings.of(value)) : 0;
  return (
    tree.kind(tree.kind(made) === Kind.Call && tree.size(made) < 5 ? argument(tree, made, 0) : value) === Kind.False
  );
}

/** What `flag.value=…` assigns, for a name that holds a ref. */
function refWrites({ tree, bindings }: Evaluator, name: Node): Node[] {
  const reads = bindings.of(name) ? bindings.reads(bindings.of(name)) : [];
  return reads.map((read) => (tree.is(read - 1, Kind.Member, 'value') ? assignedTo(tree, read - 1) : 0));
}

/** What a flag of a name may be given from outside, in any object: `x.name=…`, `set({name:true})`, `{name:a}=refs`. */
const writesByName = tabled((ev, name: string): Node[] => {
  const { tree } = ev;
  return tree.named(name).flatMap((key) => {
    if (tree.kind(key) !== Kind.Property) return [assignedTo(tree, key)];
    if (tree.kind(tree.parent(key)) === Kind.ObjectPattern) return refWrites(ev, key + 1);
    return tree.kind(key + 1) === Kind.True ? [key + 1] : [];
  });
});

/** The sites that can raise the flag which an expression reads, if it reads one. */
export function raisesOf(ev: Evaluator, read: Node): readonly Node[] | undefined {
  const { tree } = ev;
  const name = tree.text(read);
  if (tree.kind(read) !== Kind.Member || !BUSY_FLAG.test(name)) return undefined;
  const values = (holdersAt(ev, read + 1) ?? []).map((holder) => propertyValue(tree, holder, name)).filter(Boolean);
  if (!values.length || !values.every((value) => startsFalse(ev, value))) return undefined;
  const writes = [...values.flatMap((value) => refWrites(ev, value)), ...writesByName(ev, name)];
  const raises = writes.filter((value) => value && tree.kind(value) !== Kind.False);
  return raises.length ? raises : undefined;
}

/** The sites that raise any flag which is read from a store. */
export const testedRaises = tabled((ev, _: undefined): Node[] => {
  const reads = matchingInApp(ev, BUSY_FLAG, LONGEST_NAME, Kind.Member);
  return [...new Set(reads.flatMap((read) => raisesOf(ev, read) ?? []))];
});
