import type { Tree } from '../../syntax/tree.ts';
import type { Site } from '../reading.ts';
import type { Region } from './reach.ts';

/** Finds what stands at the sites in a region. */
export class SiteIndex<Item> {
  private readonly entries: readonly (readonly [Site, Item])[];
  private readonly byRegion: (Item[] | undefined)[] = [];

  constructor(
    private readonly tree: Tree,
    entries: readonly (readonly [Site, Item])[],
  ) {
    this.entries = entries.toSorted(([a], [b]) => a - b);
  }

  in(region: Region): readonly Item[] {
    while (this.byRegion.length <= region.index) this.byRegion.push(undefined);
    return (this.byRegion[region.index] ??= this.search(region));
  }

  within(regions: readonly Region[]): Item[] {
    const items: Item[] = [];
    for (const region of this.entries.length ? regions : []) {
      const own = this.in(region);
      for (let at = 0; at < own.length; at++) items.push(own[at]!);
    }
    return items;
  }

  private search(region: Region): Item[] {
    const items: Item[] = [];
    const { tree } = this;
    if ((this.entries[this.firstFrom(region.root)]?.[0] ?? Infinity) >= tree.after(region.root)) return items;
    const starts = [region.root, ...region.holes.map((hole) => tree.after(hole))];
    const ends = [...region.holes, tree.after(region.root)];
    for (const [piece, start] of starts.entries()) {
      for (let at = this.firstFrom(start); (this.entries[at]?.[0] ?? Infinity) < ends[piece]!; at++) {
        items.push(this.entries[at]![1]);
      }
    }
    return items;
  }

  private firstFrom(site: Site): number {
    let low = 0;
    for (let high = this.entries.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.entries[middle]![0] < site) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
