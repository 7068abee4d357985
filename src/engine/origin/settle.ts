// Second thoughts on a division: what is called library on too little, and what is left over among libraries.
import type { Program } from '../link/program.ts';
import { Kind } from '../syntax/kinds.ts';
import { methodName } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';
import type { Unit, Units } from './units.ts';
import type { Weights } from './weigh.ts';

export const enum Side {
  App,
  Library,
  Undecided,
}

/** An app's own helpers loop and throw too, so a run of units needs this much against it to be a library. */
const LEAST_FOR_A_LIBRARY = 220;
/** So little against a unit that its place among libraries is all there is to go by. */
const FAINT = -12;
/** With this much for it, a unit is kept even if we see no user. */
const UNUSED_BUT_APP = 30;
const LONGEST_FAINT = 200;
/** In nodes. An app's code does not run on for longer than this without a sign of the app. */
const LONGEST_DOUBTFUL = 1800;
/** The share of a script that must be library code for its unused remainder to be so too. */
const MOSTLY = 0.6;
/** In nodes. So little library code may be no more than a bundler's runtime. */
const LARGEST_RUNTIME = 300;
/** Without a firm sign, this much of the others shows an app. */
const ENOUGH_FOR_AN_APP = 600;
/** A unit with this much for it shows that its script is not all libraries. */
const CLEARLY_APP = 250;

/** Consecutive units of one module and one side, as `[first, after)`. */
function* runsOf({ modules }: Program, units: Units, sides: Uint8Array): Iterable<[Unit, Unit]> {
  for (let first = 1, after = 2; first < units.count; after++) {
    if (after < units.count && sides[after] === sides[first] && !modules.at(units.root(after))) continue;
    yield [first, after];
    first = after;
  }
}

/** Values without behaviour: constants, tables, schemas, and enums with their `function(e){e.A="a"}` */
function isData(tree: Tree, units: Units, unit: Unit): boolean {
  for (let node = units.root(unit), after = units.after(unit); node < after; node++) {
    if (tree.kind(node) !== Kind.Function) continue;
    if (tree.kind(tree.parent(node)) !== Kind.Call || tree.parent(node) + 1 !== node) return false;
  }
  return true;
}

/** A module's head, `export{a}` and webpack's `n.d(t,{a:()=>a})` refer to code without using it. */
function isExportList({ tree }: Program, units: Units, unit: Unit): boolean {
  const root = units.root(unit);
  return (
    units.size(unit) === 1 ||
    (units.size(unit) < tree.size(root) && tree.kind(root) === Kind.Function) ||
    methodName(tree, root) === 'd'
  );
}

/** Gives the benefit of the doubt to data and to short runs that no library uses. */
function releaseDoubtful(program: Program, units: Units, { balance, helper }: Weights, sides: Uint8Array): void {
  const usedBy = (unit: Unit): Iterable<Unit> => (isExportList(program, units, unit) ? [] : units.refersTo(unit));
  const libraryUsers = new Int32Array(units.count);
  const appUsers = new Int32Array(units.count);
  for (let unit = 1; unit < units.count; unit++) {
    const users = sides[unit] === Side.Library ? libraryUsers : appUsers;
    for (const target of usedBy(unit)) users[target]!++;
  }
  const isFaint = (unit: Unit): boolean => balance[unit]! >= FAINT && units.size(unit) <= LONGEST_FAINT;
  const release = (unit: Unit): void => {
    sides[unit] = Side.Undecided;
    for (const target of usedBy(unit)) {
      libraryUsers[target]!--;
      appUsers[target]!++;
    }
  };
  // Code mostly refers backwards, so going backwards frees a user before what it uses.
  for (const [first, after] of [...runsOf(program, units, sides)].toReversed()) {
    if (sides[first] !== Side.Library) continue;
    let against = 0;
    let outsideUsers = 0;
    for (let unit = first; unit < after; unit++) {
      against -= Math.min(0, balance[unit]!);
      outsideUsers += libraryUsers[unit]!;
      for (const target of usedBy(unit)) if (target >= first && target < after) outsideUsers--;
    }
    const size = units.root(after) - units.root(first);
    const doubtful = against < LEAST_FOR_A_LIBRARY && size < LONGEST_DOUBTFUL && outsideUsers === 0;
    for (let unit = after - 1; unit >= first; unit--) {
      if (helper[unit]) continue;
      const onlyForApp =
        libraryUsers[unit] === 0 && balance[unit]! > (appUsers[unit] ? -LEAST_FOR_A_LIBRARY : UNUSED_BUT_APP);
      if (doubtful || (onlyForApp && (isFaint(unit) || isData(program.tree, units, unit)))) release(unit);
    }
  }
}

/** Marks all that firm app code uses and all that uses it, without passing through a library. */
function reachedFromApp(units: Units, { firm }: Weights, sides: Uint8Array): Uint8Array {
  const reached = firm.map((isFirm, unit) => (sides[unit] === Side.Library ? 0 : isFirm));
  const seeds = [...reached.keys()].filter((unit) => reached[unit]);
  const spread = (neighboursOf: (unit: Unit) => Int32Array): void => {
    const found = [...seeds];
    for (const unit of found) {
      for (const other of neighboursOf(unit)) {
        if (reached[other] || sides[other] === Side.Library) continue;
        reached[other] = 1;
        found.push(other);
      }
    }
  };
  spread((unit) => units.refersTo(unit));
  spread((unit) => units.referredFrom(unit));
  return reached;
}

function showsApp({ firm, shown }: Weights, sides: Uint8Array, first: Unit, after: Unit): boolean {
  let weight = 0;
  for (let unit = first; unit < after; unit++) {
    if (sides[unit] !== Side.App) continue;
    weight += shown[unit]!;
    if (firm[unit] || weight >= ENOUGH_FOR_AN_APP) return true;
  }
  return false;
}

/** In a script of libraries, such as a worker or a vendor chunk, what the app never reaches is theirs too. */
function absorbLeftovers({ tree }: Program, units: Units, weights: Weights, sides: Uint8Array): void {
  const reached = reachedFromApp(units, weights, sides);
  for (const program of tree.programs) {
    const first = units.of(program);
    const after = units.of(tree.after(program) - 1) + 1;
    let library = 0;
    let mostForApp = 0;
    for (let unit = first; unit < after; unit++) {
      if (sides[unit] === Side.Library) library += units.size(unit);
      else mostForApp = Math.max(mostForApp, weights.balance[unit]!);
    }
    if (library < Math.max(LARGEST_RUNTIME, MOSTLY * tree.size(program)) || mostForApp >= CLEARLY_APP) continue;
    if (showsApp(weights, sides, first, after)) continue;
    for (let unit = first; unit < after; unit++) if (!reached[unit]) sides[unit] = Side.Library;
  }
}

/** Revises `sides`, which holds only App and Library when it is given. */
export function settle(program: Program, units: Units, weights: Weights, sides: Uint8Array): void {
  releaseDoubtful(program, units, weights, sides);
  absorbLeftovers(program, units, weights, sides);
  for (const { root, copy } of program.modules.all()) {
    if (copy) sides.fill(Side.Library, units.of(root), units.of(program.tree.after(root) - 1) + 1);
  }
  if (showsApp(weights, sides, 1, units.count)) return;
  // A whole program in one small wrapper with its bundler's runtime cannot be told from that runtime.
  const isOneWrapper =
    program.tree.count < LARGEST_RUNTIME && sides.filter((side) => side === Side.Library).length === 1;
  if (isOneWrapper) sides.fill(Side.Undecided);
  sides.forEach((side, unit) => (sides[unit] = side === Side.Library ? side : Side.Undecided));
}
