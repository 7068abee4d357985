// Routes that name their parent: the manifests of Remix, React Router and Umi, and UI-Router's states.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { STATE_KEYS } from '../../models/routers.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodCalls, methodName, propertyValue } from '../../syntax/shapes.ts';
import { Entries, onlyText } from '../../flow/entries.ts';
import { codeOfBinding, entriesOf } from '../../flow/reach/references.ts';
import { objectsWith } from './declarations.ts';
import { readOptions } from './options.ts';
import { normalPath } from './paths.ts';
import type { RouteRecord } from './route.ts';

export interface Linked {
  readonly key: string | Node;
  readonly parent: string | Node | undefined;
  readonly record: RouteRecord;
}

export function linkUp(all: readonly Linked[]): RouteRecord[] {
  const byKey = new Map(all.map(({ key, record }) => [key, record]));
  return all.flatMap(({ parent, record }) => {
    const above = parent === undefined ? undefined : byKey.get(parent);
    if (above && above !== record) above.children.push(record);
    return above ? [] : [record];
  });
}

/** The code of the script that a manifest names by its URL. */
function codeOfScript(ev: Evaluator, url: string): Node[] {
  const { tree, program } = ev;
  const index = tree.scripts.findIndex(({ address }) => `/${address}`.endsWith(url) || url.endsWith(`/${address}`));
  const module = program.modules.at(tree.programs[index] ?? 0);
  return module ? entriesOf(module).flatMap((binding) => codeOfBinding(ev, binding)) : [];
}

/** Its entry stands under its own id, beside the root's. */
function isInManifest({ tree }: Evaluator, object: Node): boolean {
  const isUnderId = tree.is(object - 1, Kind.Property, tree.text(propertyValue(tree, object, 'id')));
  return (
    (isUnderId && propertyValue(tree, tree.parent(object - 1), 'root') !== 0) ||
    propertyValue(tree, object, 'hasLoader') !== 0
  );
}

/** `{id:"routes/a",parentId:"root",path:"a",module:"/assets/a.js",hasLoader:!0}` */
function manifestRoute(ev: Evaluator, object: Node): Linked[] {
  const entries = new Entries(ev, ev.valueOf(object));
  const [id, module, path] = ['id', 'module', 'path'].map((key) => entries.text(key));
  if (id === undefined || module === undefined) return [];
  const isIndex = ev.tree.kind(entries.site('index') + 1) === Kind.True;
  const paths = path ? [normalPath(path)] : isIndex ? [''] : [];
  const record = { site: object, paths, shows: true, guards: [], roots: codeOfScript(ev, module), children: [] };
  return [{ key: id, parent: entries.text('parentId'), record }];
}

/** Umi: `{routes:{2:{path,parentId:"1"}},routeComponents:{2:lazy(…)}}` */
function umiRoutes(ev: Evaluator, object: Node): Linked[] {
  const entries = new Entries(ev, ev.valueOf(object));
  const [routes, components] = [entries.within('routes'), entries.within('routeComponents')];
  return routes.names.map((id) => {
    const route = routes.within(id);
    const path = route.text('path');
    const paths = path === undefined || route.has('isLayout') ? [] : [normalPath(path)];
    const record = {
      ...readOptions(ev, route),
      site: routes.site(id),
      paths,
      shows: true,
      roots: components.code([id]),
      children: [],
    };
    return { key: id, parent: route.text('parentId'), record };
  });
}

/** `.state("orders.edit",{url:"/:id",…})`, or an object with a `name` and a `url`. */
function stateRoute(ev: Evaluator, object: Node): Linked[] {
  const { tree } = ev;
  const call = tree.parent(object);
  const entries = new Entries(ev, ev.valueOf(object));
  const name =
    entries.text('name') ??
    (methodName(tree, call) === 'state' ? onlyText(ev.valueOf(argument(tree, call, 0))) : undefined);
  if (!name || !entries.code(STATE_KEYS).length) return [];
  const url = entries.text('url');
  const options = readOptions(ev, entries);
  const record: RouteRecord = {
    ...options,
    site: object,
    name,
    redirect: options.redirect && { to: options.redirect.to, from: 'name' },
    paths: url === undefined || (entries.has('abstract') && !url) ? [] : [normalPath(url.replace(/^\^/, ''))],
    alwaysRelative: !url?.startsWith('^'),
    shows: !entries.has('abstract'),
    roots: [...options.roots, ...entries.code(['views'])],
    children: [],
    inferred: true,
  };
  return [{ key: name, parent: entries.text('parent') ?? name.replace(/\.?[^.]*$/, ''), record }];
}

function states(ev: Evaluator): Node[] {
  const { tree } = ev;
  const given = methodCalls(tree, 'state').map((call) => definitionOf(ev, tree.last(call)));
  // Without that call, a list of links with a `name`, a `url` and an icon as `component` looks the same.
  const listed = tree.named('stateRegistry').length ? objectsWith(ev, 'url') : [];
  return [...new Set([...given, ...listed])].filter(
    (object) => tree.kind(object) === Kind.Object && !ev.origins.isLibrary(object),
  );
}

export function linkedRoutes(ev: Evaluator): RouteRecord[] {
  return [
    ...linkUp(
      objectsWith(ev, 'module')
        .filter((object) => isInManifest(ev, object))
        .flatMap((object) => manifestRoute(ev, object)),
    ),
    ...linkUp(objectsWith(ev, 'routeComponents').flatMap((object) => umiRoutes(ev, object))),
    ...linkUp(states(ev).flatMap((object) => stateRoute(ev, object))),
  ];
}
