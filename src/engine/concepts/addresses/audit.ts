// The last check on calls and routes: a string that looks like an address, and that no finding accounts for, is a gap.
// It asks nothing of clients or routers, so it also catches those that we have never heard of.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Doubt, Verdict } from '../../ledger/ledger.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { methodName } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import type { RequestFact } from '../requests/request.ts';
import type { RouteFact } from '../routes/route.ts';
import { KnownPaths } from './known-paths.ts';
import { namesServer, type Written, writtenAddresses } from './strings.ts';

const UNTRACED: Doubt = {
  cause: 'not-understood',
  reason: 'These strings look like addresses, and no request or screen was traced to them.',
  remedy: 'Read the code at these places, or add a HAR recording of the app in use.',
};
const IN_GUESSED_LIBRARY: Doubt = {
  cause: 'unmodelled-library',
  reason: "Code that was taken for a library's, without proof, holds the addresses of a server.",
  remedy: "If the code is the app's own, name its file as app code.",
};
const NO_SUCH_ROUTE: Doubt = {
  cause: 'not-understood',
  reason: 'The app links or moves to these paths, and no route was found for them.',
  remedy: 'The server may answer them with pages of its own. Read the code at these places.',
};

const FILE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|s?css|less|wasm|map|png|jpe?g|gif|svg|web[pm]|avif|ico|woff2?|ttf|eot|mp[34]|wav|ogg|md|hbs|tpl|html?|jade|pug)$/i;
const FILE_SYSTEM =
  /^\.{1,2}\/|^\/(?:dev|sys|tmp|proc|usr|etc|home|lib|var|opt|bin|mnt|node_modules|src|path|Users)(?:\/|$)/;
const ASSETS = /(?:^|\/)(?:assets|static|images?|img|icons?|fonts?|_next|_nuxt)(?:\/|$)/;
const SCHEMA_POINTER = /\/(?:anyOf|allOf|oneOf|\$defs|definitions|properties|x-[a-z-]+)(?:\/|$)/;
const TESTS = /^(?:startsWith|endsWith|includes|indexOf|lastIndexOf|match|test|split|has|replaceAll)$/;
const LINK_KEY =
  /^(?:to|href|link|path|pathname|route|routerLink|redirect(?:To)?|hash|location|backTo|\w+(?:Path|Link|Href))$/;
const MOVES =
  /^(?:navigate(?:ByUrl)?|push|replace|goto|redirect|transitionTo|pushState|replaceState|assign|open|path)$/;
const SHOWN_KEY = /^(?:placeholder|label|title|description|example|default|defaultValue|children|hint|text)$/;

/** The node that makes use of a string, past choices and lists, and the key or method that says how. */
function userOf(tree: Tree, site: Node): [user: Node, word: string] {
  let user = tree.parent(site);
  while ([Kind.Conditional, Kind.Logical, Kind.Array].includes(tree.kind(user))) user = tree.parent(user);
  if (tree.kind(user) === Kind.Assign) return [user, tree.text(user + 1)];
  return [user, tree.kind(user) === Kind.Call ? methodName(tree, user) : tree.text(user)];
}

function isTested(tree: Tree, site: Node): boolean {
  const [user, word] = userOf(tree, site);
  const kind = tree.kind(user);
  const isReplaced = word === 'replace' && tree.children(user).length === 3 && tree.position(site) === 1;
  return kind === Kind.Binary || kind === Kind.Case || isReplaced || (kind !== Kind.Property && TESTS.test(word));
}

/** Why a string is no address at all. */
function lookalike(tree: Tree, { site, path }: Written): string | undefined {
  if (/[\s<>\\|()]/.test(path)) return 'part of a longer text';
  if (FILE.test(path) || (ASSETS.test(path) && !namesServer(path))) return 'a static file';
  if (FILE_SYSTEM.test(path) && !namesServer(path)) return 'a path in a file system';
  if (SCHEMA_POINTER.test(path)) return 'a pointer into a JSON Schema';
  if (isTested(tree, site)) return 'only compared';
  const [user, word] = userOf(tree, site);
  if (tree.kind(user) === Kind.Property && SHOWN_KEY.test(word)) return 'shown as text';
  return tree.kind(user) === Kind.Import ? 'a module' : undefined;
}

const dismissed = (reason: string): Verdict => ({ kind: 'dismissed', reason });

export function auditAddresses(ev: Evaluator, requests: readonly RequestFact[], routes: readonly RouteFact[]): void {
  const { tree, origins, ledger } = ev;
  const used = new Set(requests.flatMap((request) => request.pieces));
  const called = new KnownPaths(requests.flatMap((request) => request.path ?? []));
  const screens = new KnownPaths(routes.map((route) => route.path));

  function verdictOn(written: Written): Verdict {
    const { site, pieces, path } = written;
    if (pieces.some((piece) => used.has(piece))) return { kind: 'found' };
    if (origins.isProven(site)) return dismissed('in a known library');
    const reason = lookalike(tree, written);
    if (reason) return dismissed(reason);
    if (origins.isLibrary(site)) {
      return namesServer(path)
        ? { kind: 'gap', doubt: IN_GUESSED_LIBRARY }
        : dismissed("no server's address, in library code");
    }
    if (/^\w+:\/\/[\w-]+\./.test(path) && tree.kind(userOf(tree, site)[0]) !== Kind.Call)
      return dismissed("another site's address, kept as data");
    if (screens.fits(path)) return dismissed("a screen's path");
    if (called.fits(path)) return dismissed('the address of a listed call');
    const [user, word] = userOf(tree, site);
    const isLink = (tree.kind(user) === Kind.Call ? MOVES : LINK_KEY).test(word);
    if (isLink && /^\w+:\/\//.test(path)) return dismissed('a link to another site');
    return { kind: 'gap', doubt: isLink && !namesServer(path) ? NO_SUCH_ROUTE : UNTRACED };
  }

  for (const written of writtenAddresses(ev)) {
    const verdict = verdictOn(written);
    const point = verdict.kind === 'gap' && verdict.doubt === NO_SUCH_ROUTE ? 'routes' : 'calls';
    const isInGap = ledger.verdictOn(point, tree.parent(tree.parent(written.site)))?.kind === 'gap';
    if (!isInGap && ![written.site, ...written.pieces].some((node) => ledger.verdictOn(point, node)))
      ledger.settle(point, written.site, verdict);
  }
}
