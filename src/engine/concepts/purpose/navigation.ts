// The labels of the app's main menu.
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, propertyValue } from '../../syntax/shapes.ts';
import { inCodeOrder, matchingInApp, namedInApp } from '../../flow/app-code.ts';
import { statementOf } from '../views/homes.ts';
import { translationOf } from '../messages/catalogue.ts';
import type { Reading } from '../../flow/reading.ts';
import { hasAnyKey } from '../../flow/subtrees.ts';
import type { Quoted } from './quoted.ts';

interface Link {
  readonly label: Quoted;
  readonly node: Node;
  /** What the links of one menu share: the list, function or statement that holds them, or the start of their keys. */
  readonly menu: Node | string;
  /** How many segments its path has. */
  readonly depth: number;
}

const TARGET_KEYS = ['to', 'href', 'path', 'link', 'url', 'route', 'routerLink'];
const LABEL_KEYS = ['label', 'title', 'text', 'name', 'children'];
const SCREEN_PATH = /^\/(?!api\/)[\w/-]*$/;
const LABEL = /^[\p{Lu}\p{Lo}][\p{L}\d &'’/-]{1,28}$/u;
const MENU_KEY = /^((?:(?:app|layout|common)\.)?(?:(?:main|side|top)_?)?(?:nav|navbar|navigation|menu))\.[\w-]+$/i;
/** A menu's keys also name its buttons. */
const CONTROL = /^(?:Expand|Collapse|Filter|Toggle|Open|Close|Show|Hide|Reload|(?:Log|Sign) ?out)\b/i;
/** In nodes. */
const LONGEST_CONTENT = 60;
const SHORTEST_MENU = 3;
const MOST_LABELS = 12;

/** The first words in a range of nodes, written out or behind a translation key. */
function labelIn(reading: Reading, first: Node, after: Node): Quoted | undefined {
  const { tree } = reading.ev;
  if (after - first > LONGEST_CONTENT) return undefined;
  for (let node = first; node < after; node++) {
    if (tree.kind(node) !== Kind.String) continue;
    const { text, span } = translationOf(reading, tree.text(node)) ?? { text: tree.text(node), span: tree.span(node) };
    if (LABEL.test(text.trim())) return { text: text.trim(), span, note: 'a navigation label', inferred: true };
  }
  return undefined;
}

/** `{label:"Orders",to:"/orders"}`, `jsx(Link,{to:"/orders",children:"Orders"})`, `h(Link,{to:"/orders"},"Orders")` */
function linkAt(reading: Reading, target: Node): Link[] {
  const { tree } = reading.ev;
  const object = tree.parent(target);
  const holder = tree.parent(object);
  const path = tree.kind(target + 1) === Kind.String ? tree.text(target + 1) : '';
  if (!SCREEN_PATH.test(path)) return [];
  // A route's `name` is for the router, and its `children` are routes.
  const isRoute = tree.text(target) === 'path' && hasAnyKey(tree, object, ['component', 'element']);
  const values = (isRoute ? ['title'] : LABEL_KEYS).map((key) => propertyValue(tree, object, key));
  const labels = values.map((value) => labelIn(reading, value, tree.after(value)));
  const isProps = !isRoute && tree.kind(holder) === Kind.Call && tree.position(object) === 2;
  const label =
    labels.find(Boolean) ?? (isProps ? labelIn(reading, tree.after(object), tree.after(holder)) : undefined);
  const menu =
    tree.kind(holder) === Kind.Array
      ? holder
      : tree.enclosing(target, Kind.Function) || statementOf(reading.ev, target);
  return label ? [{ label, node: target, menu, depth: Math.max(1, path.split('/').filter(Boolean).length) }] : [];
}

/** Keys such as `nav.orders`, for templates that keep a link's target and its text apart. */
function menuKeys(reading: Reading): Link[] {
  return inCodeOrder(matchingInApp(reading.ev, MENU_KEY, 100, Kind.String)).flatMap((node) => {
    const label = labelIn(reading, node, node + 1);
    return label && !CONTROL.test(label.text)
      ? [{ label, node, menu: MENU_KEY.exec(reading.ev.tree.text(node))![1]!, depth: 1 }]
      : [];
  });
}

/** A menu's links to the shortest paths, in the order that it has them. */
function shortened(menu: readonly Link[]): Link[] {
  const inOrder = menu.toSorted((a, b) => a.depth - b.depth || a.node - b.node);
  return uniqueBy(inOrder, ({ label }) => label.text)
    .slice(0, MOST_LABELS)
    .toSorted((a, b) => a.node - b.node);
}

/** A menu is many links in one place, and the main one leads to the shortest paths. */
function mainMenu(links: readonly Link[]): Link[] | undefined {
  const worth = (menu: readonly Link[]): number => menu.reduce((sum, { depth }) => sum + 1 / depth, 0);
  return [...groupBy(links, ({ menu }) => menu).values()]
    .map(shortened)
    .filter((menu) => menu.length >= SHORTEST_MENU)
    .toSorted((a, b) => worth(b) - worth(a))[0];
}

/** Whether a link is drawn inside a `<nav>`, by which the app itself says that it is navigation. */
function standsInNav({ ev: { tree } }: Reading, { node }: Link): boolean {
  for (let call = tree.enclosing(node, Kind.Call); call; call = tree.enclosing(call, Kind.Call)) {
    if (tree.is(argument(tree, call, 0), Kind.String, 'nav')) return true;
  }
  return false;
}

/** The main menu, then the links of any other `<nav>`, such as a section's own. */
export function navigationLabels(reading: Reading): Quoted[] {
  const links = namedInApp(reading.ev, TARGET_KEYS, Kind.Property).flatMap((target) => linkAt(reading, target));
  const main = mainMenu(links) ?? mainMenu(menuKeys(reading)) ?? [];
  // Sorted by their words, since the order of separate menus is the bundler's.
  const marked = links
    .filter((link) => standsInNav(reading, link))
    .toSorted((a, b) => a.depth - b.depth || compareText(a.label.text, b.label.text));
  return uniqueBy([...main, ...marked], ({ label }) => label.text)
    .slice(0, MOST_LABELS)
    .map(({ label }) => label);
}
