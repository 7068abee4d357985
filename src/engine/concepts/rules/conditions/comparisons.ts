// The simple conditions that rules are made of.
import { definitionOf } from '../../../evaluate/definitions.ts';
import type { Evaluator } from '../../../evaluate/evaluator.ts';
import type { RuleName } from '../../../spec/types.ts';
import { Kind, type Node } from '../../../syntax/kinds.ts';
import { argument, methodName, outcomeOf } from '../../../syntax/shapes.ts';
import { patternAt, type Scalar, scalarAt, scalarsAt } from '../../../flow/literals.ts';
import type { Check } from '../../schemas/schema.ts';
import { findIn } from '../../../flow/subtrees.ts';
import { type Scope, type Subject, subjectAt } from './subjects.ts';

export interface Demand extends Omit<Check, 'rule'> {
  readonly subject: Subject;
  /** `absent` is no rule: it is the "if given" before one. */
  readonly rule: RuleName | 'absent';
  /** What it must equal. */
  readonly other?: Subject;
  /** Whether it applies only under some other condition. */
  readonly isConditional?: boolean;
}

const NEGATED: Readonly<Record<string, string>> = {
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
};
/** The operator that says the same with its sides swapped. */
const MIRRORED: Readonly<Record<string, string>> = {
  '==': '==',
  '!=': '!=',
  '<': '>',
  '>': '<',
  '<=': '>=',
  '>=': '<=',
};

export function presence(ev: Evaluator, node: Node, holds: boolean, scope: Scope): Demand[] {
  const subject = subjectAt(ev, ev.tree.is(node, Kind.Member, 'length') ? node + 1 : node, scope);
  return subject ? [{ subject, rule: holds ? 'required' : 'absent', site: node }] : [];
}

/** What an expression was given, if it is a parameter of a function that was entered. */
function passed({ bindings }: Evaluator, node: Node, scope: Scope): Node {
  const given = scope.get(bindings.of(node));
  if (given === undefined) return node;
  return typeof given === 'number' ? given : 0;
}

function constantAt(ev: Evaluator, expression: Node, scope: Scope): Scalar | undefined {
  const { tree } = ev;
  const node = definitionOf(ev, passed(ev, expression, scope));
  const kind = tree.kind(node);
  if (kind === Kind.Null || kind === Kind.Undefined) return '';
  const isEntry =
    kind === Kind.Member &&
    (/^[A-Z]|^m(?:ax|in)[A-Z]/.test(tree.text(node)) || tree.is(node + 1, Kind.Global, 'globalThis'));
  const isFixed = isEntry || [Kind.String, Kind.Number, Kind.Unary, Kind.Binary].includes(kind);
  return isFixed ? scalarAt(ev, node) : undefined;
}

function lengthChecks(operator: string, bound: number): [Demand['rule'], number?][] {
  if (operator === '==')
    return bound
      ? [
          ['minLength', bound],
          ['maxLength', bound],
        ]
      : [['absent']];
  if (operator === '!=') return bound ? [] : [['required']];
  const limit = bound + (operator === '>' ? 1 : operator === '<' ? -1 : 0);
  if (operator.startsWith('<')) return limit > 0 ? [['maxLength', limit]] : [['absent']];
  return limit > 1 ? [['minLength', limit]] : limit === 1 ? [['required']] : [];
}

function againstConstant(
  ev: Evaluator,
  site: Node,
  side: Node,
  operator: string,
  value: Scalar,
  scope: Scope,
): Demand[] {
  const { tree } = ev;
  const measured = definitionOf(ev, side);
  const isSearch = /^(?:indexOf|findIndex|call)$/.test(methodName(tree, measured)) && (value === -1 || value === 0);
  if (isSearch && (value === -1 || operator === '<' || operator === '>='))
    return membershipDemands(ev, measured, !['==', '<', '<='].includes(operator), scope);
  const isLength = tree.is(measured, Kind.Member, 'length') && typeof value === 'number';
  const subject = subjectAt(ev, isLength ? measured + 1 : side, scope);
  if (!subject) return [];
  if (isLength) return lengthChecks(operator, value).map(([rule, bound]) => ({ subject, rule, value: bound, site }));
  if (value === '') return [{ subject, rule: operator === '==' ? 'absent' : 'required', site }];
  if (typeof value !== 'number' || operator === '==' || operator === '!=') return [];
  const isLower = operator.startsWith('>');
  if (operator.endsWith('=')) return [{ subject, rule: isLower ? 'min' : 'max', value, site }];
  if (subject.isWhole) return [{ subject, rule: isLower ? 'min' : 'max', value: value + (isLower ? 1 : -1), site }];
  return [{ subject, rule: 'custom', value: `${isLower ? 'greater' : 'less'} than ${value}`, site }];
}

export function comparisonDemands(ev: Evaluator, site: Node, holds: boolean, scope: Scope): Demand[] {
  const { tree } = ev;
  const written = tree.text(site).slice(0, 2);
  if (!(written in NEGATED)) return [];
  const operator = holds ? written : NEGATED[written]!;
  const [left, right] = [outcomeOf(tree, site + 1), outcomeOf(tree, tree.last(site))];
  if (tree.is(left, Kind.Unary, 'typeof') || tree.is(right, Kind.Unary, 'typeof')) return [];
  const onRight = constantAt(ev, right, scope);
  if (onRight !== undefined) return againstConstant(ev, site, left, operator, onRight, scope);
  const onLeft = constantAt(ev, left, scope);
  if (onLeft !== undefined) return againstConstant(ev, site, right, MIRRORED[operator]!, onLeft, scope);
  const [subject, other] = [subjectAt(ev, left, scope), subjectAt(ev, right, scope)];
  return operator === '==' && subject && other && subject.key !== other.key
    ? [{ subject, other, rule: 'matches', site }]
    : [];
}

/** An expression for an address is an `email` or a `url` rule. */
export function patternRule(source: string): RuleName {
  if (/[+*)}]\\?@[[(\\.]/.test(source)) return 'email';
  return /^\/?\^?\(*(?:\?:)?https?.{0,14}:\\?\//.test(source) ? 'url' : 'pattern';
}

/** `regex.test(x)` and `x.match(regex)` */
export function patternDemands(ev: Evaluator, call: Node, holds: boolean, scope: Scope): Demand[] {
  const given = argument(ev.tree, call, 0);
  const [regex, text] = methodName(ev.tree, call) === 'test' ? [call + 2, given] : [given, call + 2];
  const subject = subjectAt(ev, ev.tree.kind(text) === Kind.Sum ? ev.tree.last(text) : text, scope);
  const source = subject && patternAt(ev, passed(ev, regex, scope));
  if (!subject || !source) return [];
  if (!holds) return [{ subject, rule: 'custom', value: `does not match ${source}`, site: call }];
  const rule = patternRule(source);
  return [{ subject, rule, ...(rule === 'pattern' && { value: source }), site: call }];
}

/** In `list.some(e=>e.name===x)`, the side of the comparison that is not the element. */
function soughtIn(ev: Evaluator, callback: Node, scope: Scope): Subject | undefined {
  const { tree, bindings } = ev;
  const isElement = (side: Node): boolean =>
    findIn(tree, side, (node) => bindings.owner(bindings.of(node)) === callback) !== 0;
  for (let node = callback; node < tree.after(callback); node++) {
    if (tree.kind(node) !== Kind.Binary || !tree.text(node).startsWith('==')) continue;
    const sought = tree.children(node).filter((side) => !isElement(side));
    if (sought.length === 1) return subjectAt(ev, sought[0]!, scope);
  }
  return undefined;
}

/** `list.includes(x)`, `list.some(…)` and their like. */
export function membershipDemands(ev: Evaluator, site: Node, isIn: boolean, scope: Scope): Demand[] {
  const { tree } = ev;
  const given = argument(tree, site, methodName(tree, site) === 'call' ? 1 : 0);
  if (tree.kind(given) === Kind.String) {
    const subject = isIn && tree.text(given) === '@' && subjectAt(ev, site + 2, scope);
    return subject ? [{ subject, rule: 'email', site }] : [];
  }
  const subject = tree.kind(given) === Kind.Function ? soughtIn(ev, given, scope) : subjectAt(ev, given, scope);
  if (!subject) return [];
  const list = definitionOf(ev, site + 2);
  const values = tree.kind(list) === Kind.Array ? scalarsAt(ev, list) : [];
  if (isIn) return values.length > 1 ? [{ subject, rule: 'oneOf', value: values, site }] : [];
  if (!values.length) return [{ subject, rule: 'unique', site }];
  return [{ subject, rule: 'custom', value: `none of ${values.join(', ')}`, site }];
}
