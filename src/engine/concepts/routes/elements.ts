// An evaluated element, such as `<Route path="/a">`.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Node } from '../../syntax/kinds.ts';
import { UNDEFINED, type Value } from '../../values/value.ts';
import { Entries, flatten } from '../../flow/entries.ts';

export interface Element {
  readonly site: Node;
  readonly type: Value;
  readonly props: Entries;
  readonly children: () => Value[];
}

export function elementOf(ev: Evaluator, value: Value): Element | undefined {
  if (value.kind !== 'application' || value.callee.kind !== 'global' || value.callee.name !== 'element')
    return undefined;
  const [type, given, ...others] = value.args.items;
  const props = new Entries(ev, given?.() ?? UNDEFINED);
  // After the props, `jsx` takes a key and `createElement` takes children. A key is never an element.
  const children = (): Value[] =>
    [props.value('children'), ...others.map((other) => other())].flatMap((child) => flatten(child));
  return { site: value.node, type: type?.() ?? UNDEFINED, props, children };
}
