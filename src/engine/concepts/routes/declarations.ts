// The objects and elements that declare routes, told by syntax alone.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { CHILDREN_KEYS, DESCRIPTOR_KEYS, REDIRECT_KEYS, VAGUE_VIEW_KEYS, VIEW_KEYS } from '../../models/routers.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName, propertyValue } from '../../syntax/shapes.ts';
import { LIMITS } from '../../values/limits.ts';
import { wholeString } from '../../values/text.ts';
import { findIn, hasAnyKey, valueUnder } from '../../flow/subtrees.ts';
import { looksLikeRoute, normalPath } from './paths.ts';
import { isView } from './views.ts';

export interface Declaration {
  /** The element's Call, or else the object. */
  readonly site: Node;
  readonly object: Node;
  /** Whether it says what it shows. One that does not is a route only if a route is found under it. */
  readonly sure: boolean;
}

/** The element whose props an object is, or is merged into. Preact's and Solid's are told by their library callee. */
export function elementAround(ev: Evaluator, props: Node): Node {
  const { tree, bindings } = ev;
  const call = tree.parent(props);
  if (tree.kind(call) !== Kind.Call) return 0;
  const behaviour = behaviourAt(ev, call);
  if (behaviour === 'merge' || methodName(tree, call) === 'assign') return elementAround(ev, call);
  if (argument(tree, call, 1) !== props) return 0;
  if (behaviour) return behaviour === 'element' ? call : 0;
  const isLibrarys = bindings.of(call + 1) && ev.origins.isLibrary(definitionOf(ev, call + 1));
  return isLibrarys && bindings.of(argument(tree, call, 0)) ? call : 0;
}

function typeOf({ tree, bindings }: Evaluator, element: Node): number | string {
  const type = argument(tree, element, 0);
  return bindings.of(type) || tree.text(type);
}

function isCode({ tree }: Evaluator, value: Node): boolean {
  return (
    value !== 0 &&
    (tree.kind(value) < Kind.Number || tree.kind(value) > Kind.Undefined) &&
    tree.kind(value) !== Kind.String
  );
}

/** An object's `path`, where it is one text however the code is called. */
const pathOf = tabled((ev, object: Node): string | undefined => {
  const path = propertyValue(ev.tree, object, 'path');
  return path ? wholeString(ev.within(LIMITS.guardSteps, () => ev.valueOf(path))) : undefined;
});

function isDomNode(ev: Evaluator, value: Node): boolean {
  const { tree } = ev;
  const made = definitionOf(ev, value);
  if (behaviourAt(ev, made) === 'element') return false;
  const hasJsx =
    ['jsx', 'useState'].some((name) => tree.named(name).length) ||
    tree.named('createElement', Kind.Property).length > 0;
  return (
    !hasJsx || findIn(tree, made, (node) => tree.kind(node) === Kind.String && tree.text(node).startsWith('<')) > 0
  );
}

function saysWhatItShows(ev: Evaluator, object: Node, isElement: boolean): boolean {
  const { tree } = ev;
  const at = (key: string): Node => propertyValue(tree, object, key);
  const path = pathOf(ev, object);
  const isRooted = path?.startsWith('/') ?? false;
  const shows = VIEW_KEYS.some((key) => {
    const value = at(key);
    if (!isCode(ev, value)) return isRooted && key === 'component' && tree.kind(value) === Kind.String;
    // A widget keeps its DOM node as `element` too.
    if (key === 'element' && !isElement && isDomNode(ev, value)) return false;
    if (!VAGUE_VIEW_KEYS.includes(key) || (isElement && key === 'render')) return true;
    if (key === 'lazy' || key === 'components')
      return tree.kind(value) === Kind.Function || tree.kind(value) === Kind.Object;
    return isRooted && (key === '$$slots' || isView(ev, value));
  });
  // `page: {component, title}`: a descriptor, under whatever key.
  const describes = (entry: Node): boolean => {
    const descriptor = definitionOf(ev, entry + 1);
    return (
      tree.kind(descriptor) === Kind.Object &&
      !propertyValue(tree, descriptor, 'path') &&
      isCode(ev, valueUnder(tree, descriptor, DESCRIPTOR_KEYS))
    );
  };
  if (isRooted && !isElement && tree.children(object).some(describes)) return true;
  // `fetch` takes a `redirect` too.
  const redirects = REDIRECT_KEYS.some(
    (key) =>
      at(key) &&
      !/^(?:follow|manual|error)$/.test(tree.text(at(key))) &&
      (isCode(ev, at(key)) ? path !== undefined : tree.kind(at(key)) === Kind.String),
  );
  return shows || redirects || at('loadChildren') !== 0 || (isRooted && isCode(ev, at('loader')));
}

export function objectsWith({ tree }: Evaluator, key: string): Node[] {
  return tree
    .named(key, Kind.Property)
    .map((property) => tree.parent(property))
    .filter((object) => tree.kind(object) === Kind.Object);
}

function appObjectsWith(ev: Evaluator, key: string): Node[] {
  return objectsWith(ev, key).filter((object) => !ev.origins.isLibrary(object));
}

function hasPlausiblePath({ tree }: Evaluator, object: Node): boolean {
  const path = propertyValue(tree, object, 'path');
  // These name their parent, and are read as such.
  if (
    propertyValue(tree, object, 'getParentRoute') ||
    (propertyValue(tree, object, 'parentId') && tree.kind(object - 1) === Kind.Property)
  )
    return false;
  return tree.kind(path) === Kind.String
    ? looksLikeRoute(normalPath(tree.text(path)))
    : tree.kind(path) !== Kind.Function;
}

/** `<Route path="/a"><A/></Route>`, and `<A path="/a"/>` as preact-router has it, are told by their company. */
function routeElements(ev: Evaluator, elements: readonly Declaration[]): Set<Declaration> {
  const { tree } = ev;
  const routeTypes = new Set(elements.filter((one) => one.sure).map((one) => typeOf(ev, one.site)));
  const isLibrarys = ({ site }: Declaration): boolean =>
    ev.origins.isLibrary(definitionOf(ev, argument(tree, site, 0))) || tree.text(argument(tree, site, 0)) === 'Route';
  const isRooted = ({ object }: Declaration): boolean => pathOf(ev, object)?.startsWith('/') ?? false;
  const hasContent = ({ site, object }: Declaration): boolean => {
    const content = propertyValue(tree, object, 'children') || argument(tree, site, 2);
    return isCode(ev, content);
  };
  const isRoute = (one: Declaration): boolean =>
    one.sure || routeTypes.has(typeOf(ev, one.site)) || (isLibrarys(one) && isRooted(one) && hasContent(one));
  const accepted = new Set<Declaration>();
  for (const siblings of groupBy(elements, (one) => tree.parent(one.site)).values()) {
    const rooted = siblings.filter(isRooted);
    const arePages =
      rooted.length > 1 && new Set(rooted.map((one) => typeOf(ev, one.site))).size > Math.max(1, rooted.length / 2);
    const hasRoute = siblings.some(isRoute);
    for (const one of siblings) if (isRoute(one) || (isRooted(one) && (hasRoute || arePages))) accepted.add(one);
  }
  return accepted;
}

/** Without a path: an index route, a layout in a table, or `<Redirect from to>`. */
function pathless(ev: Evaluator, routeTypes: ReadonlySet<number | string>): Declaration[] {
  const { tree } = ev;
  const has = (object: Node, key: string): boolean => propertyValue(tree, object, key) !== 0;
  const objects = new Set(
    ['element', 'Component', 'index', 'component', 'from', 'matcher'].flatMap((key) => appObjectsWith(ev, key)),
  );
  return [...objects].flatMap((object) => {
    if (has(object, 'path') || has(object, 'getParentRoute')) return [];
    const element = elementAround(ev, object);
    const isIndex = tree.kind(propertyValue(tree, object, 'index')) === Kind.True && saysWhatItShows(ev, object, false);
    if (!element) {
      // Angular's `matcher` is a function in place of a path.
      if (has(object, 'matcher'))
        return saysWhatItShows(ev, object, false) ? [{ site: object, object, sure: true }] : [];
      const isLayout = (has(object, 'element') || has(object, 'Component')) && has(object, 'children');
      return isIndex || isLayout ? [{ site: object, object, sure: isIndex }] : [];
    }
    const isRedirect =
      routeTypes.size > 0 && has(object, 'to') && tree.text(propertyValue(tree, object, 'from')).startsWith('/');
    return isRedirect || routeTypes.has(typeOf(ev, element))
      ? [{ site: element, object, sure: isIndex || isRedirect }]
      : [];
  });
}

export function findDeclarations(ev: Evaluator): Declaration[] {
  const { tree } = ev;
  for (const object of objectsWith(ev, 'path')) {
    const { origins, ledger } = ev;
    if (!origins.isLibrary(object))
      ledger.dismiss('routes', elementAround(ev, object) || object, 'a path with nothing to show');
    else
      ledger.dismiss('routes', object, origins.isProven(object) ? 'in a known library' : 'no route, in library code');
  }
  const all = appObjectsWith(ev, 'path')
    .filter((object) => hasPlausiblePath(ev, object))
    .map((object): Declaration => {
      const element = elementAround(ev, object);
      return { site: element || object, object, sure: saysWhatItShows(ev, object, element !== 0) };
    });
  const asElements = all.filter((one) => one.site !== one.object);
  const elements = [...routeElements(ev, asElements)];
  const objects = all.filter(
    ({ site, object, sure }) => site === object && (sure || hasAnyKey(tree, object, CHILDREN_KEYS)),
  );
  const routeTypes = new Set(elements.map((one) => typeOf(ev, one.site)));
  return [...objects, ...elements.map((one) => ({ ...one, sure: true })), ...pathless(ev, routeTypes)].sort(
    (a, b) => a.site - b.site,
  );
}
