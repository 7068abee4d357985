// The component that an element shows.
import { definitionOf } from '../evaluate/definitions.ts';
import { tabled, Evaluator, NO_ASSUMPTIONS } from '../evaluate/evaluator.ts';
import { isExtension } from '../evaluate/extensions.ts';
import { glanceAt } from '../evaluate/readers.ts';
import { writesOf } from '../evaluate/variables.ts';
import { addTo, groupBy } from '../spec/grouping.ts';
import { type Node, Flag, Kind } from '../syntax/kinds.ts';
import { argument, methodName, propertyValue, returnsOf } from '../syntax/shapes.ts';
import { matchingInApp } from './app-code.ts';
import { importedFrom, codeOfBinding } from './reach/references.ts';
import { angularDefinitions } from './reach/selves.ts';
import { plainName, tagWires } from './reach/templates.ts';
import { hasAnyKey, valueUnder } from './subtrees.ts';

/** Angular components by their selectors, and Vue components by the names that they are registered under. */
const byTag = tabled((ev, _: undefined): Map<string, Node[]> => {
  const { tree } = ev;
  const found = new Map<string, Node[]>();
  for (const [made, definition] of angularDefinitions(ev, undefined))
    for (const selector of tree.children(propertyValue(tree, definition, 'selectors')))
      addTo(found, plainName(tree.text(selector + 1)), made);
  // `customElements.define("order-list", OrderList)`, and a decorator's `customElement("order-list")` beside the class.
  for (const tag of tree.named('customElements').length
    ? matchingInApp(ev, /^[a-z]+(?:-[a-z\d]+)+$/, 60, Kind.String)
    : []) {
    const call = tree.parent(tag);
    const isDecorator = tree.kind(tree.parent(call)) === Kind.Array && !tree.next(tag);
    const given = methodName(tree, call) === 'define' ? tree.next(tag) : isDecorator ? tree.next(tree.parent(call)) : 0;
    const writes = writesOf(ev, ev.bindings.of(given)).map((write) => tree.next(write));
    const made = [given, ...writes].find((node) => tree.kind(node) === Kind.Class);
    if (made && argument(tree, call, 0) === tag) addTo(found, plainName(tree.text(tag)), made);
  }
  return found;
});

const LARGEST_LOADER = 600;

const wiredTags = tabled((ev, _: undefined) => groupBy(tagWires(ev), ({ site }) => site));

export function loadedBy(ev: Evaluator, code: Node): Node[] {
  const { tree, bindings } = ev;
  const found: Node[] = [];
  for (let node = code; node < tree.after(code); node++) {
    const module = tree.has(node, Flag.Linked) ? ev.program.modules.ofNamespace(bindings.of(node)) : undefined;
    if (module) found.push(...importedFrom(ev, module, node).flatMap((binding) => codeOfBinding(ev, binding)));
  }
  return found;
}

/** The functions, classes and options that an expression stands for, inside whatever wraps or loads them. */
export const componentsAt = tabled((ev, expression: Node): readonly Node[] => {
  const { tree, bindings, origins } = ev;
  const node = definitionOf(ev, expression);
  if (!node || origins.isLibrary(node)) return [];
  const among = (nodes: readonly Node[]): Node[] => [...new Set(nodes.flatMap((one) => componentsAt(ev, one)))];
  switch (tree.kind(node)) {
    case Kind.Class:
      return [node];
    case Kind.Object:
      // A module that was joined into another, and the options of a function that wraps a component.
      if (!hasAnyKey(tree, node, ['render', 'setup', 'template']) && hasAnyKey(tree, node, ['default', 'component']))
        return among([valueUnder(tree, node, ['default', 'component'])]);
      return hasAnyKey(tree, node, [
        'setup',
        'render',
        'props',
        'components',
        'methods',
        'data',
        'template',
        'computed',
        'name',
        '__name',
      ])
        ? [node]
        : [];
    case Kind.Function: {
      const takesNothing = !tree.next(node + 1);
      const loaded = takesNothing && tree.size(node) < LARGEST_LOADER ? loadedBy(ev, node) : [];
      // `() => Page`
      const given = takesNothing && ev.bindings.of(node + 1) ? among([node + 1]) : [];
      return loaded.length ? among(loaded) : given.length ? given : [node];
    }
    case Kind.Declarator:
      return among([tree.last(node)]);
    case Kind.Conditional:
    case Kind.Logical:
      return among(tree.children(node, tree.kind(node) === Kind.Conditional ? 1 : 0));
    case Kind.Call: {
      if (isExtension(ev, node)) return [node];
      if (tree.kind(node + 1) === Kind.Function) return among(returnsOf(tree, node + 1));
      // `memo(Card)`, `connect(…)(Card)`, `lazy(() => import(…))`
      const wrapped = among(tree.children(node, 1).slice(0, 1));
      if (wrapped.length) return wrapped;
      break;
    }
    case Kind.Member:
      // vue-loader's `normalize(options, render).exports`
      if (tree.text(node) === 'exports' && !bindings.of(node)) return among([node + 1]);
      break;
    case Kind.String:
      return tree.text(node).includes('-') ? (byTag(ev, undefined).get(plainName(tree.text(node))) ?? []) : [];
    default:
  }
  const values = ev.assuming(NO_ASSUMPTIONS, () => glanceAt(ev, node));
  const made = values.filter(
    (value) => value.node !== node && ['function', 'object', 'application'].includes(value.kind),
  );
  return among(made.map((value) => value.node));
}, []);

/** `tag` is the element's name, where it is known apart from the call. */
export function componentsOf(ev: Evaluator, element: Node, tag: string): readonly Node[] {
  const { tree } = ev;
  const type = definitionOf(ev, argument(tree, element, 0));
  // Vue 3: `resolveComponent("Card")`
  const name = tree.kind(type) === Kind.Call && tree.kind(tree.last(type)) === Kind.String ? tree.last(type) : type;
  const wired = wiredTags(ev, undefined)
    .get(name)
    ?.flatMap(({ to }) => componentsAt(ev, to));
  return wired ?? (tag ? (byTag(ev, undefined).get(plainName(tag)) ?? []) : componentsAt(ev, type));
}
