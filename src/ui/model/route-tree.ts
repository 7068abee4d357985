import { compareText } from '../../engine/spec/ids.ts';
import { groupBy } from '../../engine/spec/grouping.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { leaves, type TreeNode } from './tree.ts';

type RouteEntry = Entry<'routes'>;

const segmentsOf = (route: RouteEntry): string[] => route.finding.path.split('/').filter(Boolean);

function branches(routes: readonly RouteEntry[], depth: number): TreeNode<RouteEntry>[] {
  // `/orders/:id` and `/orders/:orderId/edit` are one branch.
  const groups = groupBy(routes, (route) => segmentsOf(route)[depth]?.replace(/^:\w+/, ':') ?? '');
  const order = (segment: string): string => (segment.startsWith('*') ? '\uffff' : segment);
  return [...groups]
    .sort(([a], [b]) => compareText(order(a), order(b)))
    .flatMap(([segment, group]) => {
      const [first] = group;
      if (!first || segment === '' || group.length === 1) return leaves(group);
      const parent = group.find((route) => segmentsOf(route).length === depth + 1);
      const children = branches(
        group.filter((route) => route !== parent),
        depth + 1,
      );
      if (parent) return [{ key: parent.id, item: parent, children }];
      if (children.length === 1) return children;
      const heading = `/${segmentsOf(first)
        .slice(0, depth + 1)
        .join('/')}`;
      return [{ key: `heading:${heading}`, heading, children }];
    });
}

/** Each route under the route whose path it extends. A shared start that is no route becomes a heading. */
export function routeTree(routes: readonly RouteEntry[]): TreeNode<RouteEntry>[] {
  return branches(routes, 0);
}
