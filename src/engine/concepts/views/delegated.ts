// Handlers that are tied to an element by its id or class, as jQuery's and Backbone's are.
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodName, propertyValue } from '../../syntax/shapes.ts';

const EVENTS = ['click', 'submit'];
const SELECTOR = /[#.][\w-]+$/;

/** The selector of `$("#save")`, `querySelector("#save")` and `getElementById("save")`. */
export function selectorOf(ev: Evaluator, element: Node): string | undefined {
  const { tree } = ev;
  const found = definitionOf(ev, element);
  const given = tree.kind(found) === Kind.Call ? argument(tree, found, 0) : 0;
  if (tree.kind(given) !== Kind.String) return undefined;
  return methodName(tree, found) === 'getElementById' ? `#${tree.text(given)}` : SELECTOR.exec(tree.text(given))?.[0];
}

function listened(ev: Evaluator): [string | undefined, Node][] {
  const { tree } = ev;
  return namedInApp(ev, EVENTS).flatMap((event): [string | undefined, Node][] => {
    const parent = tree.parent(event);
    if (tree.kind(event) === Kind.Member) return [[selectorOf(ev, event + 1), argument(tree, callOf(tree, event), 0)]];
    if (!/^(?:on|bind|addEventListener)$/.test(methodName(tree, parent))) return [];
    const isDelegated = tree.kind(tree.next(event)) === Kind.String;
    return isDelegated
      ? [[SELECTOR.exec(tree.text(tree.next(event)))?.[0], tree.last(parent)]]
      : [[selectorOf(ev, parent + 2), tree.next(event)]];
  });
}

/** `events: {"click .save": "save"}` */
function declared(ev: Evaluator): [string | undefined, Node][] {
  const { tree } = ev;
  return namedInApp(ev, ['events'], Kind.Property).flatMap((table) =>
    (tree.kind(table + 1) === Kind.Object ? tree.children(table + 1) : [])
      .filter((entry) => EVENTS.includes(tree.text(entry).split(' ')[0]!))
      .map((entry): [string | undefined, Node] => [
        SELECTOR.exec(tree.text(entry))?.[0],
        tree.kind(entry + 1) === Kind.String
          ? propertyValue(tree, tree.parent(table), tree.text(entry + 1))
          : entry + 1,
      ]),
  );
}

const bySelector = tabled((ev, _: undefined) =>
  groupBy(
    [...listened(ev), ...declared(ev)].filter(([selector, code]) => selector && code),
    ([selector]) => selector,
  ),
);

/** A selector that several handlers share does not say which is this element's. */
export function delegatedTo(ev: Evaluator, id: string, classes: string): Node[] {
  const selectors = [`#${id}`, ...classes.split(' ').map((name) => `.${name}`)];
  return selectors.flatMap((selector) => {
    const [only, other] = bySelector(ev, undefined).get(selector) ?? [];
    return only && !other ? only[1] : [];
  });
}

export const hasDelegated = (ev: Evaluator): boolean => bySelector(ev, undefined).size > 0;
