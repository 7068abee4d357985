// Reads a condition as rules: what a value must be for the condition to come out one way.
import { nameOf } from '../../../evaluate/behaviours.ts';
import { definitionOf } from '../../../evaluate/definitions.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import { type Binding, Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, methodName, outcomeOf, parametersOf, propertyValue } from '../../../syntax/shapes.ts';
import { branchTo, resultsOf } from './branches.ts';
import { comparisonDemands, type Demand, membershipDemands, patternDemands, presence } from './comparisons.ts';
import { NO_SCOPE, type Scope, type Subject, subjectAt } from './subjects.ts';

const DEEPEST = 4;
const LARGEST_PREDICATE = 200;

/** The app's function that an expression stands for, otherwise 0. */
export function functionAt(ev: Evaluator, expression: Node): Node {
  const { tree } = ev;
  const node = definitionOf(ev, expression);
  if (methodName(tree, node) === 'bind') return functionAt(ev, node + 2);
  // `useCallback(fn,[…])` and `computed(fn)`
  const wrapped = tree.kind(node) === Kind.Call && node !== expression ? argument(tree, node, 0) : node;
  const isOwn = tree.kind(node) === Kind.Member && tree.kind(definitionOf(ev, node + 1)) === Kind.This;
  const fn = isOwn ? ev.valueOf(node).node : wrapped;
  return tree.kind(fn) === Kind.Function && !ev.origins.isLibrary(fn) ? fn : 0;
}

/** `a||b` asks for neither, unless `a` only says when `b` applies. */
function either(left: readonly Demand[], right: readonly Demand[]): Demand[] {
  const isRule = (demand: Demand): boolean => demand.rule !== 'absent';
  const [first, second] = [left.filter(isRule), right.filter(isRule)];
  const isWaived = left.length > 0 && !first.length;
  if (!first.length) return second.map((demand) => (isWaived ? demand : { ...demand, isConditional: true }));
  if (!second.length)
    return first.flatMap((demand) => (demand.rule === 'required' ? [] : { ...demand, isConditional: true }));
  return first.filter((one) =>
    second.some((other) => other.subject.key === one.subject.key && other.rule === one.rule),
  );
}

/** `try{new URL(x)}` and `try{JSON.parse(x)}` */
function attemptDemands(ev: Evaluator, attempt: Node, scope: Scope): Demand[] {
  const { tree } = ev;
  for (let node = attempt + 1; tree.size(attempt + 1) < 40 && node < tree.after(attempt + 1); node++) {
    const made = tree.kind(node) === Kind.New ? nameOf(ev, node + 1) : '';
    const isJson = methodName(tree, node) === 'parse' && tree.text(node + 2) === 'JSON';
    const subject = (isJson || made === 'URL' || made === 'RegExp') && subjectAt(ev, argument(tree, node, 0), scope);
    if (!subject) continue;
    if (made === 'URL') return [{ subject, rule: 'url', site: attempt }];
    return [{ subject, rule: 'custom', value: isJson ? 'valid JSON' : 'a valid regular expression', site: attempt }];
  }
  return [];
}

/** What must hold for a function's result to be truthy, or falsy. */
export function resultDemands(ev: Evaluator, fn: Node, holds: boolean, scope: Scope, depth = 0): Demand[] {
  const { tree } = ev;
  return resultsOf(tree, fn).flatMap((result) => {
    const kind = tree.kind(result);
    if (kind !== Kind.True && kind !== Kind.False) return demandsOf(ev, result, holds, scope, depth + 1);
    const branch = (kind === Kind.True) !== holds && branchTo(tree, result);
    return branch ? demandsOf(ev, branch.test, !branch.holds, scope, depth + 1) : [];
  });
}

function enteredDemands(ev: Evaluator, call: Node, holds: boolean, scope: Scope, depth: number): Demand[] | undefined {
  const { tree, bindings } = ev;
  const fn = depth < DEEPEST ? functionAt(ev, call + 1) : 0;
  if (!fn || tree.size(fn) > LARGEST_PREDICATE) return undefined;
  const inner = new Map<Binding, Node | Subject>(scope);
  for (const [index, parameter] of parametersOf(tree, fn).entries()) {
    const given = argument(tree, call, index);
    if (bindings.of(parameter)) inner.set(bindings.of(parameter), subjectAt(ev, given, scope) ?? given);
  }
  return resultDemands(ev, fn, holds, inner, depth);
}

/** validator.js: `isLength(x,2,40)` and `isLength(x,{min:2,max:40})` */
function lengthDemands({ tree }: Evaluator, call: Node, subject: Subject): Demand[] {
  const [, second = 0, third = 0] = tree.children(call, 1);
  const bounds = {
    minLength: propertyValue(tree, second, 'min') || second,
    maxLength: propertyValue(tree, second, 'max') || third,
  };
  return (['minLength', 'maxLength'] as const)
    .filter((rule) => tree.kind(bounds[rule]) === Kind.Number && tree.number(bounds[rule]) > 0)
    .map((rule) => ({ subject, rule, value: tree.number(bounds[rule]), site: call }));
}

function callDemands(ev: Evaluator, call: Node, holds: boolean, scope: Scope, depth: number): Demand[] {
  const { tree } = ev;
  const name = nameOf(ev, call + 1);
  const first = argument(tree, call, 0);
  if (name === 'Boolean') return demandsOf(ev, first, holds, scope, depth);
  const subject = subjectAt(ev, first, scope);
  const about = (rule: Demand['rule'], value?: string): Demand[] =>
    subject ? [{ subject, rule, value, site: call }] : [];
  if (name === 'isLength') return holds && subject ? lengthDemands(ev, call, subject) : [];
  if (/^is(?:Safe)?Integer$|^isInt$/.test(name)) return holds ? about('integer') : [];
  if (name === 'isNaN' || name === 'isFinite')
    return holds === (name === 'isFinite') ? about('custom', 'a number') : [];
  if (/^is(?:Empty|Blank)$/.test(name)) return about(holds ? 'absent' : 'required');
  if (/^(?:is|validate)(?:Valid)?(?:Email|Url)$/i.test(name))
    return holds ? about(/url$/i.test(name) ? 'url' : 'email') : [];
  if (name === 'test' || name === 'match') return patternDemands(ev, call, holds, scope);
  if (/^(?:includes|some|has|find)$/.test(name)) return membershipDemands(ev, call, holds, scope);
  return enteredDemands(ev, call, holds, scope, depth) ?? presence(ev, call, holds, scope);
}

/** A variable or a computed value that holds the outcome of a condition. */
function storedDemands(ev: Evaluator, node: Node, holds: boolean, scope: Scope, depth: number): Demand[] {
  const { tree } = ev;
  const isCell = tree.is(node, Kind.Member, 'value');
  const definition = definitionOf(ev, isCell ? node + 1 : node);
  if (depth >= DEEPEST || tree.contains(node, definition)) return [];
  const isComputed = tree.kind(definition) === Kind.Call && (isCell || nameOf(ev, definition + 1) === 'useMemo');
  const fn = isComputed ? argument(tree, definition, 0) : 0;
  if (tree.kind(fn) === Kind.Function) return resultDemands(ev, fn, holds, scope, depth);
  return isCell || subjectAt(ev, definition, scope) ? [] : demandsOf(ev, definition, holds, scope, depth + 1);
}

export function demandsOf(ev: Evaluator, test: Node, holds: boolean, scope = NO_SCOPE, depth = 0): Demand[] {
  const { tree } = ev;
  const node = outcomeOf(tree, test);
  const from = (next: Node, wanted = holds): Demand[] => demandsOf(ev, next, wanted, scope, depth);
  switch (tree.kind(node)) {
    case Kind.Unary:
      return tree.text(node) === '!' ? from(node + 1, !holds) : [];
    case Kind.Logical: {
      if (tree.text(node) === '??') return from(node + 1);
      const [left, right] = [from(node + 1), from(tree.last(node))];
      return tree.text(node) === (holds ? '&&' : '||') ? [...left, ...right] : either(left, right);
    }
    case Kind.Binary:
      return comparisonDemands(ev, node, holds, scope);
    case Kind.Try:
      return attemptDemands(ev, node, scope);
    case Kind.Call:
      return callDemands(ev, node, holds, scope, depth);
    case Kind.Name:
    case Kind.Member: {
      const stored = storedDemands(ev, node, holds, scope, depth);
      return stored.length ? stored : presence(ev, node, holds, scope);
    }
    default:
      return presence(ev, node, holds, scope);
  }
}
