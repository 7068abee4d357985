// Where one unit ends and the next begins.
import type { Module } from '../link/modules.ts';
import type { Program } from '../link/program.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { methodName } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';

// Sizes are in nodes.
/** A smaller wrapper is an enum, a class or a polyfill, and holds one author's code. */
const SMALLEST_WRAPPER = 1500;
/** A larger statement may be a whole bundle in a format that the linker does not know. */
const LARGEST_WHOLE = 15_000;
const SMALLEST_PIECE = 150;

export interface UnitRoots {
  /** The first node of every unit, in order. */
  readonly roots: Node[];
  /** The roots that were cut out of a statement only because it is very large. */
  readonly pieces: Set<Node>;
}

/** The functions that `(()=>{…})()`, `!function(){…}.call(this)` and UMD's `(function(f){…})(function(){…})` run. */
function wrappedBy(tree: Tree, statement: Node): Node[] {
  const call = tree.kind(statement) === Kind.Unary ? statement + 1 : statement;
  // One that fills most of its script is a bundle however small, with the bundler's runtime beside the app.
  const smallest = Math.min(SMALLEST_WRAPPER, tree.size(tree.programs[tree.scriptIndex(call)]!) / 2);
  if (tree.kind(call) !== Kind.Call || tree.size(call) < smallest) return [];
  const callee = methodName(tree, call) === 'call' ? call + 2 : call + 1;
  if (tree.kind(callee) !== Kind.Function) return [];
  return [callee, ...tree.children(call, 1)].filter(
    (node) => tree.kind(node) === Kind.Function && tree.size(node) >= smallest,
  );
}

/** Functions listed or numbered in a call's arguments: a table of modules, in a format that the linker may not know. */
function tabledIn(tree: Tree, statement: Node): Node[] {
  const functions: Node[] = [];
  if (tree.kind(statement) !== Kind.Call && tree.kind(statement) !== Kind.Unary) return functions;
  for (let node = statement, after = tree.after(statement); node < after; node++) {
    if (tree.kind(node) !== Kind.Function) continue;
    const parent = tree.parent(node);
    if (tree.kind(parent) === Kind.Array || /^\d+$/.test(tree.text(parent))) functions.push(node);
    node = tree.after(node) - 1;
  }
  return functions;
}

/** Bundlers join only ES modules, so a CommonJS module is one file of one package. */
function isOneFile(tree: Tree, module: Module): boolean {
  return module.copy || module.whole !== 0 || (module.isCompiled && tree.size(module.root) < LARGEST_WHOLE);
}

function withAncestors(tree: Tree, nodes: readonly Node[], top: Node): Set<Node> {
  const all = new Set(nodes);
  for (const node of all) if (node !== top) all.add(tree.parent(node));
  return all;
}

export function unitRoots({ tree, modules }: Program): UnitRoots {
  const factories = Int32Array.from(modules.all(), (module) => module.root).toSorted();
  const roots: Node[] = [0];
  const pieces = new Set<Node>();
  let upcoming = 0;

  function holdsFactory(node: Node): boolean {
    while (factories[upcoming]! <= node) upcoming++;
    return factories[upcoming]! < tree.after(node);
  }

  /** A module that holds others, or most of a large script, is a whole bundle in one more wrapper. */
  function isBundle(factory: Node): boolean {
    const size = tree.size(factory);
    const fillsScript = size > LARGEST_WHOLE && 2 * size > tree.size(tree.programs[tree.scriptIndex(factory)]!);
    return holdsFactory(factory) || fillsScript;
  }

  function addBody(root: Node): void {
    roots.push(root);
    if (tree.kind(root) === Kind.Function) addStatement(tree.last(root));
    else for (const statement of tree.children(root)) addStatement(statement);
  }

  function addStatement(statement: Node): void {
    if (tree.kind(statement) === Kind.Sequence || tree.kind(statement) === Kind.Block) {
      for (const child of tree.children(statement)) addStatement(child);
      return;
    }
    roots.push(statement);
    if (tree.size(statement) < SMALLEST_PIECE && !holdsFactory(statement)) return;
    const bodies = [...wrappedBy(tree, statement), ...tabledIn(tree, statement)];
    addInside(statement, withAncestors(tree, bodies, statement));
  }

  function addInside(parent: Node, opened: ReadonlySet<Node>): void {
    const large = tree.size(parent) > LARGEST_WHOLE;
    const hasModules = holdsFactory(parent);
    if (!large && !hasModules && !opened.has(parent)) return;
    for (const child of tree.children(parent)) {
      const module = tree.kind(child) === Kind.Function ? modules.at(child) : undefined;
      // `var r=wrap((exports,module)=>{…})` is one unit with its variable.
      if (module && !module.copy && isBundle(child)) addBody(child);
      else if (module && tree.kind(parent) === Kind.Call) continue;
      else if (module && isOneFile(tree, module)) roots.push(child);
      else if (module || (tree.kind(child) === Kind.Function && opened.has(child))) addBody(child);
      else {
        const size = tree.size(child);
        if (large && !hasModules && !opened.has(parent) && size >= SMALLEST_PIECE && size <= LARGEST_WHOLE) {
          roots.push(child);
          pieces.add(child);
        }
        addInside(child, opened);
      }
    }
  }

  for (const program of tree.programs) addBody(program);
  return { roots, pieces };
}
