// Routes that name their parent: TanStack Router, the manifests of Remix, React Router and Umi, and UI-Router's states.
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { STATE_KEYS } from '../../models/routers.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, methodCalls, methodName, propertyValue, returnsOf } from '../../syntax/shapes.ts';
import { Entries, onlyText } from '../../flow/entries.ts';
import { codeOfBinding, entriesOf } from '../../flow/reach/references.ts';
import { objectsWith } from './declarations.ts';
import { readOptions } from './options.ts';
import { normalPath } from './paths.ts';
import type { RouteRecord } from './route.ts';

interface Linked {
  readonly key: string | Node;
  readonly parent: string | Node | undefined;
  readonly record: RouteRecord;
}

function linkUp(all: readonly Linked[]): RouteRecord[] {
  const byKey = new Map(all.map(({ key, record }) => [key, record]));
  return all.flatMap(({ parent, record }) => {
    const above = parent === undefined ? undefined : byKey.get(parent);
    if (above && above !== record) above.children.push(record);
    return above ? [] : [record];
  });
}

/** `$id` is a parameter and `$` the rest; `_layout` and `(group)` add nothing; `posts_` is `posts`. */
function tanStackPath(path: string): string {
  return path
    .split('/')
    .filter((segment) => !/^(?:_.*|\(.*\))$/.test(segment))
    .map((segment) =>
      segment
        .replace(/_$/, '')
        .replace(/\{-\$(\w+)\}/g, ':$1?')
        .replace(/\{?\$(\w+)\}?/g, ':$1')
        .replace(/^\{?\$\}?$/, '*'),
    )
    .join('/');
}

/** The outermost call of `create({…}).lazy(…)`. */
function chainAround({ tree }: Evaluator, call: Node): Node {
  let chain = call;
  while (tree.kind(tree.parent(chain)) === Kind.Member && callOf(tree, tree.parent(chain)))
    chain = tree.parent(tree.parent(chain));
  return chain;
}

function tanStackRoute(ev: Evaluator, object: Node): Linked {
  const { tree } = ev;
  const call = tree.parent(object);
  const own = new Entries(ev, ev.valueOf(object));
  // A generated tree has `Import.update({path,getParentRoute})`, where `Import=createFileRoute("/a")({component})`.
  const file = methodName(tree, call) === 'update' ? definitionOf(ev, call + 2) : 0;
  const options = readOptions(ev, file ? new Entries(ev, ev.valueOf(argument(tree, file, 0))) : own);
  const chain = chainAround(ev, call);
  const lazy = methodName(tree, chain) === 'lazy' ? [argument(tree, chain, 0)] : [];
  const getParent = propertyValue(tree, object, 'getParentRoute');
  const path = own.text('path');
  return {
    key: chain,
    parent: tree.kind(getParent) === Kind.Function ? definitionOf(ev, returnsOf(tree, getParent)[0] ?? 0) : undefined,
    record: {
      ...options,
      site: object,
      paths: path === undefined ? [] : [tanStackPath(path)],
      alwaysRelative: true,
      shows: options.shows || file !== 0 || lazy.length > 0,
      roots: [...options.roots, ...lazy],
      children: [],
    },
  };
}

/** The code of the script that a manifest names by its URL. */
function codeOfScript(ev: Evaluator, url: string): Node[] {
  const { tree, program } = ev;
  const index = tree.scripts.findIndex(({ address }) => `/${address}`.endsWith(url) || url.endsWith(`/${address}`));
  const module = program.modules.at(tree.programs[index] ?? 0);
  return module ? entriesOf(module).flatMap((binding) => codeOfBinding(ev, binding)) : [];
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
  const tanStack = objectsWith(ev, 'getParentRoute').filter(
    (object) => ev.tree.kind(propertyValue(ev.tree, object, 'getParentRoute')) === Kind.Function,
  );
  return [
    ...linkUp(tanStack.map((object) => tanStackRoute(ev, object))),
    ...linkUp(objectsWith(ev, 'hasLoader').flatMap((object) => manifestRoute(ev, object))),
    ...linkUp(objectsWith(ev, 'routeComponents').flatMap((object) => umiRoutes(ev, object))),
    ...linkUp(states(ev).flatMap((object) => stateRoute(ev, object))),
  ];
}
