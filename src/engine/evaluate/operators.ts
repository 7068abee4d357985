import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, callOf } from '../syntax/shapes.ts';
import { choose, mapChoice, optionsOf, together, truthOf } from '../values/choice.ts';
import { concat, isStringLike, printText, wholeString } from '../values/text.ts';
import {
  type Frame,
  isNullish,
  isOpaque,
  literal,
  numberOf,
  type Option,
  type Primitive,
  type Value,
} from '../values/value.ts';
import { aliasesOf } from './aliases.ts';
import { conditionsFor } from './conditions.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { frameOf } from './frames.ts';
import { writesOf } from './variables.ts';

const isSometimesLeftOut = tabled((ev, parameter: Node): boolean => {
  const { tree } = ev;
  const calls = aliasesOf(ev, tree.parent(parameter)).map((alias) => callOf(tree, alias));
  return calls.some((call) => call && !argument(tree, call, tree.position(parameter)));
});

/** In `(shop,id)=>id?…:…`, a caller that passes `id` where others leave it out has one. */
function isGivenOnPurpose(ev: Evaluator, test: Node, frame: Frame | undefined): boolean {
  const { tree, bindings } = ev;
  const parameter = bindings.declaration(bindings.of(test));
  const fn = tree.parent(parameter);
  if (tree.kind(fn) !== Kind.Function || !frameOf(fn, frame)?.args || writesOf(ev, bindings.of(test)).length > 1)
    return false;
  return isOpaque(ev.valueOf(test, frame)) && isSometimesLeftOut(ev, parameter);
}

export function evaluateConditional(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  const [test = 0, consequent = 0, alternate = 0] = ev.tree.children(node);
  const tested = ev.briefly(test, frame);
  const truth = truthOf(tested) ?? (isGivenOnPurpose(ev, test, frame) || undefined);
  // `enabled ? url : null` is a switch, and a flag that we read as off has mostly just not been loaded yet.
  const taken = truth ? consequent : alternate;
  if (truth !== undefined && ev.tree.kind(taken) !== Kind.Null) return ev.valueOf(taken, frame);
  return choose([
    { value: ev.valueOf(consequent, frame), when: conditionsFor(ev, test, tested, true) },
    { value: ev.valueOf(alternate, frame), when: conditionsFor(ev, test, tested, false) },
  ]);
}

export function evaluateLogical(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  const operator = ev.tree.text(node);
  const left = ev.valueOf(node + 1, frame);
  const options: Option[] = [];
  let right: Value | undefined;
  for (const { value, when } of optionsOf(left)) {
    // An enum starts from itself: `var E=function(e){…}(E||{})`.
    if (value.kind === 'unknown' && value.reason === 'cycle' && operator !== '&&')
      return ev.valueOf(ev.tree.last(node), frame);
    const truth = operator === '??' && !isOpaque(value) ? !isNullish(value) : truthOf(value);
    const stops = operator !== '&&';
    const add = (result: Value, holds: boolean): void => {
      const all = truth === undefined ? together(when, conditionsFor(ev, node + 1, value, holds)) : when;
      if (all) options.push({ value: result, when: all });
    };
    // What `a && b` gives when `a` fails is of no use to anyone, so it is plainly false.
    if (truth !== !stops) add(stops || truth === false ? value : literal(false, node), stops);
    if (truth !== stops) add((right ??= ev.valueOf(ev.tree.last(node), frame)), !stops);
  }
  return choose(options);
}

function typeOf(value: Value): string | undefined {
  if (value.kind === 'literal') return typeof value.value;
  if (value.kind === 'text') return 'string';
  if (value.kind === 'function' || value.kind === 'native') return 'function';
  if (value.kind === 'global' && (value.name === 'window' || value.name === 'document')) return 'object';
  return isOpaque(value) ? undefined : 'object';
}

export function evaluateUnary(operator: string, operand: Value, node: Node): Value {
  if (operator === 'void') return literal(undefined, node);
  const unfolded: Value = { kind: 'operation', operator, operands: [operand], node };
  if (operator === '!') {
    const truth = truthOf(operand);
    return truth === undefined ? unfolded : literal(!truth, node);
  }
  return mapChoice(operand, (value) => {
    const type = operator === 'typeof' ? typeOf(value) : undefined;
    if (type) return literal(type, node);
    if (operator === '+') return value.kind === 'literal' ? literal(Number(value.value), node) : value;
    const number = numberOf(value);
    return operator === '-' && number !== undefined ? literal(-number, node) : { ...unfolded, operands: [value] };
  });
}

function fold(operator: string, a: Primitive, b: Primitive): Primitive {
  // Minifiers write `typeof x < "u"`, so strings are ordered as strings.
  const [x, y] = typeof a === 'string' && typeof b === 'string' ? [a, b] : [Number(a), Number(b)];
  switch (operator) {
    case '<':
      return x < y;
    case '>':
      return x > y;
    case '<=':
      return x <= y;
    case '>=':
      return x >= y;
    case '-':
      return Number(a) - Number(b);
    case '*':
      return Number(a) * Number(b);
    case '/':
      return Number(a) / Number(b);
    case '%':
      return Number(a) % Number(b);
    case '**':
      return Number(a) ** Number(b);
    case '<<':
      return Number(a) << Number(b);
    case '|':
      return Number(a) | Number(b);
    case '&':
      return Number(a) & Number(b);
    default:
      return undefined;
  }
}

function areEqual(a: Value, b: Value, strict: boolean): boolean | undefined {
  if (isOpaque(a) || isOpaque(b) || a.kind === 'cell' || b.kind === 'cell') return undefined;
  if (isNullish(a) && isNullish(b) && !strict) return true;
  if (a.kind === 'literal' && b.kind === 'literal') return a.value === b.value;
  if (isNullish(a) || isNullish(b)) return false;
  if (!isStringLike(a) || !isStringLike(b)) return a.kind === 'literal' || b.kind === 'literal' ? false : undefined;
  const [x, y] = [wholeString(a), wholeString(b)];
  if (x !== undefined && y !== undefined) return x === y;
  const whole = x ?? y;
  return whole !== undefined && printText(x === undefined ? a : b, '').length > whole.length ? false : undefined;
}

const MOST_PAIRS = 24;

export function evaluateBinary(operator: string, left: Value, right: Value, node: Node): Value {
  const compares = operator.endsWith('==') || operator === '!=';
  const negated = compares && operator.startsWith('!');
  const pair = (a: Value, b: Value): Value => {
    if (compares) {
      const equal = areEqual(a, b, operator.length === 3);
      if (equal !== undefined) return literal(equal !== negated, node);
    } else if (a.kind === 'literal' && b.kind === 'literal') {
      const folded = fold(operator, a.value, b.value);
      if (folded !== undefined) return literal(folded, node);
    } else if (operator === 'instanceof' && (a.kind === 'literal' || a.kind === 'text' || a.kind === 'object')) {
      return literal(false, node);
    }
    // One spelling for `a === b`, `b == a` and `a !== b`, so that their conditions meet.
    const operands = compares && a.kind === 'literal' ? [b, a] : [a, b];
    const unfolded: Value = { kind: 'operation', operator: compares ? '===' : operator, operands, node };
    return negated ? evaluateUnary('!', unfolded, node) : unfolded;
  };
  if (optionsOf(left).length * optionsOf(right).length > MOST_PAIRS) {
    return { kind: 'operation', operator, operands: [left, right], node };
  }
  return mapChoice(left, (a) => mapChoice(right, (b) => pair(a, b)));
}

export function evaluateSum(operands: readonly Value[], node: Node): Value {
  const numbers = operands.map(numberOf);
  if (numbers.every((number) => number !== undefined))
    return literal(
      numbers.reduce((a, b) => a + b),
      node,
    );
  const mayBeString = (operand: Value): boolean => optionsOf(operand).some((option) => isStringLike(option.value));
  const counts = operands.some((operand) => numberOf(operand) !== undefined) && !operands.some(mayBeString);
  return counts ? { kind: 'operation', operator: '+', operands, node } : concat(operands, node);
}
