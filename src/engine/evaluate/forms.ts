import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, propertyValue } from '../syntax/shapes.ts';
import { loosen } from '../values/choice.ts';
import { type Frame, type Lazy, unknown, type Value } from '../values/value.ts';
import { nameOf } from './behaviours.ts';
import { definitionOf } from './definitions.ts';
import type { Evaluator } from './evaluator.ts';

/** The `useForm(…)` that a function was read from, as a member or in a pattern. */
function formOf(ev: Evaluator, callee: Node): Node {
  const { tree, bindings } = ev;
  const read = definitionOf(ev, callee);
  const pattern = tree.parent(tree.parent(bindings.declaration(bindings.of(read))));
  const form = definitionOf(ev, tree.kind(read) === Kind.Member ? read + 1 : tree.next(pattern));
  return tree.kind(form) === Kind.Call ? form : 0;
}

/** react-hook-form: `handleSubmit(fn)` gives `fn` the form's default values and the fields that it registers. */
export function formValuesAt(ev: Evaluator, call: Node, frame: Frame | undefined): Value | undefined {
  const { tree } = ev;
  const form = tree.kind(call) === Kind.Call && nameOf(ev, call + 1) === 'handleSubmit' ? formOf(ev, call + 1) : 0;
  if (!form) return undefined;
  const registered = new Map<string, Lazy>();
  const component = tree.enclosing(form, Kind.Function);
  for (let node = component; node < tree.after(component); node++) {
    const name = tree.kind(node) === Kind.Call ? argument(tree, node, 0) : 0;
    if (tree.kind(name) === Kind.String && nameOf(ev, node + 1) === 'register' && formOf(ev, node + 1) === form) {
      registered.set(tree.text(name).replace(/\..*/, ''), () => unknown(name));
    }
  }
  const defaults = propertyValue(tree, argument(tree, form, 0), 'defaultValues');
  if (!defaults && !registered.size) return undefined;
  const parts = [registered, ...(defaults ? [(): Value => loosen(ev.valueOf(defaults, frame), defaults)] : [])];
  return { kind: 'merged', parts, node: call, frame };
}
