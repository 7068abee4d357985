// The app's functions that a callee stands for.
import { definitionOf } from '../../evaluate/definitions.ts';
import { tabled } from '../../evaluate/evaluator.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { argument, returnsOf } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { codeOfRead } from './member-reads.ts';
import { isCallable } from './members.ts';

const CALLEE_STEPS = 60;

export const functionsAt = tabled((ev, callee: Node): readonly Node[] => {
  const { tree, bindings } = ev;
  const definition = definitionOf(ev, callee);
  // `useCallback(fn)`, `debounce(fn)`, `asyncToGenerator(mark(fn))`
  let wrapped = definition;
  while (tree.kind(wrapped) === Kind.Call && tree.kind(wrapped + 1) !== Kind.Function)
    wrapped = argument(tree, wrapped, 0);
  if (tree.kind(wrapped) === Kind.Function) return [wrapped];
  const factory = tree.kind(definition) === Kind.Call ? definitionOf(ev, definition + 1) : 0;
  if (tree.kind(factory) === Kind.Function && !ev.origins.isLibrary(factory)) {
    const made = returnsOf(tree, factory).flatMap((result) => functionsAt(ev, result));
    if (made.length) return made;
  }
  if (isCallable(ev, definition)) return [definition];
  const declared = tree.parent(bindings.declaration(bindings.of(definition)));
  // Babel's async function replaces itself when first called: `function p(){return(p=wrap(…)).apply(this,arguments)}`
  if (tree.kind(declared) === Kind.Declarator && tree.has(declared, Flag.Hoisted)) return [tree.last(declared)];
  const read =
    tree.kind(declared) === Kind.Property ? declared : tree.kind(definition) === Kind.Member ? definition : 0;
  const members = read ? codeOfRead(ev, read) : [];
  if (members.length) return members.flatMap((code) => functionsAt(ev, code));
  // A library can hand the app's function back, as `useMutation({mutationFn}).mutate` does.
  const values = read ? ev.within(CALLEE_STEPS, () => alternativesOf(ev.valueOf(callee))) : [];
  return values.flatMap((value) => (value.kind === 'function' ? value.node : []));
}, []);
