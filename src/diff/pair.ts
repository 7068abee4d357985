import { groupBy } from '../engine/spec/grouping.ts';

/** One way to tell that two findings are the same thing. Those with equal keys are; an undefined key matches none. */
export interface Match<Item> {
  readonly key: (item: Item, side: 'old' | 'new') => string | undefined;
  /** Narrows equal keys: the most alike are paired first, and those below `ALIKE` never. */
  readonly likeness?: (a: Item, b: Item) => number;
}

export interface Pairing<Item> {
  readonly pairs: readonly (readonly [Item, Item])[];
  readonly onlyOld: readonly Item[];
  readonly onlyNew: readonly Item[];
}

const ALIKE = 0.6;

/** The share of all members that both lists have. */
export function overlap(a: readonly string[], b: readonly string[]): number {
  const inB = new Set(b);
  const all = new Set([...a, ...b]);
  return all.size === 0 ? 0 : [...new Set(a)].filter((member) => inB.has(member)).length / all.size;
}

function candidates<Item>(olds: Item[], news: Item[], { likeness }: Match<Item>): (readonly [Item, Item])[] {
  if (!likeness) return olds.flatMap((a, index) => news.slice(index, index + 1).map((b) => [a, b] as const));
  return olds
    .flatMap((a) => news.map((b) => ({ a, b, score: likeness(a, b) })).filter(({ score }) => score >= ALIKE))
    .toSorted((x, y) => y.score - x.score)
    .map(({ a, b }) => [a, b] as const);
}

/** Pairs each item at most once, trying the matches in turn on what is still unpaired. */
export function pair<Item>(
  olds: readonly Item[],
  news: readonly Item[],
  matches: readonly Match<Item>[],
): Pairing<Item> {
  const onlyOld = new Set(olds);
  const onlyNew = new Set(news);
  const pairs: (readonly [Item, Item])[] = [];
  for (const match of matches) {
    const newGroups = groupBy(onlyNew, (item) => match.key(item, 'new'));
    for (const [key, group] of groupBy(onlyOld, (item) => match.key(item, 'old'))) {
      if (key === undefined) continue;
      for (const [a, b] of candidates(group, newGroups.get(key) ?? [], match)) {
        if (!onlyOld.has(a) || !onlyNew.has(b)) continue;
        onlyOld.delete(a);
        onlyNew.delete(b);
        pairs.push([a, b]);
      }
    }
  }
  return { pairs, onlyOld: [...onlyOld], onlyNew: [...onlyNew] };
}
