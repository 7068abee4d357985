// The user's word on whose code a file is.
import picomatch from 'picomatch';
import type { Program } from '../link/program.ts';
import { sourcesOf } from './mapped-sources.ts';
import { Side } from './settle.ts';
import type { Unit, Units } from './units.ts';

/** Globs, for a script's path, a named module or a source map's source. One without a slash fits a name in any folder. */
export interface CodeChoices {
  readonly appCode?: readonly string[] | undefined;
  /** Where both fit, the code is the app's. */
  readonly libraryCode?: readonly string[] | undefined;
}

function matcher(globs: readonly string[]): (name: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/^\.\/|\/$/g, '')).filter(Boolean);
  return picomatch(
    patterns.flatMap((glob) => [`**/${glob}`, `**/${glob}/**`]),
    { dot: true, windows: false },
  );
}

export function chosenSides(program: Program, units: Units, choices: CodeChoices): Map<Unit, Side> {
  const { appCode = [], libraryCode = [] } = choices;
  const sides = new Map<Unit, Side>();
  if (!appCode.length && !libraryCode.length) return sides;
  const { tree, modules } = program;
  const [isApp, isLibrary] = [matcher(appCode), matcher(libraryCode)];
  for (const script of tree.programs) {
    const sources = sourcesOf(program, units, script);
    for (let unit = units.of(script); unit < units.count && units.root(unit) < tree.after(script); unit++) {
      const names = [tree.script(script).file.path, modules.around(units.root(unit))?.id, sources.get(unit)].flatMap(
        (name) => name?.replace(/^(?:\w+:)?[./]+/, '') || [],
      );
      if (names.some((name) => isApp(name))) sides.set(unit, Side.App);
      else if (names.some((name) => isLibrary(name))) sides.set(unit, Side.Library);
    }
  }
  return sides;
}
