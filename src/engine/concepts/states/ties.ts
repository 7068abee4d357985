// Whether a set of values is the app's own, or belongs to a library's machine that was taken for app code.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Kind } from '../../syntax/kinds.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Part } from './parts.ts';

export function requestsIn(ev: Evaluator, unit: number, requests: readonly RequestFact[]): RequestFact[] {
  const [first, after] = [ev.origins.units.root(unit), ev.origins.units.after(unit)];
  return requests.filter(({ anchor }) => anchor >= first && anchor < after);
}

const COMPONENT_KEYS = new Set(['selectors', '__name', 'staticClass']);
const SHOWN_KEYS = new Set(['children', 'label', 'title', 'text', 'placeholder', 'description']);

/** Whether a top-level statement speaks to the user. A library's state machine may draw, but has nothing to say. */
const speaksToUser = tabled((ev, unit: number): boolean => {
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
    // `t("orders.paid")`, `{id:"orders.status.paid"}`, `"orders.status."+status`
    if (/^[a-z]\w+(?:\.[a-z][\w-]+)+\.(?:[a-z][\w-]+)?$/i.test(tree.text(node))) return true;
    if (tree.kind(parent) === Kind.Call && /^(?:\$?t|translate)$/.test(tree.text(parent + 1))) return true;
  }
  return false;
});

const WIDESPREAD_UNITS = 8;

/** Whether most values are met in a reply, beside a request or on a screen. Those of a library's machine are not. */
export function isTiedToApp(
  ev: Evaluator,
  parts: readonly Part[],
  values: readonly string[],
  requests: readonly RequestFact[],
): boolean {
  const isTied = (unit: number): boolean => speaksToUser(ev, unit) || requestsIn(ev, unit, requests).length > 0;
  // A library keeps its machine to itself, where an app's enum is used all over, or under a name of its own.
  const isNamed = parts.some((part) => part.phrase.includes(' ') && part.mentions.some(({ how }) => how === 'tested'));
  const isWidespread = new Set(parts.map((part) => part.unit)).size >= (isNamed ? 4 : WIDESPREAD_UNITS);
  if (isWidespread && parts.some((part) => part.declaration?.form === 'enum')) return true;
  const isServed = ({ place }: Part): boolean => place?.root.self.kind === 'reply';
  if (parts.some((part) => isServed(part) && (part.enumeration || part.values.length > 1))) return true;
  // A schema of what is exchanged, whose field the code then reads.
  const isRead = parts.some((part) => part.noun && part.mentions.some(({ how }) => how === 'tested'));
  if (isRead && parts.some((part) => part.declaration?.form === 'schema')) return true;
  const met = parts.flatMap(({ unit, declaration, mentions, values: own }) => {
    if (declaration) return declaration.form === 'options' || isTied(unit) ? own : [];
    return mentions.filter(({ use }) => isTied(ev.origins.units.of(use))).map(({ text }) => text);
  });
  return new Set(met).size * 2 > values.length;
}
