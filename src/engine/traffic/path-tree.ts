import { fitsPieces } from '../spec/fits-pieces.ts';

export const HOLE = /\{[^}]*\}/;

export function segmentsOf(path: string): string[] {
  return path.split('/').filter((segment) => segment !== '' && segment !== '.');
}

export function isHole(segment: string): boolean {
  return HOLE.test(segment);
}

export function segmentFits(pattern: string, sent: string): boolean {
  return pattern.includes('{') ? fitsPieces(sent, pattern.split(HOLE)) : pattern === sent;
}

/** Path patterns by their segments, so that finding those that fit a path costs no more when there are many. */
export class PathTree<Item> {
  /** Of the patterns that end here. */
  readonly items: Item[] = [];
  /** As the first pattern to come here spells it. */
  readonly segment: string;
  private readonly words = new Map<string, PathTree<Item>>();
  private readonly holes = new Map<string, PathTree<Item>>();

  constructor(segment = '') {
    this.segment = segment;
  }

  add(segments: readonly string[], item: Item): void {
    const [segment] = segments;
    if (segment === undefined) this.items.push(item);
    else this.child(segment).add(segments.slice(1), item);
  }

  /** For none, one, two and more of a path's segments, the nodes that they fit. */
  along(sent: readonly string[]): PathTree<Item>[][] {
    const levels: PathTree<Item>[][] = [[this]];
    for (const value of sent) {
      const next = levels.at(-1)!.flatMap(({ words, holes }) => {
        const fitting = [...holes.values()].filter(({ segment }) => segmentFits(segment, value));
        return fitting.concat(words.get(value) ?? []);
      });
      if (next.length === 0) break;
      levels.push(next);
    }
    return levels;
  }

  private child(segment: string): PathTree<Item> {
    const children = isHole(segment) ? this.holes : this.words;
    const key = segment.split(HOLE).join('{}');
    const child = children.get(key) ?? new PathTree<Item>(segment);
    children.set(key, child);
    return child;
  }
}
