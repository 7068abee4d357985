// Finds the division into app and library that goes against the least evidence.
import type { Program } from '../link/program.ts';
import { Kind } from '../syntax/kinds.ts';
import { MinimumCut } from './minimum-cut.ts';
import type { Unit, Units } from './units.ts';
import type { Weights } from './weigh.ts';

/** What it costs to say that a library refers to app code. Only a framework that generates its entry does. */
const LIBRARY_USES_APP = 3000;
/** What it costs to part a unit from its only user, when they are close enough to be of one file, and otherwise. */
const PRIVATE_NEAR = 48;
const PRIVATE_FAR = 6;
const NEAR = 20;
/** What it costs to part two neighbours: statements, modules of one chunk, pieces of one statement. */
const STATEMENTS = 40;
const MODULES = 8;
const PIECES = 1500;

function tieToPrevious({ tree }: Program, units: Units, unit: Unit): number {
  const root = units.root(unit);
  if (tree.kind(root) === Kind.Program) return 0;
  if (units.isPiece(unit)) return PIECES;
  return tree.kind(root) === Kind.Function ? MODULES : STATEMENTS;
}

/** 1 for each unit that is library code. */
export function divide(program: Program, units: Units, { balance, helper }: Weights): Uint8Array {
  const users = new Int32Array(units.count);
  let ties = units.count;
  for (let unit = 1; unit < units.count; unit++) {
    for (const target of units.refersTo(unit)) {
      users[target]!++;
      ties++;
    }
  }
  const cut = new MinimumCut(balance.slice(), ties);
  for (let unit = 1, head = 1; unit < units.count; unit++) {
    if (program.modules.at(units.root(unit))) head = unit;
    for (const target of units.refersTo(unit)) {
      const pull = target >= head && Math.abs(unit - target) <= NEAR ? PRIVATE_NEAR : PRIVATE_FAR;
      cut.tie(target, unit, LIBRARY_USES_APP, helper[target] ? 0 : Math.floor(pull / users[target]! ** 2));
    }
  }
  for (let unit = 1, previous = 0, tie = 0; unit < units.count; unit++) {
    tie = Math.min(tie, tieToPrevious(program, units, unit));
    if (helper[unit] && !units.isPiece(unit)) continue;
    if (tie) cut.tie(previous, unit, tie, tie);
    previous = unit;
    tie = Infinity;
  }
  return cut.negativeSide();
}
