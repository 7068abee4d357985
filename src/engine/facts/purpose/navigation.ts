import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { matchingInApp, namedInApp, stringsIn } from './app-code.ts';
import { type Quoted, tellingText } from './quoted.ts';

/** The text of a translation key, if a catalogue has it. */
export type Translate = (key: string) => string | undefined;

interface Link {
  readonly label: Quoted;
  readonly node: Node;
  /** How many segments its path has. */
  readonly depth: number;
}

const TARGET_KEYS = ['to', 'href', 'path', 'link', 'url', 'route', 'routerLink'];
const LABEL_KEYS = ['label', 'title', 'text', 'name', 'children'];
const SCREEN_PATH = /^\/(?!api\/)[\w/-]*$/;
const LABEL = /^[\p{Lu}\p{Lo}][\p{L}\d &'’/-]{1,28}$/u;
const MENU_KEY = /(?:^|\.)(?:(?:main|side|top)_?)?(?:nav|navbar|navigation|menu|sidebar)\.[\w-]+$/i;
/** In nodes. */
const LONGEST_CONTENT = 60;
const SHORTEST_MENU = 3;
const MOST_LABELS = 12;

/** The first words in a range of nodes, written out or behind a translation key. */
function labelIn(tree: Tree, first: Node, after: Node, translate: Translate): Quoted | undefined {
  if (after - first > LONGEST_CONTENT) return undefined;
  for (const node of stringsIn(tree, first, after)) {
    const text = tellingText(translate(tree.text(node)) ?? tree.text(node));
    if (LABEL.test(text)) return { text, span: tree.span(node), note: 'a navigation label', inferred: true };
  }
  return undefined;
}

/** `{label:"Orders",to:"/orders"}`, `jsx(Link,{to:"/orders",children:"Orders"})`, `h(Link,{to:"/orders"},"Orders")` */
function linkAt(tree: Tree, target: Node, translate: Translate): Link[] {
  const object = tree.parent(target);
  const path = tree.kind(target + 1) === Kind.String ? tree.text(target + 1) : '';
  if (!SCREEN_PATH.test(path)) return [];
  // A route's `name` is for the router, and its `children` are routes.
  const keys = tree.text(target) === 'path' && propertyValue(tree, object, 'component') ? ['title'] : LABEL_KEYS;
  const ranges = keys
    .map((key) => propertyValue(tree, object, key))
    .filter(Boolean)
    .map((value): [Node, Node] => [value, tree.after(value)]);
  const call = tree.parent(object);
  if (tree.kind(call) === Kind.Call && tree.position(object) === 2) ranges.push([tree.after(object), tree.after(call)]);
  const label = ranges.map(([first, after]) => labelIn(tree, first, after, translate)).find(Boolean);
  return label ? [{ label, node: target, depth: path.split('/').filter(Boolean).length }] : [];
}

/** Keys such as `nav.orders`, for templates that keep a link's target and its text apart. */
function menuKeys(ev: Evaluator, translate: Translate): Link[] {
  return matchingInApp(ev, MENU_KEY, Kind.String).flatMap((node) => {
    const label = labelIn(ev.tree, node, node + 1, translate);
    return label ? [{ label, node, depth: 2 }] : [];
  });
}

/** A menu is many links in one place, and the main one leads to the shortest paths. */
function mainMenu({ tree, origins }: Evaluator, links: readonly Link[]): Link[] {
  const placeOf = ({ node }: Link): Node => {
    const list = tree.parent(tree.parent(node));
    return tree.kind(list) === Kind.Array ? list : origins.units.root(origins.units.of(node));
  };
  const menus = [...groupBy(links, placeOf).values()]
    .map((menu) =>
      uniqueBy(
        menu.toSorted((a, b) => a.node - b.node),
        ({ label }) => label.text,
      ),
    )
    .filter((menu) => menu.length >= SHORTEST_MENU);
  const worth = (menu: readonly Link[]): number =>
    menu.slice(0, MOST_LABELS).reduce((sum, { depth }) => sum + 1 / Math.max(1, depth), 0);
  return menus.toSorted((a, b) => worth(b) - worth(a))[0] ?? [];
}

export function navigationLabels(ev: Evaluator, translate: Translate): Quoted[] {
  const links = namedInApp(ev, TARGET_KEYS, Kind.Property).flatMap((target) => linkAt(ev.tree, target, translate));
  const menu = mainMenu(ev, links);
  const entries = menu.length ? menu : mainMenu(ev, menuKeys(ev, translate));
  const kept = new Set(entries.toSorted((a, b) => a.depth - b.depth).slice(0, MOST_LABELS));
  return entries.filter((entry) => kept.has(entry)).map(({ label }) => label);
}
