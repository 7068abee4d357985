// Makes the nodes that have several spellings, in the one form that `Kind` describes.
import { Flag, Kind } from '../kinds.ts';
import type { Draft, Part } from './draft.ts';
import { fixedWord, PRECEDENCE } from './tokens.ts';
import type { Word } from '../words.ts';

const NOT = fixedWord('!');
const VOID = fixedWord('void');
const MINUS = fixedWord('-');
const PLUS = fixedWord('+');
const OBJECT = fixedWord('Object');
const TIGHTEST_LOGICAL = PRECEDENCE[fixedWord('&&')]!;

/** Stands where an optional child is absent. */
export function absent(draft: Draft): Part {
  return draft.add(Kind.Empty, 0, 0);
}

export function number(draft: Draft, start: number, end: number, value: number): Part {
  return (value | 0) === value
    ? draft.add(Kind.Number, start, end, 0, value | 0)
    : draft.add(Kind.Number, start, end, 0, draft.words.add(String(value)), Flag.Wide);
}

function valueOfNumber(draft: Draft, part: Part): number {
  return draft.flags(part) & Flag.Wide ? Number(draft.words.texts[draft.data(part)]) : draft.data(part);
}

/** `!0`, `void 0` and `-1` are literals. */
export function unary(draft: Draft, start: number, end: number, operator: Word, operand: Part): Part {
  if (draft.kind(operand) === Kind.Number) {
    if (operator === NOT) return draft.add(valueOfNumber(draft, operand) ? Kind.False : Kind.True, start, end);
    if (operator === VOID) return draft.add(Kind.Undefined, start, end);
    if (operator === MINUS) return number(draft, start, end, 0 - valueOfNumber(draft, operand));
  }
  return draft.add(Kind.Unary, start, end, operand, operator);
}

/** `a + b + c` is one Sum. While it is a draft, its data is its last operand. */
export function binary(draft: Draft, start: number, end: number, operator: Word, left: Part, right: Part): Part {
  if (operator !== PLUS) {
    const kind = PRECEDENCE[operator]! <= TIGHTEST_LOGICAL ? Kind.Logical : Kind.Binary;
    return draft.add(kind, start, end, draft.pair(left, right), operator);
  }
  if (draft.kind(left) !== Kind.Sum) return draft.add(Kind.Sum, start, end, draft.pair(left, right), right);
  draft.pair(draft.data(left), right);
  draft.setData(left, right);
  draft.setRange(left, start, end);
  return left;
}

/** `x["a"]` is `x.a`. */
export function index(draft: Draft, start: number, end: number, object: Part, key: Part): Part {
  return draft.kind(key) === Kind.String
    ? draft.add(Kind.Member, start, end, object, draft.data(key))
    : draft.add(Kind.Index, start, end, draft.pair(object, key));
}

/** webpack 4 calls an import as `Object(m.a)(…)`. */
export function call(draft: Draft, kind: Kind, start: number, end: number, callee: Part, firstArgument: Part): Part {
  const inner = draft.kind(callee) === Kind.Call ? draft.first(callee) : 0;
  const wrapped = inner && draft.kind(inner) === Kind.Name && draft.data(inner) === OBJECT ? draft.next(inner) : 0;
  const called = wrapped && !draft.next(wrapped) ? wrapped : callee;
  return draft.add(kind, start, end, draft.pair(called, firstArgument));
}

/** `(0, f)` is `f`. */
export function sequence(draft: Draft, start: number, end: number, first: Part): Part {
  const second = draft.next(first);
  if (!second) return first;
  const kind = draft.kind(first);
  const isIdle = kind === Kind.String || kind === Kind.Regex || (kind >= Kind.Number && kind <= Kind.Null);
  return isIdle && !draft.next(second) ? second : draft.add(Kind.Sequence, start, end, first);
}

/** A key that is a literal is the Property's text. Any other follows the value, which so is always the next node. */
export function property(draft: Draft, start: number, end: number, key: Part, value: Part, flags: number): Part {
  const kind = draft.kind(key);
  if (kind !== Kind.String && kind !== Kind.Number) {
    return draft.add(Kind.Property, start, end, draft.pair(value, key), 0, flags | Flag.Computed);
  }
  const text = kind === Kind.String ? draft.data(key) : draft.words.add(String(valueOfNumber(draft, key)));
  return draft.add(Kind.Property, start, end, value, text, flags);
}

/** `function f() {}` and `class C {}` declare a variable, like `let f = function () {}`. */
export function declaration(draft: Draft, name: Part, value: Part): Part {
  const flags = draft.kind(value) === Kind.Function ? Flag.Hoisted : 0;
  return draft.add(Kind.Declarator, draft.start(value), draft.end(value), draft.pair(name, value), 0, flags);
}

/** Adds to the list being made a reading of what a Declarator declares, and exports that. */
function exportDeclared(draft: Draft, declarator: Part, exportedAs?: string): void {
  const target = draft.first(declarator);
  if (draft.kind(target) !== Kind.Name) return;
  const node = draft.add(Kind.Name, draft.start(target), draft.end(target), 0, draft.data(target));
  draft.push(node);
  draft.module.exports.push({ name: exportedAs ?? draft.words.texts[draft.data(target)]!, node });
}

/** Adds `export <declaration>` to the list being made. */
export function exportDeclarations(draft: Draft, firstDeclarator: Part): void {
  const declarators: Part[] = [];
  for (let part = firstDeclarator; part; part = draft.next(part)) declarators.push(part);
  for (const declarator of declarators) draft.push(declarator);
  for (const declarator of declarators) exportDeclared(draft, declarator);
}

/** Adds `export default <value or declaration>` to the list being made. */
export function exportDefault(draft: Draft, node: Part): void {
  draft.push(node);
  if (draft.kind(node) === Kind.Declarator) exportDeclared(draft, node, 'default');
  else draft.module.exports.push({ name: 'default', node });
}
