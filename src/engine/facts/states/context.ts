// A name for the part of the app that a state belongs to, for a state that is no field of anything named.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { wordsOf } from '../entities/names.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Part } from './value-sets.ts';

/** Vue's `__name:"OrderCard"`, Angular's `selectors:[["app-order-card"]]`. */
function componentName({ tree }: Evaluator, first: Node, after: Node): string {
  for (let node = first; node < after; node++) {
    if (tree.kind(node) !== Kind.Property) continue;
    const key = tree.text(node);
    if (key === '__name' && tree.text(node + 1) !== 'index') return tree.text(node + 1);
    if (key === 'selectors') return tree.text(node + 3).replace(/^[a-z]+-/, '');
  }
  return '';
}

/** The item that more than half are, or ''. */
function majority(items: readonly string[]): string {
  return [...groupBy(items, String)].find(([, same]) => same.length * 2 > items.length)?.[0] ?? '';
}

const segmentOf = ({ path }: RequestFact): string =>
  path?.split('/').find((segment) => /^[a-z][\w-]+$/i.test(segment) && !/^(?:api|rest|admin|v\d+)$/.test(segment)) ??
  '';

/** The first segments of the message keys in a statement: "orders" for `t("orders.status.paid")`. */
const topicsOf = tabled(({ tree, origins }, unit: number): readonly string[] => {
  const topics: string[] = [];
  for (let node = origins.units.root(unit), after = origins.units.after(unit); node < after; node++) {
    if (tree.kind(node) !== Kind.String || tree.kind(tree.parent(node)) === Kind.Property) continue;
    const topic = /^([a-z]{4,})(?:\.[a-z][\w-]{2,})+$/i.exec(tree.text(node))?.[1];
    if (topic && !/^(?:common|general|generic|labels?|buttons?|errors?|title|messages?)$/i.test(topic))
      topics.push(topic);
  }
  return topics;
});

export function requestsIn(ev: Evaluator, unit: number, requests: readonly RequestFact[]): RequestFact[] {
  const [first, after] = [ev.origins.units.root(unit), ev.origins.units.after(unit)];
  return requests.filter(({ anchor }) => anchor >= first && anchor < after);
}

/** The component that most uses stand in, or else what most of the paths or message keys there begin with. */
export function contextOf(ev: Evaluator, parts: readonly Part[], requests: readonly RequestFact[]): string {
  const { units } = ev.origins;
  const used = parts.map((part) => part.unit);
  // Messages are a weak hint, taken only for a set that the code writes out.
  const worded = parts.some((part) => part.declaration) ? [...new Set(used)] : [];
  const name =
    majority(used.map((unit) => componentName(ev, units.root(unit), units.after(unit))).filter(Boolean)) ||
    majority([...new Set(used)].flatMap((unit) => requestsIn(ev, unit, requests).map(segmentOf))) ||
    majority(worded.flatMap((unit) => topicsOf(ev, unit)));
  return wordsOf(name)
    .filter((word) => !/^(?:modal|dialog|drawer|view|page|component|content|accordion|header|manage|info)$/.test(word))
    .slice(0, 4)
    .join(' ');
}

const COMPONENT_KEYS = new Set(['selectors', '__name', 'staticClass']);
const SHOWN_KEYS = new Set(['children', 'label', 'title', 'text', 'placeholder', 'description']);

/** Whether a top-level statement speaks to the user. A library's state machine may draw, but has nothing to say. */
export const speaksToUser = tabled((ev, unit: number): boolean => {
  const { tree, origins } = ev;
  for (let node = origins.units.root(unit), after = origins.units.after(unit); node < after; node++) {
    const kind = tree.kind(node);
    if (kind === Kind.Property && COMPONENT_KEYS.has(tree.text(node))) return true;
    if (kind !== Kind.String) continue;
    const parent = tree.parent(node);
    const holder = tree.kind(parent) === Kind.Array ? tree.parent(parent) : parent;
    const isShown =
      tree.kind(holder) === Kind.Property
        ? SHOWN_KEYS.has(tree.text(holder))
        : tree.is(holder + 1, Kind.Member, 'createElement');
    if (isShown && /^\p{Lu}\p{Ll}|^\p{Lo}/u.test(tree.text(node))) return true;
    // `t("orders.paid")`, `{id:"orders.status.paid"}`
    if (/^[a-z]\w+(?:\.[a-z][\w-]+){2,}$/i.test(tree.text(node))) return true;
    if (tree.kind(parent) === Kind.Call && /^(?:\$?t|translate)$/.test(tree.text(parent + 1))) return true;
  }
  return false;
});
