// Routes that come from the names of source files: Next.js and SvelteKit.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Page } from '../../input/types.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { assignedTo } from '../../syntax/shapes.ts';
import { numberOf } from '../../values/value.ts';
import { matchesPath, pathOfFolders } from './paths.ts';
import type { RouteRecord } from './route.ts';

const APP_CHUNK = /(?:^|\/)(?:chunks\/|^)app\/((?:[^/]+\/)*)(page|layout)(?:-[\da-f]{8,})?\.js$/;
const PAGES_CHUNK = /(?:^|\/)chunks\/pages\/(.+?)(?:-[\da-f]{8,})?\.js$/;
/** Next's own pages, its server handlers, and routes that only intercept another. */
const NO_SCREEN = /(?:^|\/)(?:_[\w-]+(?:\/|$)|\(\.+\))|^\/?api\//;

function screenAt(
  folders: string,
  where: Pick<RouteRecord, 'site' | 'place'>,
  roots: readonly Node[] = [],
): RouteRecord {
  return { ...where, paths: [pathOfFolders(folders)], shows: true, guards: [], roots, children: [] };
}

/** A page's chunk ends by running its entry module, `r(r.s=123)`, which may stand in a shared chunk. */
function entryModules({ tree, program }: Evaluator): Map<string, Node[]> {
  const byId = groupBy(program.modules.all(), (module) => module.id);
  const ids = tree.named('s', Kind.Member).map((member) => assignedTo(tree, member));
  const entries = ids.flatMap((id) => {
    const modules = byId.get(tree.kind(id) === Kind.Number ? String(tree.number(id)) : tree.text(id)) ?? [];
    const module = modules.find(({ copy }) => !copy);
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
  const entries = isNext ? entryModules(ev) : undefined;
  return (entries ? chunks : []).flatMap((place) => {
    const app = APP_CHUNK.exec(unescaped(place));
    const folders = app ? app[1]! : PAGES_CHUNK.exec(unescaped(place))![1]!.replace(/(?:^|\/)index$/, '');
    const isLayout = app?.[2] === 'layout' || folders === '_app';
    if (NO_SCREEN.test(folders) && folders !== '_app') return [];
    const screen = screenAt(folders === '_app' ? '' : folders, { site: 0, place }, entries?.get(place));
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

/** An exported page. One that a dynamic route made, such as `/posts/hello`, is no route of its own. */
function nextPage({ file }: Page, known: readonly string[]): RouteRecord[] {
  const named = /"page":\s*"(\/[^"]*)"/.exec(file.text.includes('__NEXT_DATA__') ? file.text : '');
  if (!named && !file.text.includes('self.__next_f')) return [];
  const folders = named?.[1] ?? file.path.replace(/(?:(?:^|\/)index)?\.html?$/, '');
  const path = pathOfFolders(folders);
  if (NO_SCREEN.test(folders) || /^\/(?:404|500)$/.test(path) || known.some((pattern) => matchesPath(pattern, path)))
    return [];
  return [
    screenAt(folders, {
      site: 0,
      place: named ? { file, start: named.index, end: named.index + named[0].length } : file.path,
    }),
  ];
}

/** The index in `nodes` that a dictionary entry starts with. It is written as `~n` when the page loads server data. */
function nodeIndex(ev: Evaluator, node: Node): number | undefined {
  if (ev.tree.is(node, Kind.Unary, '~')) return nodeIndex(ev, node + 1);
  const index = numberOf(ev.valueOf(node));
  return index !== undefined && index < 0 ? ~index : index;
}

/** `nodes=[()=>import("../nodes/0.js"),…]`, `dictionary={"/":[2],"/orders/[id]":[4,[3]]}` */
function svelteKit(ev: Evaluator): RouteRecord[] {
  const { tree, program } = ev;
  return [...program.modules.all()].flatMap(({ exports }) => {
    const [dictionary = 0, nodes = 0] = ['dictionary', 'nodes'].map((name) =>
      ev.bindings.definition(exports.get(name) ?? 0),
    );
    if (tree.kind(dictionary) !== Kind.Object) return [];
    return tree.children(dictionary).flatMap((entry) => {
      const index = tree.kind(entry + 1) === Kind.Array ? nodeIndex(ev, entry + 2) : undefined;
      if (index === undefined || !tree.text(entry).startsWith('/')) return [];
      return [screenAt(tree.text(entry), { site: entry }, [tree.child(nodes, index)].filter(Boolean))];
    });
  });
}

export function fileRoutes(ev: Evaluator): RouteRecord[] {
  const listed = [...nextChunks(ev), ...nextManifest(ev)];
  const known = listed.filter((record) => record.shows).flatMap((record) => record.paths);
  return [...listed, ...ev.program.input.pages.flatMap((page) => nextPage(page, known)), ...svelteKit(ev)];
}
