// Vue components that are written as options, and whose compiled templates name other components by tag.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { Wire } from './wire.ts';

/** `order-list` and `OrderList` are one tag, as `can-edit` and `canEdit` are one prop. */
export const plainName = (name: string): string => (name.includes('-') ? name.replaceAll('-', '') : name).toLowerCase();

/** Vue 2's `normalize(options,render,…)` and Vue 3's `exportHelper(options,[["render",render]])`. */
export const renderOf = tabled((ev, options: Node): Node => {
  const { tree } = ev;
  // `defineComponent(options)`
  const isWrapped = argument(tree, tree.parent(options), 0) === options && !tree.next(options);
  const given = aliasesOf(
    ev,
    isWrapped && tree.kind(tree.parent(options)) === Kind.Call ? tree.parent(options) : options,
  )
    .filter((alias) => tree.kind(tree.parent(alias)) === Kind.Call && tree.position(alias) === 1)
    .map((alias) => tree.next(alias))
    .map((next) => {
      if (tree.kind(next) !== Kind.Array) return next;
      return tree.last(tree.children(next).find((pair) => tree.is(pair + 1, Kind.String, 'render')) ?? 0);
    });
  const renders = [propertyValue(tree, options, 'render'), ...given].map((node) => definitionOf(ev, node));
  return renders.find((render) => tree.kind(render) === Kind.Function) ?? 0;
});

/** The options of each render function. */
export const optionsByRender = tabled((ev, _: undefined): Map<Node, Node> => {
  const { tree, origins } = ev;
  const found = new Map<Node, Node>();
  for (const key of ['components', 'methods', 'props'].flatMap((name) => tree.named(name, Kind.Property))) {
    const options = tree.parent(key);
    if (tree.kind(options) !== Kind.Object || origins.isLibrary(key) || propertyValue(tree, options, '__name'))
      continue;
    const render = renderOf(ev, options);
    if (render) found.set(render, options);
  }
  return found;
});

/** Whether a string stands as in `h("order-list",…)` or `resolveComponent("OrderList")`. */
function isTag({ tree, bindings }: Evaluator, string: Node): boolean {
  const call = tree.parent(string);
  if (tree.kind(call) !== Kind.Call || tree.next(call + 1) !== string) return false;
  return (
    (['', '_c'].includes(methodName(tree, call)) || bindings.of(call + 1) !== 0) && /-|^[A-Z]/.test(tree.text(string))
  );
}

/** `app.component("order-list", OrderList)` */
const registeredComponents = tabled(({ tree, origins }, _: undefined): Map<string, Node[]> => {
  const names = methodCalls(tree, 'component')
    .map((call) => argument(tree, call, 0))
    .filter((name) => tree.kind(name) === Kind.String && tree.next(name) && !origins.isLibrary(name));
  return groupBy(
    names.map((name) => tree.next(name)),
    (component) => plainName(tree.text(component - 1)),
  );
});

function globalWires(ev: Evaluator): Wire[] {
  const { tree } = ev;
  const components = registeredComponents(ev, undefined);
  const spellings = [...components.values()].flatMap(([first]) => {
    const words = tree.text(first! - 1).split(/-|(?<=.)(?=[A-Z])/);
    const capitalised = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1));
    return [tree.text(first! - 1), words.join('-').toLowerCase(), capitalised.join('')];
  });
  return [...new Set(spellings)].flatMap((spelling) =>
    tree
      .named(spelling, Kind.String)
      .filter((site) => isTag(ev, site))
      .flatMap((site) => components.get(plainName(spelling))!.map((to) => ({ site, to, kind: 'use' as const }))),
  );
}

/** An entry of `components` is used where the template has its tag. */
function localWires(ev: Evaluator, render: Node, options: Node): Wire[] {
  const { tree } = ev;
  const table = propertyValue(tree, options, 'components');
  if (tree.kind(table) !== Kind.Object) return [];
  const entries = new Map(tree.children(table).map((entry) => [plainName(tree.text(entry)), entry + 1]));
  const wires: Wire[] = [];
  for (let site = render, after = tree.after(render); site < after; site++) {
    const to = tree.kind(site) === Kind.String && isTag(ev, site) && entries.get(plainName(tree.text(site)));
    if (to) wires.push({ site, to, kind: 'only' });
  }
  return wires;
}

export function tagWires(ev: Evaluator): Wire[] {
  const local = [...optionsByRender(ev, undefined)].flatMap(([render, options]) => localWires(ev, render, options));
  return [...globalWires(ev), ...local];
}
