// Routers that take neither a table of objects nor route elements, told by the shape of what the app gives them.

import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { Entries, onlyText } from '../../flow/entries.ts';
import { hasAnyKey } from '../../flow/subtrees.ts';
import { RESOURCE_VIEWS, STATE_KEYS } from '../../models/routers.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { elementAround } from './declarations.ts';
import { handRoutes } from './hand-routes.ts';
import { readOptions } from './options.ts';
import { looksLikeRoute, normalPath } from './paths.ts';
import type { RouteRecord } from './route.ts';
import { isView } from './views.ts';

export function screenOf(site: Node, path: string, roots: readonly Node[], children: RouteRecord[] = []): RouteRecord {
  return {
    site,
    paths: [normalPath(path)],
    shows: true,
    guards: [],
    roots: roots.filter(Boolean),
    children,
    inferred: true,
  };
}

/** AngularJS: `$routeProvider.when("/orders",{templateUrl,controller})` */
function whenCalls(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  return methodCalls(tree, 'when').flatMap((call) => {
    const object = argument(tree, call, 1);
    const path = tree.kind(object) === Kind.Object ? onlyText(ev.valueOf(argument(tree, call, 0))) : undefined;
    if (!path?.startsWith('/') || !hasAnyKey(tree, object, STATE_KEYS)) return [];
    return [{ ...screenOf(object, path, []), ...readOptions(ev, new Entries(ev, ev.valueOf(object))), shows: true }];
  });
}

/** React Admin: `<Resource name="orders" list={…} edit={…}/>` */
function resources(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  return namedInApp(ev, ['list'], Kind.Property).flatMap((property) => {
    const props = tree.parent(property);
    const name = tree.kind(props) === Kind.Object && elementAround(ev, props) ? propertyValue(tree, props, 'name') : 0;
    if (tree.kind(name) !== Kind.String || !isView(ev, property + 1)) return [];
    return Object.entries(RESOURCE_VIEWS).flatMap(([key, path]) => {
      const view = propertyValue(tree, props, key);
      return view ? [screenOf(view - 1, `/${tree.text(name)}/${path}`, [view])] : [];
    });
  });
}

/** `{"/":Home,"/orders/:id":Order}`, as Mithril, svelte-spa-router, raviger and home-made routers have it. */
function pathMaps(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  const mayBeMap = (object: Node): boolean =>
    tree.size(object) > 4 && /^[/#]/.test(tree.text(object + 1)) && !ev.origins.isLibrary(object);
  return Array.from(tree.all(Kind.Object).filter(mayBeMap)).flatMap((object) => {
    const entries = tree.children(object);
    const arePaths =
      entries.length > 1 &&
      entries.every((entry) => /^(?:#?\/|\*$)/.test(tree.text(entry)) && looksLikeRoute(normalPath(tree.text(entry))));
    const views = entries.filter(
      (entry) => isView(ev, entry + 1) && !ev.origins.isLibrary(definitionOf(ev, entry + 1)),
    );
    const isGivenToRouter = methodName(tree, tree.parent(object)) === 'route';
    return arePaths && (isGivenToRouter || views.length * 2 >= entries.length)
      ? entries.map((entry) => screenOf(entry, tree.text(entry), [entry + 1]))
      : [];
  });
}

/** Beside a router's table, a map from paths is more likely the icons or panels of a menu. */
export function shapedRoutes(ev: Evaluator, hasRouter: boolean): RouteRecord[] {
  return [...whenCalls(ev), ...resources(ev), ...(hasRouter ? [] : [...pathMaps(ev), ...handRoutes(ev)])];
}
