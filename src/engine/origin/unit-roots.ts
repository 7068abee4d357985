// Where one unit ends and the next begins.
import type { Module } from '../link/modules.ts';
import type { Program } from '../link/program.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { methodName } from '../syntax/shapes.ts';
import type { Tree } from '../syntax/tree.ts';

/** In nodes. A smaller wrapper is an enum, a class or a polyfill, and holds one author's code. */
const SMALLEST_WRAPPER = 400;

/** The functions that `(()=>{…})()`, `!function(){…}.call(this)` and UMD's `(function(f){…})(function(){…})` run. */
function wrappedBy(tree: Tree, statement: Node): Node[] {
  const call = tree.kind(statement) === Kind.Unary ? statement + 1 : statement;
  if (tree.kind(call) !== Kind.Call) return [];
  const callee = methodName(tree, call) === 'call' ? call + 2 : call + 1;
  if (tree.kind(callee) !== Kind.Function) return [];
  return [callee, ...tree.children(call, 1)].filter(
    (node) => tree.kind(node) === Kind.Function && tree.size(node) >= SMALLEST_WRAPPER,
  );
}

/** Bundlers join only ES modules, so a CommonJS module is one file of one package. */
function isOneFile(tree: Tree, module: Module): boolean {
  return tree.kind(module.root) === Kind.Function && (module.copy || module.whole !== 0);
}

/** The first node of every unit, in order. */
export function unitRoots({ tree, modules }: Program): Node[] {
  const factories = Int32Array.from(modules.all(), (module) => module.root).toSorted();
  const roots: Node[] = [0];
  let upcoming = 0;

  function addBody(root: Node): void {
    roots.push(root);
    const body = tree.kind(root) === Kind.Function ? tree.last(root) : root;
    if (tree.kind(body) !== Kind.Block && body !== root) addStatement(body);
    else for (let child = tree.first(body); child; child = tree.next(child)) addStatement(child);
  }

  /** Adds the module factories inside a statement, each followed by what is left of the statement. */
  function addFactories(statement: Node): void {
    const after = tree.after(statement);
    while (factories[upcoming]! <= statement) upcoming++;
    while (factories[upcoming]! < after) {
      const factory = factories[upcoming++]!;
      // `var r=wrap((exports,module)=>{…})` is one unit with its variable.
      if (tree.kind(tree.parent(factory)) !== Kind.Call) {
        if (isOneFile(tree, modules.at(factory)!)) roots.push(factory);
        else addBody(factory);
      }
      while (factories[upcoming]! < tree.after(factory)) upcoming++;
    }
  }

  function addStatement(statement: Node): void {
    if (tree.kind(statement) === Kind.Sequence || tree.kind(statement) === Kind.Block) {
      for (let child = tree.first(statement); child; child = tree.next(child)) addStatement(child);
      return;
    }
    roots.push(statement);
    const wrapped = tree.size(statement) > SMALLEST_WRAPPER ? wrappedBy(tree, statement) : [];
    for (const fn of wrapped) addBody(fn);
    addFactories(statement);
  }

  for (const program of tree.programs) addBody(program);
  return roots;
}
