// Reads of the current route's name and parameters, which the screen settles.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, returnsOf } from '../../syntax/shapes.ts';
import { withoutRef } from '../subtrees.ts';

/** What is known of the route while a screen is shown. Nothing is, for a parent, which is shown under its children's. */
export interface Place {
  readonly names?: readonly string[] | undefined;
  /** The names of all the app's routes. */
  readonly allNames?: ReadonlySet<string | undefined>;
  readonly path?: string | undefined;
}

const LARGEST_HOOK = 45;
const MOST_HOPS = 4;

/** The function that an expression calls with no arguments, otherwise 0. */
function hookAt(ev: Evaluator, expression: Node): Node {
  const made = definitionOf(ev, expression);
  return ev.tree.kind(made) === Kind.Call && !ev.tree.next(made + 1) ? definitionOf(ev, made + 1) : 0;
}

/** `this.$route`, `router.currentRoute.value`, and `useRoute()`. */
function isRoute(ev: Evaluator, expression: Node): boolean {
  const { tree } = ev;
  const route = withoutRef(tree, expression);
  const hook = hookAt(ev, route);
  return hook ? ev.origins.isLibrary(hook) : /^(?:\$route|currentRoute)$/.test(tree.text(route));
}

export function isRouteName(ev: Evaluator, read: Node): boolean {
  return ev.tree.is(read, Kind.Member, 'name') && isRoute(ev, read + 1);
}

/** `matchPath(pathname,{path:"/orders/:id"})`. Its patterns must be those of routes, or its names would be its own. */
function isMatchOfRoute(ev: Evaluator, expression: Node): boolean {
  const { tree } = ev;
  const call = definitionOf(ev, expression);
  if (tree.kind(call) !== Kind.Call || tree.size(call) > LARGEST_HOOK) return false;
  const patterns: Node[] = [];
  for (let node = call; node < tree.after(call); node++) {
    if (tree.kind(node) === Kind.String && tree.text(node).includes('/:')) patterns.push(node);
  }
  const isDeclared = (pattern: Node): boolean =>
    tree.named(tree.text(pattern)).some((use) => !tree.contains(call, use) && tree.is(use - 1, Kind.Property, 'path'));
  return patterns.length > 0 && patterns.every(isDeclared);
}

/** `useParams()`, `route.params` and `props.match.params`. */
function isParameters(ev: Evaluator, expression: Node): boolean {
  const { tree } = ev;
  const node = definitionOf(ev, expression);
  if (tree.is(node, Kind.Member, 'params')) {
    return tree.is(node + 1, Kind.Member, 'match') || isRoute(ev, node + 1) || isMatchOfRoute(ev, node + 1);
  }
  if (tree.kind(node) === Kind.Call && nameOf(ev, node + 1) === 'useParams') return true;
  const hook = hookAt(ev, node);
  const isSmall = tree.size(hook) < LARGEST_HOOK && mentions(tree, hook, 'params');
  return isSmall && (mentions(tree, hook, 'matches') || mentions(tree, hook, 'match'));
}

/** `name=>useParams()[name]` */
const givesParameter = tabled((ev, fn: Node): boolean => {
  const { tree, bindings } = ev;
  const results = tree.kind(fn) === Kind.Function && tree.size(fn) < LARGEST_HOOK ? returnsOf(tree, fn) : [];
  const read = results.length === 1 ? definitionOf(ev, results[0]!) : 0;
  return (
    tree.kind(read) === Kind.Index && bindings.of(tree.last(read)) === bindings.of(fn + 1) && isParameters(ev, read + 1)
  );
});

/** What is there exactly when an expression is: the `id` of `id||""`, of `decodeURIComponent(id)`, of `useId()`. */
function innerValue(ev: Evaluator, node: Node): Node {
  const { tree } = ev;
  if (tree.kind(node) === Kind.Logical)
    return tree.is(tree.last(node), Kind.String, '') && tree.text(node) !== '&&' ? node + 1 : 0;
  if (tree.kind(node) !== Kind.Call) return 0;
  if (tree.is(node + 1, Kind.Global, 'decodeURIComponent')) return argument(tree, node, 0);
  const hook = hookAt(ev, node);
  const results = tree.kind(hook) === Kind.Function && tree.size(hook) < LARGEST_HOOK ? returnsOf(tree, hook) : [];
  return results.length === 1 ? results[0]! : 0;
}

/** The name of the route's parameter that an expression is, otherwise ''. */
export function parameterAt(ev: Evaluator, expression: Node, hops = 0): string {
  const { tree, bindings } = ev;
  const node = definitionOf(ev, expression);
  const inner = hops < MOST_HOPS && innerValue(ev, node);
  if (inner) return parameterAt(ev, inner, hops + 1);
  if (tree.kind(node) === Kind.Member) return isParameters(ev, node + 1) ? tree.text(node) : '';
  if (tree.kind(node) === Kind.Call) {
    const name = argument(tree, node, 0);
    return tree.kind(name) === Kind.String && givesParameter(ev, definitionOf(ev, node + 1)) ? tree.text(name) : '';
  }
  const entry = tree.parent(bindings.declaration(bindings.of(node)));
  const pattern = tree.kind(entry) === Kind.Property ? tree.parent(entry) : 0;
  const isTaken = tree.kind(tree.parent(pattern)) === Kind.Declarator && isParameters(ev, tree.next(pattern));
  return isTaken && bindings.writes(bindings.of(node)).length === 1 ? tree.text(entry) : '';
}

/** Whether the route can have a name, or can have another. A name of no route was compared with something else. */
export function allowsName({ names, allNames }: Place, name: string, holds: boolean): boolean {
  return !names || !allNames?.has(name) || names.some((own) => (own === name) === holds);
}

/** Whether a parameter can be there, or can be missing. */
export function allowsParameter({ path }: Place, name: string, isThere: boolean): boolean {
  if (path === undefined || path.includes('*')) return true;
  const own = [...path.matchAll(/:(\w+)(?:\([^)]*\))?(\??)/g)].find((match) => match[1] === name);
  return own ? isThere || own[2] === '?' : !isThere;
}
