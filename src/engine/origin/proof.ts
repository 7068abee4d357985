// Which library code is known to be so, and which is a guess.
import type { Program } from '../link/program.ts';
import type { Account } from '../spec/types.ts';
import { isDependencyPath } from './mapped-sources.ts';
import { Side } from './settle.ts';
import type { Units } from './units.ts';
import type { Weights } from './weigh.ts';

/** 1 for what a map, a marker or a module's name gives to a library, for second copies, and for all that these use. */
export function provenLibraries(
  { tree, modules }: Program,
  units: Units,
  { known }: Weights,
  sides: Uint8Array,
): Uint8Array {
  const found = [...known];
  for (const { root, id, copy } of modules.all()) {
    if (!copy && !isDependencyPath(id)) continue;
    for (let unit = units.of(root); units.root(unit) < tree.after(root); unit++) found.push(unit);
  }
  const proven = new Uint8Array(units.count);
  for (const unit of found) {
    if (proven[unit] || sides[unit] !== Side.Library) continue;
    proven[unit] = 1;
    for (const used of units.refersTo(unit)) if (!proven[used]) found.push(used);
  }
  return proven;
}

export type CodeRead = Omit<Account['code'], 'repeated'>;

export function measureCode({ tree }: Program, units: Units, sides: Uint8Array, proven: Uint8Array): CodeRead {
  const read = { app: 0, provenLibrary: 0, guessedLibrary: 0 };
  const kindOf = (unit: number): keyof CodeRead =>
    sides[unit] !== Side.Library ? 'app' : proven[unit] ? 'provenLibrary' : 'guessedLibrary';
  for (const program of tree.programs) {
    const script = tree.script(program);
    let [first, from] = [units.of(program), script.start];
    for (let unit = first + 1; units.root(unit) < tree.after(program); unit++) {
      if (kindOf(unit) === kindOf(first)) continue;
      const start = Math.max(from, tree.span(units.root(unit)).start);
      read[kindOf(first)] += start - from;
      [first, from] = [unit, start];
    }
    read[kindOf(first)] += script.end - from;
  }
  return read;
}
