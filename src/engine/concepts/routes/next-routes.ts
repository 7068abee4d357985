// Next.js's routes, which come from the names of source files and show in its chunks, manifest and exported pages.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import type { Page } from '../../input/types.ts';
import type { Module } from '../../link/modules.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo } from '../../syntax/shapes.ts';
import { codeOfBinding, entriesOf } from '../../flow/reach/references.ts';
import { screenAt } from './folder-screen.ts';
import { clientReferences, flightOf, withDynamicFolders } from './next-flight.ts';
import { matchesPath, pathOfFolders } from './paths.ts';
import type { RouteRecord } from './route.ts';

const APP_CHUNK = /(?:^|\/)(?:chunks\/|^)app\/((?:[^/]+\/)*)(page|layout)(?:-[\da-f]{8,})?\.js$/;
const PAGES_CHUNK = /(?:^|\/)chunks\/pages\/(.+?)(?:-[\da-f]{8,})?\.js$/;
/** Next's own pages, its server handlers, and routes that only intercept another. */
const NO_SCREEN = /(?:^|\/)(?:_[\w-]+(?:\/|$)|\(\.+\))|^\/?api\//;

const modulesById = tabled(
  ({ program }, _: undefined): Map<string, Module> =>
    new Map([...program.modules.all()].filter(({ copy }) => !copy).map((module) => [module.id, module])),
);

/** A page's chunk ends by running its entry module, `r(r.s=123)`, which may stand in a shared chunk. */
function entryModules(ev: Evaluator): Map<string, Node[]> {
  const { tree, program } = ev;
  const byId = modulesById(ev, undefined);
  const ids = tree.named('s', Kind.Member).map((member) => assignedTo(tree, member));
  const entries = ids.flatMap((id) => {
    const module = byId.get(tree.kind(id) === Kind.Number ? String(tree.number(id)) : tree.text(id));
    return module && tree.kind(program.modules.around(id)?.root ?? 0) === Kind.Program
      ? [{ id, root: module.root }]
      : [];
  });
  const byAddress = groupBy(entries, ({ id }) => tree.script(id).address);
  return new Map([...byAddress].map(([address, own]) => [address, own.map(({ root }) => root)]));
}

const unescaped = (path: string): string => path.replace(/%(?:5B|5D|28|29|40)/gi, decodeURIComponent);

function nextChunks(ev: Evaluator): RouteRecord[] {
  const { paths } = ev.program.input;
  const chunks = paths.filter((path) => APP_CHUNK.test(path) || PAGES_CHUNK.test(path));
  const isNext =
    chunks.length > 0 &&
    (paths.some((path) => path.includes('chunks/')) || ev.tree.named('webpackChunk_N_E').length > 0);
  if (!isNext) return [];
  const entries = entryModules(ev);
  return chunks.flatMap((place) => {
    const app = APP_CHUNK.exec(unescaped(place));
    const folders = app ? app[1]! : PAGES_CHUNK.exec(unescaped(place))![1]!.replace(/(?:^|\/)index$/, '');
    const isLayout = app?.[2] === 'layout' || folders === '_app';
    if (NO_SCREEN.test(folders) && folders !== '_app') return [];
    const screen = screenAt(folders === '_app' ? '' : folders, { site: 0, place }, entries.get(place));
    return [isLayout ? { ...screen, shows: false, children: [{ ...screen, paths: [] }] } : screen];
  });
}

/** `_buildManifest.js` ends in `sortedPages:["/","/orders/[id]"]`. */
function nextManifest({ tree }: Evaluator): RouteRecord[] {
  return tree
    .named('sortedPages', Kind.Property)
    .flatMap((property) => tree.children(property + 1))
    .filter(
      (page) => tree.kind(page) === Kind.String && tree.text(page).startsWith('/') && !NO_SCREEN.test(tree.text(page)),
    )
    .map((site) => screenAt(tree.text(site), { site }));
}

const ERROR_PAGE = /^\/?(?:404|500|_not-found)(?:\/|\.html?$|$)/;

/** The code of the client components that some flight data names. */
function clientCode(ev: Evaluator, flight: string): Node[] {
  return clientReferences(flight).flatMap(({ module: id, name }) => {
    const module = modulesById(ev, undefined).get(id);
    if (!module) return [];
    const named = module.exports.get(name);
    return (named ? [named] : entriesOf(module)).flatMap((binding) => codeOfBinding(ev, binding));
  });
}

/** An exported page. One that a listed route made, such as `/posts/hello`, is no route of its own. */
function nextPage(ev: Evaluator, page: Page, known: readonly string[]): RouteRecord[] {
  const { file } = page;
  const named = /"page":\s*"(\/[^"]*)"/.exec(file.text.includes('__NEXT_DATA__') ? file.text : '');
  if (!named && !file.text.includes('self.__next_f')) return [];
  const folders = named?.[1] ?? file.path.replace(/(?:(?:^|\/)index)?\.html?$/, '');
  const path = pathOfFolders(folders);
  if (NO_SCREEN.test(folders) || /^\/(?:404|500)$/.test(path) || known.some((pattern) => matchesPath(pattern, path)))
    return [];
  const flight = flightOf(page);
  const place = named ? { file, start: named.index, end: named.index + named[0].length } : file.path;
  return [screenAt(withDynamicFolders(folders, flight), { site: 0, place }, clientCode(ev, flight))];
}

/** Each page names the root layout's components too. They are told by the error page, which has no others. */
function nextPages(ev: Evaluator, known: readonly string[]): RouteRecord[] {
  const { pages } = ev.program.input;
  const errorPage = pages.find(({ file }) => ERROR_PAGE.test(file.path));
  const layout = errorPage ? clientCode(ev, flightOf(errorPage)) : [];
  return pages
    .flatMap((page) => nextPage(ev, page, known))
    .map((screen) =>
      screen.paths[0] === '/' ? screen : { ...screen, roots: screen.roots.filter((root) => !layout.includes(root)) },
    );
}

export function nextRoutes(ev: Evaluator): RouteRecord[] {
  const listed = [...nextChunks(ev), ...nextManifest(ev)];
  const known = listed.filter((record) => record.shows).flatMap((record) => record.paths);
  return [...listed, ...nextPages(ev, known)];
}
