import type { Program } from '../link/program.ts';
import type { Node } from '../syntax/kinds.ts';
import { chosenSides, type CodeChoices } from './choices.ts';
import { divide } from './divide.ts';
import { findMarkers, type Marked } from './markers.ts';
import { modulesOfApp } from './named-packages.ts';
import { measureCode, provenLibraries, type CodeRead } from './proof.ts';
import { registeredModules } from './registered-modules.ts';
import { settle, Side } from './settle.ts';
import { Units } from './units.ts';
import { weigh } from './weigh.ts';

export type Origin = 'app' | 'library' | 'undecided';

export interface RecognisedLibrary {
  readonly name: string;
  readonly node: Node;
}

/** Whose code each node is. A second copy of a module counts as library code, so that nothing is found twice. */
export interface Origins {
  readonly units: Units;
  /** Sorted runs of the nodes that are not library code. */
  readonly appRanges: readonly (readonly [first: Node, after: Node])[];
  /** Frameworks first. */
  readonly libraries: readonly RecognisedLibrary[];
  /** Whether the input holds libraries and nothing of an app. */
  readonly librariesOnly: boolean;
  of(node: Node): Origin;
  /** A prior, for bounding a search. Code that holds a lead of the app's is not library code. */
  isLibrary(node: Node): boolean;
  /** Whether a source map, a marker or the user shows that it is library code. Only this may dismiss a lead. */
  isProven(node: Node): boolean;
  /** Characters of script, by how they are read. */
  measure(): CodeRead;
}

const ORIGINS: readonly Origin[] = ['app', 'library', 'undecided'];
/** The share of an input without app code that must be library code for it to be libraries alone. */
const NEARLY_ALL = 0.9;

function rangesOutsideLibraries(units: Units, sides: Uint8Array): [Node, Node][] {
  const ranges: [Node, Node][] = [];
  for (let unit = 1; unit < units.count; unit++) {
    if (sides[unit] === Side.Library) continue;
    const last = ranges.at(-1);
    if (last?.[1] === units.root(unit)) last[1] = units.after(unit);
    else ranges.push([units.root(unit), units.after(unit)]);
  }
  return ranges;
}

function namesOf(marked: readonly Marked[]): RecognisedLibrary[] {
  const byName = new Map<string, RecognisedLibrary>();
  for (const { marker, node } of marked) {
    if (!marker.minor && !byName.has(marker.name)) byName.set(marker.name, { name: marker.name, node });
  }
  return [...byName.values()];
}

export function classify(program: Program, choices: CodeChoices = {}): Origins {
  const units = new Units(program);
  const marked = findMarkers(program.tree);
  const weights = weigh(program, units, marked);
  const sides = divide(program, units, weights);
  settle(program, units, weights, sides);
  const proven = provenLibraries(program, units, weights, sides);
  for (const unit of weights.leads) if (sides[unit] === Side.Library && !proven[unit]) sides[unit] = Side.Undecided;
  const give = (root: Node, side: Side): void => {
    for (let unit = units.of(root); units.root(unit) < program.tree.after(root); unit++) {
      sides[unit] = side;
      proven[unit] = 0;
    }
  };
  for (const { root } of modulesOfApp(program)) give(root, Side.App);
  for (const { root } of registeredModules(program)) if (!proven[units.of(root)]) give(root, Side.App);
  // A template's string holds no code to judge it by, so it is the app's unless it is surely a library's.
  for (const { fn, node } of program.templates) give(fn - 1, node && proven[units.of(node)] ? Side.Library : Side.App);
  for (const [unit, side] of chosenSides(program, units, choices)) {
    sides[unit] = side;
    proven[unit] = Number(side === Side.Library);
  }
  const appRanges = rangesOutsideLibraries(units, sides);
  const remainder = appRanges.reduce((sum, [first, after]) => sum + after - first, 0);
  return {
    units,
    appRanges,
    libraries: namesOf(marked),
    librariesOnly: !sides.includes(Side.App) && remainder < (1 - NEARLY_ALL) * (program.tree.count - 1),
    of: (node) => ORIGINS[sides[units.of(node)]!]!,
    isLibrary: (node) => sides[units.of(node)] === Side.Library,
    isProven: (node) => proven[units.of(node)] === 1,
    measure: () => measureCode(program, units, sides, proven),
  };
}
