import { groupBy } from '../../engine/spec/grouping.ts';

/** A row of a table: an item, or a heading over other rows. */
export interface TreeNode<Item> {
  readonly key: string;
  readonly item?: Item;
  readonly heading?: string;
  readonly children?: readonly TreeNode<Item>[];
}

export interface VisibleRow<Item> {
  readonly node: TreeNode<Item>;
  readonly depth: number;
}

export function leaves<Item extends { id: string }>(items: readonly Item[]): TreeNode<Item>[] {
  return items.map((item) => ({ key: item.id, item }));
}

export function underHeadings<Item extends { id: string }>(
  items: readonly Item[],
  headingOf: (item: Item) => string,
): TreeNode<Item>[] {
  return [...groupBy(items, headingOf)].map(([heading, group]) => ({
    key: `heading:${heading}`,
    heading,
    children: leaves(group),
  }));
}

export function visibleRows<Item>(
  nodes: readonly TreeNode<Item>[],
  collapsed: ReadonlySet<string>,
  depth = 0,
): VisibleRow<Item>[] {
  return nodes.flatMap((node) =>
    node.children && !collapsed.has(node.key)
      ? [{ node, depth }, ...visibleRows(node.children, collapsed, depth + 1)]
      : [{ node, depth }],
  );
}

export function countItems<Item>(nodes: readonly TreeNode<Item>[] = []): number {
  return nodes.reduce((sum, node) => sum + (node.item ? 1 : 0) + countItems(node.children), 0);
}

/** The keys of the rows that a row stands under. Undefined if there is no such row. */
export function keysAbove<Item>(nodes: readonly TreeNode<Item>[], key: string): string[] | undefined {
  for (const node of nodes) {
    if (node.key === key) return [];
    const below = node.children && keysAbove(node.children, key);
    if (below) return [node.key, ...below];
  }
  return undefined;
}
