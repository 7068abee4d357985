import { createHash } from 'node:crypto';

export interface Pool<Item> {
  readonly id: string;
  readonly items: readonly Item[];
}

/** Orders by a hash of the id, so a finding keeps its place in a seed's order when others come and go. */
function shuffled<Item extends { id: string }>(items: readonly Item[], seed: string): Item[] {
  return items
    .map((item) => ({ item, rank: createHash('sha256').update(`${seed}\n${item.id}`).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

/** Takes from each pool in turn, without putting back, so that every pool weighs the same until it runs out. */
export function draw<Item extends { id: string }>(
  pools: readonly Pool<Item>[],
  count: number,
  seed: string,
): Pool<Item>[] {
  const drawn = shuffled(pools, seed)
    .flatMap(({ id, items }) => shuffled(items, `${seed}\n${id}`).map((item, round) => ({ id, item, round })))
    .sort((a, b) => a.round - b.round)
    .slice(0, count);
  return pools.map(({ id }) => ({ id, items: drawn.filter((pick) => pick.id === id).map(({ item }) => item) }));
}
