// Ember's router: `this.route("order",{path:"/:id"},function(){…})`. A route's code is found by its whole name.

import { normalPath } from '../../concepts/routes/paths.ts';
import type { RouteRecord } from '../../concepts/routes/route.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { memberOf } from '../../evaluate/members.ts';
import { onlyText } from '../../flow/entries.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, forEachOwn, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { lookUp, rootsNamed } from './container.ts';

function rootsOf(ev: Evaluator, name: string): Node[] {
  const path = name.replaceAll('.', '/');
  const [route = 0] = rootsNamed(ev, [`routes/${path}`]);
  const self = lookUp(ev, `routes/${path}`);
  const other = (key: string): string =>
    (route && self && onlyText(memberOf(ev, self, key))?.replaceAll('.', '/')) || path;
  return [
    route,
    ...rootsNamed(ev, [`controllers/${other('controllerName')}`, `templates/${other('templateName')}`]),
  ].filter(Boolean);
}

function routesIn(ev: Evaluator, fn: Node, parent: string): RouteRecord[] {
  const { tree } = ev;
  const records: RouteRecord[] = [];
  forEachOwn(tree, fn, (site) => {
    const given = argument(tree, site, 0);
    if (
      !/^(?:route|resource)$/.test(methodName(tree, site)) ||
      tree.kind(site + 2) !== Kind.This ||
      tree.kind(given) !== Kind.String
    )
      return;
    const options = tree.kind(tree.next(given)) === Kind.Object ? tree.next(given) : 0;
    const isReset = methodName(tree, site) === 'resource' || propertyValue(tree, options, 'resetNamespace');
    const name = (isReset || !parent ? '' : `${parent}.`) + tree.text(given);
    const children = tree.kind(tree.last(site)) === Kind.Function ? routesIn(ev, tree.last(site), name) : [];
    const record = { site, name, shows: true, guards: [], alwaysRelative: true };
    const index = children.some(({ paths }) => paths[0] === '/') ? [] : rootsOf(ev, `${name}.index`);
    if (index.length && children.length)
      children.push({ ...record, name: `${name}.index`, paths: [''], roots: index, children: [] });
    const roots = [...rootsOf(ev, name), ...(children.length ? [] : index)];
    records.push({
      ...record,
      paths: [normalPath(tree.text(propertyValue(tree, options, 'path') || given))],
      roots,
      children,
    });
  });
  return records;
}

/** The functions given to `Router.map`. */
export function routerMaps({ tree }: Evaluator): Node[] {
  const calls = methodCalls(tree, 'route').filter(
    (call) => tree.kind(call + 2) === Kind.This && tree.kind(call + 3) === Kind.String,
  );
  return [...new Set(calls.map((call) => tree.enclosing(call, Kind.Function)))].filter(
    (fn) => methodName(tree, tree.parent(fn)) === 'map',
  );
}

export function emberRoutes(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  return routerMaps(ev).map((fn) => {
    const index = rootsOf(ev, 'index');
    const children = routesIn(ev, fn, '');
    if (index.length)
      children.push({ site: fn, name: 'index', paths: ['/'], shows: true, guards: [], roots: index, children: [] });
    return { site: tree.parent(fn), paths: [], shows: true, guards: [], roots: rootsOf(ev, 'application'), children };
  });
}
