import type { Program } from '../link/program.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import type { Unit, Units } from './units.ts';

const DEPENDENCY =
  /(?:^|\/)(?:node_modules|bower_components|\.yarn|~|\(webpack\))\/|webpack\/(?:runtime|bootstrap|before|after|startup)|(?:^|\/)\0?(?:vite|rolldown)[/:]\w[\w-]*(?:\.js)?$/;

/** Old bundlers name a source after its package alone. Any other bare name, such as `main`, can be the app's. */
const BARE_PACKAGE =
  /^(?:\w+:\/\/[^/]*)?[./]*(?:jquery(?:[.-]ui)?|zepto|lodash|underscore|backbone|angular|react(?:-dom)?|preact|vue|knockout|ember|handlebars|mustache|moment|d3|axios|rxjs|bootstrap|popper|core-js|tslib|requirejs|almond|socket\.io(?:-client)?)(?:[.-]\d[\d.]*)?(?:(?:\.min)?\.js)?$/i;

/** Whether a script's map shows one of its sources to be a library's. */
export function isLibrarySource({ tree, input }: Program, program: Node, source: string): boolean {
  // With an extension, `bootstrap.js` and `axios.js` are as often the app's own files that set these up.
  const isBare = BARE_PACKAGE.test(source) && !/(?<!\.min|\d)\.js$/.test(source);
  return isBare || isDependencyPath(source) || input.isIgnoredSource(tree.script(program).file, source);
}

export function isDependencyPath(source: string): boolean {
  return DEPENDENCY.test(source);
}

/** The source file of each unit of a script, where its map says. */
export function sourcesOf({ tree, input }: Program, units: Units, program: Node): Map<Unit, string> {
  const sources = new Map<Unit, string>();
  if (!input.hasSourceMap(tree.script(program).file)) return sources;
  for (let unit = units.of(program); unit < units.count && units.root(unit) < tree.after(program); unit++) {
    // A statement's first token often keeps the mapping of the module before it.
    const middle = units.root(unit) + (units.size(unit) >> 1);
    if (tree.kind(middle) === Kind.Program) continue;
    const { file, start } = tree.span(middle);
    const source = input.originalOf(file, start)?.source;
    if (source) sources.set(unit, source);
  }
  return sources;
}
