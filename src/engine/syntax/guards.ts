import { Kind, type Node } from './kinds.ts';
import type { Tree } from './tree.ts';

/** A condition that holds wherever some node runs. */
export interface Guard {
  /** With `!` taken off, and `a && b` split when it holds and `a || b` when it does not. */
  readonly test: Node;
  readonly holds: boolean;
  /** For a `switch`: the expression that `test` equals. */
  readonly equals?: Node;
}

/** Whether control never falls out of the end of a statement. */
export function leaves(tree: Tree, statement: Node): boolean {
  switch (tree.kind(statement)) {
    case Kind.Return:
    case Kind.Throw:
    case Kind.Jump:
      return true;
    case Kind.Block:
    case Kind.Case:
      return leaves(tree, tree.last(statement));
    case Kind.If:
      return leaves(tree, tree.child(statement, 1)) && leaves(tree, tree.child(statement, 2));
    default:
      return false;
  }
}

/** Splits a condition into the simple ones that it implies. */
export function implied(tree: Tree, test: Node, holds: boolean, into: Guard[] = []): Guard[] {
  if (tree.is(test, Kind.Unary, '!')) return implied(tree, test + 1, !holds, into);
  if (tree.kind(test) === Kind.Sequence) return implied(tree, tree.last(test), holds, into);
  if (tree.is(test, Kind.Logical, holds ? '&&' : '||')) {
    return implied(tree, tree.last(test), holds, implied(tree, test + 1, holds, into));
  }
  into.push({ test, holds });
  return into;
}

function addEarlyExits(tree: Tree, list: Node, statement: Node, guards: Guard[]): void {
  for (let earlier = list + 1; earlier < statement; earlier = tree.after(earlier)) {
    // `if (a) return; else if (b) return;` is a chain of exits.
    for (let branch = earlier; tree.kind(branch) === Kind.If; branch = tree.child(branch, 2)) {
      const exits = leaves(tree, tree.child(branch, 1));
      if (exits || leaves(tree, tree.child(branch, 2))) implied(tree, branch + 1, !exits, guards);
      if (!exits) break;
    }
  }
}

/**
 * The conditions under which a node runs within its function, innermost first: `if`, `?:`, `&&`, `||`, `case`,
 * and earlier statements that leave (`if (!ok) return`). With `within`, those around that ancestor are left out.
 */
export function guardsOf(tree: Tree, node: Node, within: Node = 0): Guard[] {
  const guards: Guard[] = [];
  for (let child = node; child && child !== within; child = tree.parent(child)) {
    const parent = tree.parent(child);
    const kind = tree.kind(parent);
    if (kind === Kind.Function || kind === Kind.Program) break;
    if (child === parent + 1) continue;
    if (kind === Kind.If || kind === Kind.Conditional) {
      implied(tree, parent + 1, child === tree.next(parent + 1), guards);
    } else if (kind === Kind.Logical && tree.text(parent) !== '??') {
      implied(tree, parent + 1, tree.text(parent) === '&&', guards);
    } else if (kind === Kind.Block || kind === Kind.Case) {
      addEarlyExits(tree, parent, child, guards);
      if (kind === Kind.Case && tree.kind(parent + 1) !== Kind.Empty) {
        guards.push({ test: tree.parent(parent) + 1, holds: true, equals: parent + 1 });
      }
    }
  }
  return guards;
}

/** Whether a text is given to a call in a branch that then leaves its function: `if(…)return show("…")`. */
export function endsEarly(tree: Tree, text: Node): boolean {
  const call = tree.parent(text);
  if (tree.kind(call) !== Kind.Call) return false;
  const branch = tree.enclosing(call, Kind.If);
  const taken = tree.next(branch + 1);
  return (
    branch > tree.enclosing(call, Kind.Function) &&
    tree.contains(taken, call) &&
    tree.size(taken) < 30 &&
    leaves(tree, taken)
  );
}
