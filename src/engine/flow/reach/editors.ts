// A large editor that a dialog borrows from a screen to draw a few fields. The data that it is given decides which of
// its parts run, and with all of them the dialog would list most of that screen's calls.
import type { Node } from '../../syntax/kinds.ts';
import type { Graph } from './graph.ts';
import type { Region } from './region.ts';

const FEWEST_CALLS = 20;
const MOST_EDITORS = 4;

export interface Borrowing {
  /** Whether some screen reaches a region without opening a dialog. */
  isOnScreen(region: Region): boolean;
  callsIn(region: Region): readonly string[];
}

/** The outermost borrowed part of the last walk that brings many calls, and is not all that there is. */
function editorIn(reached: readonly Region[], borrowing: Borrowing): Region | undefined {
  const calls = new Set<string>();
  const brought = new Map<Region, number>();
  for (const region of reached) {
    for (const call of borrowing.callsIn(region)) {
      if (calls.has(call)) continue;
      calls.add(call);
      for (let on: Region | undefined = region; on; on = on.via) brought.set(on, (brought.get(on) ?? 0) + 1);
    }
  }
  const isHeavy = (count = 0): boolean => count >= FEWEST_CALLS && count < calls.size;
  if (calls.size <= FEWEST_CALLS) return undefined;
  return reached.find((region) => isHeavy(brought.get(region)) && borrowing.isOnScreen(region));
}

/** What a dialog reaches, less the editors that it borrows. */
export function reachWithoutEditors(
  graph: Graph,
  dialog: Node,
  frames: readonly Region[],
  borrowing: Borrowing,
): Region[] {
  const without = [...frames];
  for (;;) {
    const reached = graph.from([dialog], without);
    const editor = without.length - frames.length < MOST_EDITORS && editorIn(reached, borrowing);
    if (!editor) return reached;
    without.push(editor);
  }
}
