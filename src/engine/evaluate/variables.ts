import { leaves } from '../syntax/guards.ts';
import { BindingKind, Flag, Kind, type Binding, type Node } from '../syntax/kinds.ts';
import { choose, either, joinStored, negationOf, orElse, preferring } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { isStringLike } from '../values/text.ts';
import { isNullish, literal, unknown, type Condition, type Frame, type Option, type Value } from '../values/value.ts';
import { changesTo } from './aliases.ts';
import { conditionsAt } from './conditions.ts';
import { isStateMachineCase } from './coroutines.ts';
import { tabled, type Evaluator } from './evaluator.ts';
import { frameAround, parameterOf, roundsOf } from './frames.ts';
import { anyElement, sliceOf } from './lists.ts';
import { markedVariables } from './marked.ts';
import { elementAt, memberOf } from './members.ts';
import { anyKey } from './objects.ts';
import { evaluateSum } from './operators.ts';

export const writesOf = tabled((ev, binding: Binding): Node[] => ev.bindings.writes(binding));

export function evaluateVariable(ev: Evaluator, use: Node, frame: Frame | undefined): Value {
  return valueOfBinding(ev, ev.bindings.of(use), frame, use);
}

export function valueOfBinding(ev: Evaluator, binding: Binding, frame?: Frame, use: Node = 0): Value {
  const { bindings } = ev;
  const declaration = bindings.declaration(binding);
  const library = markedVariables(ev, undefined).get(binding);
  if (library) return { kind: 'global', name: library, node: declaration };
  if (frame?.carried?.binding === binding) return frame.carried.value;
  switch (bindings.kind(binding)) {
    case BindingKind.Namespace:
      return { kind: 'module', module: ev.program.modules.at(declaration)!, node: declaration };
    case BindingKind.Import: {
      const name = bindings.label(binding);
      return name ? { kind: 'global', name, node: use } : unknown(use, 'missing-chunk');
    }
    case BindingKind.Self:
      return { kind: 'function', node: declaration, frame: frameAround(ev, frame, declaration) };
    case BindingKind.Export:
      return ev.valueOf(declaration);
    default:
  }
  const writes = writesOf(ev, binding);
  if (writes.length === 1) return valueOfTarget(ev, writes[0]!, frameAround(ev, frame, writes[0]!));
  return writes.length ? valueAt(ev, writes, use, frame) : unknown(declaration);
}

/** The Declarator, assignment, loop or function that a target belongs to. */
function statementOf(ev: Evaluator, target: Node): Node {
  let node = ev.tree.parent(target);
  const patterns = [Kind.Property, Kind.ObjectPattern, Kind.ArrayPattern, Kind.Default, Kind.Spread];
  while (patterns.includes(ev.tree.kind(node))) node = ev.tree.parent(node);
  return node;
}

type Reach = 'always' | 'sometimes' | 'never';

/** Whether a write that stands before a use has run by then, and the branch of their common ancestor that holds it. */
function reachOf(ev: Evaluator, write: Node, use: Node): [Reach, Node] {
  const { tree } = ev;
  let reach: Reach = 'always';
  let child = write;
  for (; !tree.contains(tree.parent(child), use); child = tree.parent(child)) {
    const parent = tree.parent(child);
    const kind = tree.kind(parent);
    if (kind === Kind.Case && isStateMachineCase(ev, parent)) reach = 'sometimes';
    else if ((kind === Kind.Block || kind === Kind.Case) && leaves(tree, parent)) {
      const jumps = tree.kind(tree.last(parent)) === Kind.Jump && !tree.contains(tree.parent(parent), use);
      if (!jumps && !isStateMachineCase(ev, tree.enclosing(parent, Kind.Case))) return ['never', child];
    }
    const branches = kind >= Kind.Switch || kind === Kind.If || kind === Kind.Conditional || kind === Kind.Logical;
    if (branches && child !== parent + 1) reach = 'sometimes';
  }
  const common = tree.kind(tree.parent(child));
  const opposite = (common === Kind.If || common === Kind.Conditional) && child !== tree.parent(child) + 1;
  return [opposite ? 'never' : reach, child];
}

/** Minifiers reuse a variable for several jobs, so only the assignments that can reach a use count. */
function valueAt(ev: Evaluator, writes: readonly Node[], use: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  const options: Option[] = [];
  const elsewhere: Node[] = [];
  let unless: readonly Condition[] = [];
  let settled = false;
  let settledHere = false;
  for (let at = writes.length - 1; at >= 0 && options.length < LIMITS.writes; at--) {
    const write = writes[at]!;
    const statement = statementOf(ev, write);
    const holder = tree.enclosing(write, Kind.Function) || tree.enclosing(write, Kind.Program);
    const here = holder === (tree.enclosing(use, Kind.Function) || tree.enclosing(use, Kind.Program));
    const binds = tree.kind(statement) === Kind.Function || tree.kind(statement) >= Kind.ForEach;
    if (!tree.contains(holder, use) || (binds ? tree.after(write) : tree.after(statement)) > use) {
      if (!here && elsewhere.length < LIMITS.writes) elsewhere.push(write);
      continue;
    }
    if (settled) continue;
    const [reach, branch] = binds && tree.contains(statement, use) ? ['always', 0] : reachOf(ev, statement, use);
    const own = frameAround(ev, frame, write);
    const when = reach === 'sometimes' ? conditionsAt(ev, statement, own, branch) : [];
    if (reach === 'never' || !when) continue;
    options.push({ value: valueOfTarget(ev, write, own), when: [...when, ...unless] });
    unless = [...unless, ...negationOf(when)];
    // A guard that is known to hold makes its write certain.
    settled = reach === 'always' || (!when.length && isPlainBranch(ev, statement, branch));
    settledHere = settled && here;
  }
  if (settledHere && elsewhere.length === 1 && elsewhere[0]! < use)
    return afterLoop(ev, elsewhere[0]!, choose(options), frame);
  if (settledHere || !elsewhere.length) return options.length ? choose(options) : unknown(use);
  const later = elsewhere.map((write) => valueOfTarget(ev, write, frameAround(ev, frame, write)));
  return joinStored([choose(options), ...later], use);
}

/** `parts.forEach(part=>{url=url+"/"+part})` is run through, where the list is known. */
function afterLoop(ev: Evaluator, write: Node, first: Value, frame: Frame | undefined): Value {
  const binding = ev.bindings.of(write);
  const fn = ev.tree.enclosing(write, Kind.Function);
  if (!isStringLike(first)) return first;
  return roundsOf(ev, fn, frameAround(ev, frame, fn)).reduce<Value>((value, round) => {
    const own = { ...round, carried: { binding, value } };
    return conditionsAt(ev, write, own) ? valueOfTarget(ev, write, own) : value;
  }, first);
}

/** Whether only `if`, `?:`, `&&` and `||` stand between a statement and an ancestor. */
function isPlainBranch({ tree }: Evaluator, statement: Node, ancestor: Node): boolean {
  for (let node = statement; node; node = tree.parent(node)) {
    if (tree.kind(node) >= Kind.Switch || tree.is(node, Kind.Logical, '??')) return false;
    if (node === ancestor) break;
  }
  return true;
}

/** The value that a declaration, an assignment or a call gives to a name or a pattern. */
export function valueOfTarget(ev: Evaluator, target: Node, frame: Frame | undefined): Value {
  return ev.remember(target, frame, () => computeTarget(ev, target, frame));
}

function computeTarget(ev: Evaluator, target: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  const parent = tree.parent(target);
  switch (tree.kind(parent)) {
    case Kind.Declarator:
      return ev.valueOf(tree.next(target), frame);
    case Kind.Assign: {
      const operator = tree.text(parent);
      const assigned = ev.valueOf(tree.next(target), frame);
      if (operator === '=') return assigned;
      const binding = ev.bindings.of(target);
      const earlier =
        frame?.carried?.binding === binding ? frame.carried.value : valueAt(ev, writesOf(ev, binding), target, frame);
      if (operator === '+=') return evaluateSum([earlier, assigned], parent);
      if (operator !== '||=' && operator !== '??=') return unknown(parent);
      return preferring(either([earlier, assigned]), (value) => !isNullish(value));
    }
    case Kind.Property: {
      const object = valueOfTarget(ev, tree.parent(parent), frame);
      if (!tree.has(parent, Flag.Computed)) return memberOf(ev, object, tree.text(parent), parent);
      return elementAt(ev, object, ev.valueOf(tree.last(parent), frame), parent);
    }
    case Kind.ArrayPattern: {
      const list = valueOfTarget(ev, parent, frame);
      if (tree.kind(target) === Kind.Spread) return sliceOf(list, tree.position(target));
      return elementAt(ev, list, literal(tree.position(target)), target);
    }
    case Kind.Default:
      return orElse(valueOfTarget(ev, parent, frame), () => ev.valueOf(tree.next(target), frame));
    case Kind.Spread:
    case Kind.ObjectPattern:
      return valueOfTarget(ev, parent, frame);
    case Kind.Function: {
      const given = parameterOf(ev, parent, tree.position(target), frame, tree.kind(target) === Kind.Spread, target);
      // A wrapper that puts a body into the options which it was given.
      const isFilled = given.kind === 'object' && ['data', 'body'].some((key) => changesTo(ev, target).writes.has(key));
      return isFilled ? { kind: 'merged', parts: [() => given], node: target, frame } : given;
    }
    case Kind.ForEach: {
      const source = ev.valueOf(tree.next(target), frame);
      return tree.has(parent, Flag.Keys) ? anyKey(ev, source, parent) : anyElement(source, parent);
    }
    default:
      return unknown(target);
  }
}
