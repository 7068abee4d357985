import type { Program } from '../link/program.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { readAppSigns } from './app-signs.ts';
import { readLibrarySigns } from './library-signs.ts';
import { MinimumCut } from './minimum-cut.ts';
import { type Unit, Units } from './units.ts';

export type Origin = 'app' | 'library' | 'undecided';

export interface RecognisedLibrary {
  readonly name: string;
  readonly node: Node;
}

export interface Origins {
  readonly units: Units;
  /** Sorted runs of the nodes that are not library code. */
  readonly appRanges: readonly (readonly [first: Node, after: Node])[];
  readonly libraries: readonly RecognisedLibrary[];
  /** Whether the input holds libraries and nothing of an app. */
  readonly librariesOnly: boolean;
  of(node: Node): Origin;
  isLibrary(node: Node): boolean;
}

export function classify(program: Program): Origins {
  const { tree, modules } = program;
  const units = new Units(program);
  const weights = new Int32Array(units.count);
  const firm: Unit[] = [];
  readAppSigns(tree, (node, weight, isFirm) => {
    weights[units.of(node)]! += weight;
    if (isFirm) firm.push(units.of(node));
  });
  readLibrarySigns(tree, (node, weight) => (weights[units.of(node)]! -= weight));
  const referrers = new Int32Array(units.count);
  let ties = units.count;
  for (let unit = 1; unit < units.count; unit++) {
    for (const target of units.refersTo(unit)) referrers[target]!++;
    ties += units.refersTo(unit).length;
  }
  const cut = new MinimumCut(weights, ties);
  for (let unit = 1; unit < units.count; unit++) {
    for (const target of units.refersTo(unit)) cut.tie(target, unit, 300, Math.floor(8 / referrers[target]!));
    const root = units.root(unit);
    if (tree.kind(root) !== Kind.Program && !modules.at(root)) cut.tie(unit - 1, unit, 20, 20);
  }
  const library = cut.negativeSide();
  const hasApp = firm.some((unit) => !library[unit]);
  for (const module of modules.all()) if (module.copy) library[units.of(module.root)] = 1;
  const appRanges: [Node, Node][] = [];
  for (let unit = 1; unit < units.count; unit++) {
    if (library[unit]) continue;
    const last = appRanges.at(-1);
    if (last?.[1] === units.root(unit)) last[1] = units.after(unit);
    else appRanges.push([units.root(unit), units.after(unit)]);
  }
  const isLibrary = (node: Node): boolean => library[units.of(node)] === 1;
  return {
    units,
    appRanges,
    libraries: [],
    librariesOnly: !hasApp && library.includes(1),
    isLibrary,
    of: (node) => (isLibrary(node) ? 'library' : hasApp ? 'app' : 'undecided'),
  };
}
