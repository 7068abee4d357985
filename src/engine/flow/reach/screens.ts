// What each screen reaches: its own code, and that of the dialogs which it opens.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Node } from '../../syntax/kinds.ts';
import { reachWithoutEditors } from './editors.ts';
import { reachWithoutFrames, type Screen } from './frames.ts';
import type { Graph } from './graph.ts';
import type { Region } from './region.ts';

export interface Reader<Found> {
  /** What stands in the regions of one walk. */
  read(regions: readonly Region[]): Found;
  callsIn(region: Region): readonly string[];
}

/** For each screen, what is found in its own code and in each of its dialogs. */
export function readScreens<Found>(
  ev: Evaluator,
  graph: Graph,
  screens: readonly Screen[],
  reader: Reader<Found>,
): Found[][] {
  const callsIn = (region: Region): readonly string[] => reader.callsIn(region);
  const { reached, frames } = reachWithoutFrames(ev, graph, screens, (all) => new Set(all.flatMap(callsIn)).size);
  const shown = new Uint8Array(graph.size);
  for (const regions of reached) for (const { index } of regions) shown[index] = 1;
  const borrowing = { callsIn, isOnScreen: ({ index }: Region): boolean => shown[index] === 1 };
  const byDialog = new Map<Node, Found>();
  function inDialog(dialog: Node): Found {
    if (!byDialog.has(dialog)) byDialog.set(dialog, reader.read(reachWithoutEditors(graph, dialog, frames, borrowing)));
    return byDialog.get(dialog)!;
  }
  return reached.map((regions) => {
    // Only the screen's own dialogs count. Those that they open in turn lead all over the app.
    const dialogs = new Set<Node>();
    for (const region of regions) if (region.dialogs) for (const dialog of region.dialogs) dialogs.add(dialog);
    return [reader.read(regions), ...[...dialogs].map(inDialog)];
  });
}
