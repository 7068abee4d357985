// A name for the part of the app that a state belongs to, for a state that is no field of anything named.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { wordsOf } from '../entities/names.ts';
import type { RequestFact } from '../requests/request.ts';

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

/** The first telling segment of the paths that are requested nearby, if they all have the same. */
function sharedSegment(requests: readonly RequestFact[]): string {
  const segments = requests.map(
    ({ path }) =>
      path
        ?.split('/')
        .find((segment) => /^[a-z][\w-]+$/i.test(segment) && !/^(?:api|rest|admin|v\d+)$/.test(segment)) ?? '',
  );
  return new Set(segments).size === 1 ? segments[0]! : '';
}

export function contextOf(ev: Evaluator, site: Node, requests: readonly RequestFact[]): string {
  const { units } = ev.origins;
  const unit = units.of(site);
  const [first, after] = [units.root(unit), units.after(unit)];
  const name =
    componentName(ev, first, after) ||
    sharedSegment(requests.filter(({ anchor }) => anchor >= first && anchor < after));
  return wordsOf(name)
    .filter((word) => !/^(?:modal|dialog|drawer|view|page|component|content|accordion|header)$/.test(word))
    .slice(0, 4)
    .join(' ');
}

const DRAWS = new Set(['className', 'class', 'staticClass', 'children', 'onClick', 'selectors', '__name', 'template']);

/** Whether a top-level statement draws part of a screen. A library's own state machine does not. */
export const drawsScreen = tabled((ev, unit: number): boolean => {
  const { tree, origins } = ev;
  for (let node = origins.units.root(unit), after = origins.units.after(unit); node < after; node++) {
    const kind = tree.kind(node);
    if (kind === Kind.Property ? DRAWS.has(tree.text(node)) : tree.is(node, Kind.Member, 'createElement')) return true;
  }
  return false;
});
