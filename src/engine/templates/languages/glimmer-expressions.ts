// The expressions of Ember's compiled templates. Their opcodes change between versions, so they are told by shape.

import { SCOPE } from '../writing.ts';

export interface Tables {
  readonly symbols: readonly string[];
  readonly upvars: readonly string[];
  /** The opcode that reads a local, `this` or an argument. */
  readonly getsSymbol: number | undefined;
}

export const arrayOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
const member = (name: unknown): string => `[${JSON.stringify(String(name))}]`;
const OPERATORS: Readonly<Record<string, string>> = {
  eq: '===',
  'not-eq': '!==',
  and: '&&',
  or: '||',
  gt: '>',
  lt: '<',
  gte: '>=',
  lte: '<=',
  concat: '+',
};
const INLINE_IF = 52;

export const localName = (symbol: unknown): string => `local${Number(symbol)}`;

/** The name of a helper, a component or a free variable. */
export function freeName(wire: Tables, expression: unknown): string | undefined {
  if (typeof expression === 'string') return expression;
  const [opcode, first, second] = arrayOf(expression);
  const isFree = typeof first === 'number' && opcode !== wire.getsSymbol && wire.getsSymbol !== undefined;
  return isFree && !arrayOf(second).length ? wire.upvars[first] : undefined;
}

export function hashOf(hash: unknown): [string, unknown][] {
  const [keys, values] = arrayOf(hash).map(arrayOf);
  return (keys ?? []).map((key, at) => [String(key).replace(/^@/, ''), values?.[at]]);
}

export function helperCode(wire: Tables, name: string, params: readonly unknown[], hash: unknown): string {
  const given = params.map((one) => expressionCode(wire, one));
  const [first = 'null', second = 'null', third = 'null'] = given;
  const named = hashOf(hash).map(([key, value]) => `${JSON.stringify(key)}:${expressionCode(wire, value)}`);
  if (Object.hasOwn(OPERATORS, name) && given.length) return `(${given.join(OPERATORS[name])})`;
  switch (name) {
    case 'if':
      return `(${first}?${second}:${third})`;
    case 'unless':
      return `(${first}?${third}:${second})`;
    case 'not':
      return `!${first}`;
    case 't':
      return `$translate(${first})`;
    case 'hash':
      return `({${named.join()}})`;
    case 'readonly':
    case 'mut':
    case 'optional':
      return first;
    case 'perform':
      return `(()=>${first}.perform(${given.slice(1).join()}))`;
    case 'fn':
    case 'action':
    case 'route-action': {
      const [action = 'null', ...rest] = first === SCOPE ? given.slice(1) : given;
      return `(()=>(${action.startsWith('"') ? `${SCOPE}[${action}]` : action})(${rest.join()}))`;
    }
    default:
      return `[${[...given, ...(named.length ? [`{${named.join()}}`] : [])].join()}]`;
  }
}

export function expressionCode(wire: Tables, expression: unknown): string {
  if (!Array.isArray(expression)) return JSON.stringify(expression ?? null);
  const [opcode, first, second, third] = expression as unknown[];
  const path = (steps: unknown): string => arrayOf(steps).map(member).join('');
  if (typeof first === 'number') {
    if (opcode !== wire.getsSymbol && wire.getsSymbol !== undefined)
      return SCOPE + member(wire.upvars[first]) + path(second);
    const symbol = wire.symbols[first - 1] ?? '';
    return (
      (!first ? SCOPE : symbol.startsWith('@') ? `${SCOPE}.args${member(symbol.slice(1))}` : localName(first)) +
      path(second)
    );
  }
  if (opcode === INLINE_IF) return helperCode(wire, 'if', [first, second, third], null);
  if (expression.length > 2) return helperCode(wire, freeName(wire, first) ?? '', arrayOf(second), third);
  if (typeof first === 'string') return SCOPE + member(first);
  const parts = arrayOf(first);
  if (typeof parts[0] === 'number') return `!${expressionCode(wire, first)}`;
  if (!parts.length) return 'null';
  return parts.every((part) => typeof part === 'string')
    ? SCOPE + path(parts)
    : helperCode(wire, 'concat', parts, null);
}
