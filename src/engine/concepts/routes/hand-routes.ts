// Routing without a table: handlers that are added one by one, tests of the address, and pages that are screens themselves.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { glanceAt } from '../../evaluate/readers.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { findIn } from '../../flow/subtrees.ts';
import { baseName } from '../../input/names.ts';
import { Kind } from '../../syntax/kinds.ts';
import { callOf, methodCalls, methodName } from '../../syntax/shapes.ts';
import { globalPath } from '../../values/terms.ts';
import type { Value } from '../../values/value.ts';
import type { RouteRecord } from './route.ts';
import { screenOf } from './shaped-routes.ts';

const ADDERS = ['addRoute', 'route', 'on', 'get', 'map'];

/** crossroads, Sammy, Navigo, Path.js and page.js: `router.addRoute("/orders/{id}", handler)`. */
function addedRoutes(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  const calls = [
    ...ADDERS.flatMap((name) => methodCalls(tree, name)),
    ...tree.named('page', Kind.Global).map((name) => callOf(tree, name)),
  ];
  return calls.flatMap((call) => {
    const [path = 0, handler = 0] = tree.children(call, 1);
    const written = tree.kind(path) === Kind.String && !ev.origins.isLibrary(call) ? tree.text(path) : '';
    // `get` and `on` take a path and a function for requests and sockets too.
    const isRouter = /^(?:addRoute|route|)$/.test(methodName(tree, call))
      ? /^[#/]/.test(written)
      : written.startsWith('#/');
    return isRouter && (handler || methodName(tree, call) === 'addRoute')
      ? [screenOf(call, written.replace(/\{\?\w+\}|:\?\w+:/g, '').replace(/:(\w+):/g, ':$1?'), [handler])]
      : [];
  });
}

/** The piece of the address that a value is: -1 for all of it. */
function pieceOfAddress(value: Value): number | undefined {
  if (value.kind === 'read' && /^\d$/.test(value.name))
    return pieceOfAddress(value.of) === -1 ? Number(value.name) : undefined;
  if (
    value.kind === 'application' &&
    value.callee.kind === 'read' &&
    /^(?:split|slice|substr(?:ing)?)$/.test(value.callee.name)
  )
    return pieceOfAddress(value.callee.of);
  return /^(?:document\.)?location\.(?:hash|pathname)$/.test(globalPath(value)) ? -1 : undefined;
}

/** `if(location.hash==="#berths")`, `switch(parts[0])` and `hash.startsWith("#berth/")`. */
function testedRoutes(ev: Evaluator): RouteRecord[] {
  const { tree } = ev;
  const readers = new Set(
    namedInApp(ev, ['hash', 'pathname'], Kind.Member)
      .filter((read) => tree.text(read + 1) === 'location')
      .map((read) => tree.enclosing(read, Kind.Function)),
  );
  const records: RouteRecord[] = [];
  for (const fn of [...readers].filter(Boolean)) {
    for (let text = fn; text < tree.after(fn); text++) {
      const test = tree.parent(text);
      if (tree.kind(text) !== Kind.String || !/^[#/]*[a-z][\w/-]*$/i.test(tree.text(text))) continue;
      const isStart = /^(?:startsWith|indexOf)$/.test(methodName(tree, test));
      const subject =
        tree.kind(test) === Kind.Case
          ? tree.parent(test) + 1
          : isStart
            ? test + 2
            : tree.text(test).startsWith('==')
              ? tree.children(test).find((side) => side !== text)
              : 0;
      const piece = subject
        ? glanceAt(ev, subject)
            .map(pieceOfAddress)
            .find((one) => one !== undefined)
        : undefined;
      if (piece === undefined || piece > 1) continue;
      const branch = tree.kind(test) === Kind.Case ? test : tree.next(test) || tree.next(tree.parent(test));
      const readsNext = findIn(
        tree,
        branch,
        (node) =>
          tree.kind(node) === Kind.Index &&
          tree.kind(tree.last(node)) === Kind.Number &&
          tree.number(tree.last(node)) === piece + 1 &&
          piece >= 0,
      );
      const path = tree.text(text).replace(/^[#/]*/, '/');
      records.push(
        screenOf(
          branch === test ? text : test,
          readsNext || (isStart && path.endsWith('/')) ? `${path.replace(/\/$/, '')}/:id` : path,
          [branch],
        ),
      );
    }
  }
  return records;
}

/** Where there are several pages and no router, each is a screen, with the scripts that it loads. */
function pageRoutes({ program, tree }: Evaluator): RouteRecord[] {
  const pages = program.templates.filter(({ isPage }) => isPage);
  if (pages.length < 2) return [];
  return pages.map(({ fn, name = '' }) => {
    const { elements } = program.input.pages.find(({ file }) => file.path === name)!;
    const loaded = elements.flatMap(({ tag, attributes }) =>
      tag === 'script' ? baseName(attributes.get('src')?.value.replace(/\?.*/, '') ?? '') : [],
    );
    const scripts = tree.programs.filter(
      (root) =>
        root < fn - 1 && (tree.script(root).file.path === name || loaded.includes(baseName(tree.script(root).address))),
    );
    return { ...screenOf(0, `/${name.replace(/(?:^|\/)index\.html?$/, '')}`, [fn, ...scripts]), place: name };
  });
}

export function handRoutes(ev: Evaluator): RouteRecord[] {
  return [addedRoutes, testedRoutes, pageRoutes].reduce<RouteRecord[]>(
    (found, find) => (found.length ? found : find(ev)),
    [],
  );
}
