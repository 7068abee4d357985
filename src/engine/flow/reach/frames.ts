// An app's frame, such as a shell with menus and drawers, that each screen puts around itself instead of standing in.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { CONTENT_WORDS } from '../../models/components.ts';
import type { Node } from '../../syntax/kinds.ts';
import { mentions } from '../../syntax/shapes.ts';
import type { Place } from './current-route.ts';
import type { Graph } from './graph.ts';
import type { Region } from './region.ts';

export interface Screen {
  readonly roots: readonly Node[];
  readonly place: Place;
}

const FEWEST_SCREENS = 6;
const FEWEST_CALLS = 10;
const MOST_FRAMES = 3;

function sharedByMost(graph: Graph, reached: readonly Region[][]): Region[] {
  const counts = new Int32Array(graph.size);
  const enough = Math.max(FEWEST_SCREENS, Math.ceil(reached.filter((regions) => regions.length > 1).length * 0.6));
  return reached.flatMap((regions) => regions.filter(({ index }) => ++counts[index]! === enough));
}

/**
 * What each screen reaches, less any frame: a component that shows content given to it, that most screens use, and
 * that makes many calls. With it, every screen would list the same calls and its own would be lost among them.
 */
export function reachWithoutFrames(
  ev: Evaluator,
  graph: Graph,
  screens: readonly Screen[],
  countCalls: (regions: readonly Region[]) => number,
): { reached: Region[][]; frames: readonly Region[] } {
  const frames: Region[] = [];
  let reached = screens.map(({ roots, place }) => graph.from(roots, frames, place));
  for (;;) {
    const [heaviest] = sharedByMost(graph, reached)
      .filter(({ root }) => CONTENT_WORDS.some((word) => mentions(ev.tree, root, word)))
      .map((region) => ({ region, calls: countCalls(graph.from([region.root], frames)) }))
      .sort((a, b) => b.calls - a.calls);
    if (!heaviest || heaviest.calls < FEWEST_CALLS || frames.length === MOST_FRAMES) return { reached, frames };
    frames.push(heaviest.region);
    reached = reached.map((regions, at) =>
      regions.includes(heaviest.region) ? graph.from(screens[at]!.roots, frames, screens[at]!.place) : regions,
    );
  }
}
