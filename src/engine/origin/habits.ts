// Each input teaches its own style. An app of 2012 tests `typeof` and builds on `prototype` as a library does, and a
// compiler leaves its habits in every file. So a habit counts against code only where the app itself does not have it.
import type { Tree } from '../syntax/tree.ts';
import { type Habit, libraryHabits } from './library-signs.ts';
import type { Units } from './units.ts';

/** The weight of habits, for each node, that any app's code has. */
const USUAL_PER_NODE = 0.035;
/** Code counts as a library's from this many times the weight of the app's middling unit. */
const LEEWAY = 1.6;
/** Fewer units than this teach nothing. */
const FEWEST_ANCHORS = 5;
/** A habit is the app's when its own code shows it at least this often, measured against all other code. */
const AS_OFTEN = 0.7;

/** How far each unit's habits go beyond the app's own. `isAnchor` is 1 for the units that are plainly the app's. */
export function habitsAgainst(tree: Tree, units: Units, isAnchor: Uint8Array): Int32Array {
  const anchors = [...isAnchor.keys()].filter((unit) => isAnchor[unit]);
  const teaches = anchors.length >= FEWEST_ANCHORS;
  const share = anchors.reduce((sum, unit) => sum + units.size(unit), 0) / tree.count;

  function isOfApp({ nodes }: Habit): boolean {
    const showing = new Set<number>();
    let inAnchors = 0;
    for (const node of nodes) {
      if (!isAnchor[units.of(node)]) continue;
      inAnchors++;
      showing.add(units.of(node));
    }
    const isWidespread = showing.size >= Math.max(3, anchors.length / 10);
    return isWidespread && inAnchors / share >= (AS_OFTEN * (nodes.length - inAnchors)) / (1 - share);
  }

  const against = new Int32Array(units.count);
  for (const habit of libraryHabits(tree)) {
    if (teaches && isOfApp(habit)) continue;
    for (const node of habit.nodes) against[units.of(node)]! += habit.weight;
  }
  const densities = anchors.map((unit) => against[unit]! / units.size(unit)).sort((a, b) => a - b);
  const usual = Math.max(USUAL_PER_NODE, teaches ? LEEWAY * densities[densities.length >> 1]! : 0);
  return against.map((weight, unit) => weight - Math.floor(usual * units.size(unit)));
}
