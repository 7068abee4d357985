import type { Program } from '../link/program.ts';
import { readAppSigns } from './app-signs.ts';
import { readLibrarySigns } from './library-signs.ts';
import { isDependencyPath, sourcesOf } from './mapped-sources.ts';
import type { Marked } from './markers.ts';
import type { Unit, Units } from './units.ts';
import { addVocabulary } from './vocabulary.ts';

/** What each unit shows by itself. */
export interface Weights {
  /** Positive for app code and negative for library code. */
  readonly balance: Int32Array;
  /** 1 where a unit holds a sign that there is an app at all. */
  readonly firm: Uint8Array;
}

const MARKER = 600;
/** The weight of library signs that ordinary app code has too. */
const USUAL_PER_NODE = 0.035;
const MAPPED = 5000;
/** A library's table of names has as many phrases as an app's catalogue, so past this, hints count less and less. */
const HINTS_IN_FULL = 60;

function weighSourceMaps(program: Program, units: Units, { balance, firm }: Weights): void {
  for (const root of program.tree.programs) {
    const own: Unit[] = [];
    let dependencies = 0;
    for (const [unit, source] of sourcesOf(program, units, root)) {
      if (isDependencyPath(source)) {
        balance[unit] = -MAPPED;
        firm[unit] = 0;
        dependencies++;
      } else own.push(unit);
    }
    // A library that ships maps of its own brings paths such as `../src/button.ts` into a vendor chunk.
    if (dependencies > own.length && !own.some((unit) => firm[unit])) continue;
    for (const unit of own) {
      balance[unit] = MAPPED;
      firm[unit] = 1;
    }
  }
}

export function weigh(program: Program, units: Units, marked: readonly Marked[]): Weights {
  const balance = new Int32Array(units.count);
  const shown = new Int32Array(units.count);
  const hints = new Int32Array(units.count);
  const firm = new Uint8Array(units.count);
  readAppSigns(program.tree, {
    hint: (node, weight) => (hints[units.of(node)]! += weight),
    sign: (node, weight) => (shown[units.of(node)]! += weight),
    proof(node, weight) {
      shown[units.of(node)]! += weight;
      firm[units.of(node)] = 1;
    },
  });
  readLibrarySigns(program.tree, (node, weight) => (balance[units.of(node)]! -= weight));
  for (const { node } of marked) balance[units.of(node)]! -= MARKER;
  for (let unit = 1; unit < units.count; unit++) {
    balance[unit] = Math.min(0, balance[unit]! + Math.floor(USUAL_PER_NODE * units.size(unit)));
    balance[unit]! += shown[unit]! + Math.min(hints[unit]!, Math.sqrt(HINTS_IN_FULL * hints[unit]!));
  }
  addVocabulary(program.tree, units, balance, shown);
  weighSourceMaps(program, units, { balance, firm });
  return { balance, firm };
}
