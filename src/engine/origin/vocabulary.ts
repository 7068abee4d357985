// Each input teaches its own words: `invoiceId` is used by code that is plainly the app's, `nodeLookup` only by code
// that is plainly a library's. This is what places the code of a library that we have never heard of.
import { Kind } from '../syntax/kinds.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Unit, Units } from './units.ts';

/** A unit teaches its words if its own signs reach one of these. */
const PLAINLY_APP = 50;
const PLAINLY_LIBRARY = -25;
const SHORTEST_WORD = 4;
const APP_WORD = 8;
const LIBRARY_WORD = 3;
/** How many times more of the app's teachers than of the libraries' must use a word for it to be the app's. */
const MARGIN = 3;

/** The distinct words of each unit, as places in `tree.texts`: those of a unit end at `ends[unit]`. */
function wordsOf(tree: Tree, units: Units): { words: number[]; ends: Int32Array } {
  const lastUser = new Int32Array(tree.texts.map((text) => (text.length < SHORTEST_WORD ? -1 : 0)));
  const words: number[] = [];
  const ends = new Int32Array(units.count);
  for (let unit = 1; unit < units.count; unit++) {
    for (let node = units.root(unit), after = units.after(unit); node < after; node++) {
      const word = tree.textIndex(node);
      if (lastUser[word] === -1 || lastUser[word] === unit || tree.kind(node) === Kind.Global) continue;
      lastUser[word] = unit;
      words.push(word);
    }
    ends[unit] = words.length;
  }
  return { words, ends };
}

/** Adds to `balance` what each unit's words say. `shown` is the part of it that comes from signs of an app. */
export function addVocabulary(tree: Tree, units: Units, balance: Int32Array, shown: Int32Array): void {
  const { words, ends } = wordsOf(tree, units);
  const inApp = new Int32Array(tree.texts.length);
  const inLibraries = new Int32Array(tree.texts.length);
  const teachesApp = (unit: Unit): number => Number(shown[unit]! >= PLAINLY_APP && balance[unit]! > 0);
  const teachesLibrary = (unit: Unit): number => Number(balance[unit]! <= PLAINLY_LIBRARY);
  for (let unit = 1; unit < units.count; unit++) {
    const counts = teachesApp(unit) ? inApp : inLibraries;
    if (!teachesApp(unit) && !teachesLibrary(unit)) continue;
    for (let at = ends[unit - 1]!; at < ends[unit]!; at++) counts[words[at]!]!++;
  }
  for (let unit = 1; unit < units.count; unit++) {
    // A unit learns nothing from itself.
    const ownApp = teachesApp(unit);
    const ownLibrary = teachesLibrary(unit);
    for (let at = ends[unit - 1]!; at < ends[unit]!; at++) {
      const app = inApp[words[at]!]! - ownApp;
      const libraries = inLibraries[words[at]!]! - ownLibrary;
      if (app > MARGIN * libraries) balance[unit]! += app > 1 ? APP_WORD : APP_WORD / 2;
      else if (app === 0 && libraries > 0) balance[unit]! -= LIBRARY_WORD;
    }
  }
}
