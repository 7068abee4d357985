// Where the router keeps the path: after a `#` or in the address itself, and under which prefix.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import { onlyText } from '../../flow/entries.ts';
import { findIn } from '../../flow/subtrees.ts';
import { HISTORY_MAKERS, MODE_OPTIONS } from '../../models/routers.ts';
import type { Routing } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, callOf, mentions, methodName, outcomeOf, propertyValue } from '../../syntax/shapes.ts';

export interface RoutingFact extends Pick<Routing, 'mode' | 'base'> {
  readonly sites: readonly Node[];
}

interface Setting<Value> {
  readonly value: Value;
  readonly site: Node;
}
type Mode = NonNullable<Routing['mode']>;

/** How many of a router's functions may stand between `pushState` and the app's call. */
const LEVELS = 4;

function modeInOptions(ev: Evaluator): Setting<Mode>[] {
  const { tree } = ev;
  return MODE_OPTIONS.flatMap(({ key, modes }) =>
    namedInApp(ev, [key]).flatMap((site) => {
      const given = tree.kind(site) === Kind.Property ? site + 1 : argument(tree, callOf(tree, site), 0);
      const value = given ? ev.valueOf(given) : undefined;
      const mode = value?.kind === 'literal' ? modes.get(value.value) : undefined;
      return mode && (key !== 'mode' || propertyValue(tree, tree.parent(site), 'routes'))
        ? [{ value: mode, site }]
        : [];
    }),
  );
}

/** A minifier leaves `createHashRouter` no name, so the library's functions are climbed from `pushState` to the app. */
function modeOfMaker(ev: Evaluator): Setting<Mode>[] {
  const { tree, bindings, origins } = ev;
  const { units } = origins;
  const topOf = (node: Node): Node => units.root(units.of(node));
  const isForHash = (top: Node): boolean =>
    mentions(tree, top, '#') &&
    (mentions(tree, top, 'base') || mentions(tree, top, 'host')) &&
    !mentions(tree, top, 'pushState');
  const found: Setting<Mode>[] = [];
  let tops = new Map(
    tree
      .named('pushState', Kind.Member)
      .filter((node) => origins.isLibrary(node))
      .map((node) => [topOf(node), false]),
  );
  for (let level = 0; level < LEVELS; level++) {
    const users = new Map<Node, boolean>();
    for (const [top, isHash] of tops) {
      const isFunction = tree.kind(top) === Kind.Declarator && tree.kind(tree.last(top)) === Kind.Function;
      for (const site of isFunction ? bindings.reads(bindings.of(top + 1)) : []) {
        if (origins.isLibrary(site)) users.set(topOf(site), isHash || isForHash(topOf(site)));
        else if (tree.kind(tree.parent(site)) === Kind.Call)
          found.push({ value: isHash ? 'hash' : 'history', site: tree.parent(site) });
      }
    }
    tops = users;
  }
  return found;
}

function modeByName(ev: Evaluator): Setting<Mode>[] {
  return [...HISTORY_MAKERS].flatMap(([name, value]) =>
    namedInApp(ev, [name], Kind.Member)
      .filter((site) => nameOf(ev, site) === name && ev.tree.kind(ev.tree.parent(site)) === Kind.Call)
      .map((site) => ({ value, site: ev.tree.parent(site) })),
  );
}

/** Vue Router's `createWebHashHistory`, where it was written in place, ends its base with `#`. */
function modeInPlace(ev: Evaluator): Setting<Mode>[] {
  const { tree } = ev;
  const addsHash = (node: Node): boolean =>
    tree.is(node, Kind.Assign, '+=') && tree.is(tree.last(node), Kind.String, '#');
  return tree.named('history', Kind.Property).flatMap((site): Setting<Mode>[] => {
    const made = outcomeOf(tree, site + 1);
    if (tree.kind(made) !== Kind.Call || !propertyValue(tree, tree.parent(site), 'routes')) return [];
    return [site, definitionOf(ev, made + 1)].some((code) => findIn(tree, code, addsHash))
      ? [{ value: 'hash', site }]
      : [];
  });
}

/** These keep the path after a `#` unless they are told otherwise, as does code that listens for its changes. */
function modeByDefault(ev: Evaluator): Setting<Mode>[] {
  const { tree } = ev;
  const hasHistory = (key: Node): boolean => propertyValue(tree, tree.parent(key), 'routes') !== 0;
  const isTold =
    namedInApp(ev, ['html5Mode', 'pushState']).length > 0 || tree.named('history', Kind.Property).some(hasHistory);
  const started = namedInApp(ev, ['start'], Kind.Member).filter((member) =>
    tree.is(member + 1, Kind.Member, 'history'),
  );
  const providers = namedInApp(
    ev,
    ['$routeProvider', '$urlRouterProvider', '$stateProvider', 'hashchange'],
    Kind.String,
  );
  return isTold ? [] : [...started, ...providers].map((site) => ({ value: 'hash', site }));
}

/** Ember keeps its settings in a page's `<meta>`, percent-encoded. */
function modeInPage(ev: Evaluator): Setting<Mode>[] {
  const types = ev.program.input.pages.flatMap(
    ({ file }) => /locationType%22%3A%22([\w-]+)/.exec(file.text)?.[1] ?? [],
  );
  const [site] = ev.tree.named('locationType', Kind.Member);
  return site ? types.map((type) => ({ value: type.includes('hash') ? 'hash' : 'history', site })) : [];
}

function basesIn(ev: Evaluator, maker: Node): Setting<string>[] {
  const { tree } = ev;
  const options = namedInApp(ev, ['basename', 'basepath', 'base', 'rootURL', 'root'], Kind.Property).filter((site) => {
    const object = tree.parent(site);
    // Backbone's `history.start({root})`
    if (tree.text(site) === 'root')
      return methodName(tree, tree.parent(object)) === 'start' && tree.text(tree.parent(object) + 2) === 'history';
    return tree.kind(object) === Kind.Object && (tree.text(site) !== 'base' || propertyValue(tree, object, 'routes'));
  });
  return [...options.map((site) => [site, site + 1]), [maker, argument(tree, maker, 0)]].flatMap(
    ([site = 0, given]) => {
      const value = given ? onlyText(ev.valueOf(given)) : undefined;
      return value && /^\/[\w./-]+$/.test(value) ? [{ value: value.replace(/\/$/, ''), site }] : [];
    },
  );
}

export function findRouting(ev: Evaluator): RoutingFact | undefined {
  const modes =
    [modeInOptions, modeInPage, modeByName, modeInPlace, modeOfMaker, modeByDefault]
      .map((read) => read(ev))
      .find((some) => some.length) ?? [];
  // An app that chooses at run time shows no one mode.
  const mode = new Set(modes.map(({ value }) => value)).size === 1 ? modes[0] : undefined;
  const [base] = basesIn(ev, mode?.site ?? 0);
  if (!mode && !base) return undefined;
  const sites = [...new Set([mode?.site, base?.site].filter((site) => site !== undefined))];
  return { ...(mode && { mode: mode.value }), ...(base && { base: base.value }), sites };
}
