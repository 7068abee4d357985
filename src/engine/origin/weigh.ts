import type { Program } from '../link/program.ts';
import type { Node } from '../syntax/kinds.ts';
import { readAppSigns } from './app-signs.ts';
import { habitsAgainst } from './habits.ts';
import { helperMarks, readLibrarySigns } from './library-signs.ts';
import { isLibrarySource, sourcesOf } from './mapped-sources.ts';
import type { Marked } from './markers.ts';
import type { Unit, Units } from './units.ts';
import { addVocabulary } from './vocabulary.ts';

/** What each unit shows by itself. */
export interface Weights {
  /** Positive for app code and negative for library code. */
  readonly balance: Int32Array;
  /** The part of the balance that comes from signs of an app, without the hints. */
  readonly shown: Int32Array;
  /** 1 where a unit holds a sign that there is an app at all. */
  readonly firm: Uint8Array;
  /** 1 for what may be a compiler's helper. These are copied into the app's own files, so they say nothing of their neighbours. */
  readonly helper: Uint8Array;
  /** The units that hold what would be a finding. */
  readonly leads: ReadonlySet<Unit>;
  /** The units that a source map or a marker shows to be a library's. */
  readonly known: ReadonlySet<Unit>;
}

const MARKER = 600;
/** A unit with a firm sign, and this much in all, shows how the app is written. */
const ANCHOR = 150;
const MAPPED = 5000;
const LONGEST_HELPER = 800;
const VENDOR = -50;
/** A library's table of names has as many phrases as an app's catalogue, so past this, hints count less and less. */
const HINTS_IN_FULL = 60;

/** Adds the units that the maps give to dependencies to `known`. */
function weighSourceMaps(program: Program, units: Units, { balance, firm }: Weights, known: Set<Unit>): void {
  for (const root of program.tree.programs) {
    const own: Unit[] = [];
    for (const [unit, source] of sourcesOf(program, units, root)) {
      if (isLibrarySource(program, root, source)) {
        balance[unit] = -MAPPED;
        firm[unit] = 0;
        known.add(unit);
      } else own.push(unit);
    }
    // A library that ships maps of its own brings paths such as `../src/button.ts` into a vendor chunk.
    if (!own.some((unit) => firm[unit]) && own.reduce((sum, unit) => sum + balance[unit]!, 0) < VENDOR) continue;
    for (const unit of own) {
      // A bundler's helper has no source, and so takes that of the code before it.
      if (known.has(unit)) continue;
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
  const leads = new Set<Unit>();
  const proof = (node: Node, weight: number): void => {
    shown[units.of(node)]! += weight;
    firm[units.of(node)] = 1;
  };
  readAppSigns(program.tree, {
    hint: (node, weight) => (hints[units.of(node)]! += weight),
    sign: (node, weight) => (shown[units.of(node)]! += weight),
    proof,
    lead(node, weight) {
      proof(node, weight);
      leads.add(units.of(node));
    },
  });
  readLibrarySigns(program.tree, (node, weight) => (balance[units.of(node)]! -= weight));
  const isAnchor = firm.map((isFirm, unit) => Number(isFirm && shown[unit]! >= ANCHOR));
  const habits = habitsAgainst(program.tree, units, isAnchor);
  for (let unit = 1; unit < units.count; unit++) {
    balance[unit] = Math.min(0, balance[unit]! - habits[unit]!);
    balance[unit]! += shown[unit]! + Math.min(hints[unit]!, Math.sqrt(HINTS_IN_FULL * hints[unit]!));
  }
  for (const { node } of marked) balance[units.of(node)]! -= MARKER;
  addVocabulary(program.tree, units, balance, shown);
  const helper = new Uint8Array(units.count);
  for (const unit of helperMarks(program.tree).map((node) => units.of(node))) {
    if (balance[unit]! < 0 && shown[unit] === 0 && units.size(unit) <= LONGEST_HELPER) helper[unit] = 1;
  }
  const known = new Set(marked.map(({ node }) => units.of(node)).filter((unit) => balance[unit]! < 0));
  const weights = { balance, shown, firm, helper, leads, known };
  weighSourceMaps(program, units, weights, known);
  return weights;
}
