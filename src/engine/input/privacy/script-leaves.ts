// Lists the strings, numbers, keys and comments of a script, each with what stands around it.
import { parse } from 'acorn-loose';
import { isRecord, recordOf, stringOf } from '../json.ts';

type Syntax = Record<string, unknown>;

export interface Surroundings {
  /** The keys and variables that it stands under, the nearest first. */
  readonly keys: readonly string[];
  /** In a function that is not run on the spot. */
  readonly isInFunction: boolean;
  /** The outermost object or list that holds it. */
  readonly data: object | undefined;
  readonly isInList: boolean;
  /** The function that it is given to. */
  readonly callee: string;
}

export interface Leaf extends Surroundings {
  readonly type: 'string' | 'number' | 'key' | 'comment';
  /** Without quotes. */
  readonly start: number;
  readonly end: number;
}

const OUTSIDE: Surroundings = { keys: [], isInFunction: false, data: undefined, isInList: false, callee: '' };
const KEYS_KEPT = 3;

function nameOf(node: unknown): string {
  const { name, value, property } = recordOf(node);
  return property ? nameOf(property) : stringOf(name) || stringOf(value);
}

function isFunction({ type }: Syntax): boolean {
  return stringOf(type).includes('Function');
}

function inside(parent: Syntax, slot: string, child: Syntax, around: Surroundings): Surroundings {
  const under = (...keys: string[]): Surroundings => ({
    ...around,
    keys: [...keys, ...around.keys].slice(0, KEYS_KEPT),
  });
  if (isFunction(child)) return { ...OUTSIDE, isInFunction: around.isInFunction || slot !== 'callee' };
  if (slot === 'source') return { ...around, callee: 'import' };
  if (slot === 'arguments') return { ...around, callee: nameOf(parent.callee) };
  if (slot === 'init') return under(nameOf(parent.id));
  if (slot === 'right' && parent.type === 'AssignmentExpression')
    return under(nameOf(parent.left), nameOf(recordOf(parent.left).object));
  if (parent.type === 'Property') return under(nameOf(parent.key));
  if (parent.type === 'ObjectExpression') return { ...around, data: around.data ?? parent };
  if (parent.type === 'ArrayExpression') return { ...around, data: around.data ?? parent, isInList: true };
  return around;
}

function leafOf(node: Syntax, isKey: boolean, code: string, around: Surroundings): Leaf | undefined {
  const [start, end] = [Number(node.start), Number(node.end)];
  if (node.type === 'TemplateElement') return { ...around, type: 'string', start, end };
  if (node.type === 'Literal' && typeof node.value === 'string') {
    const isClosed = end - start > 1 && code[end - 1] === code[start];
    return { ...around, type: isKey ? 'key' : 'string', start: start + 1, end: isClosed ? end - 1 : end };
  }
  if (isKey) return { ...around, type: 'key', start, end };
  return typeof node.value === 'number' || node.bigint ? { ...around, type: 'number', start, end } : undefined;
}

/** Undefined if the script is nested too deeply to be parsed. */
export function leavesOf(code: string): { leaves: Leaf[]; functions: number } | undefined {
  const leaves: Leaf[] = [];
  const onComment = (isBlock: boolean, text: string, _: number, after: number): void => {
    const end = isBlock ? after - 2 : after;
    leaves.push({ ...OUTSIDE, type: 'comment', start: end - text.length, end });
  };
  const pending: [node: Syntax, isKey: boolean, around: Surroundings][] = [];
  try {
    pending.push([recordOf(parse(code, { ecmaVersion: 'latest', onComment })), false, OUTSIDE]);
  } catch {
    return undefined;
  }
  let functions = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, isKey, around] = next;
    const leaf = leafOf(node, isKey, code, around);
    if (leaf) leaves.push(leaf);
    if (isFunction(node)) functions++;
    for (const [slot, held] of leaf ? [] : Object.entries(node)) {
      // The key of a method or of a shorthand is code.
      const holdsKey = slot === 'key' && node.type === 'Property' && !node.computed;
      if (holdsKey && (node.shorthand || isFunction(recordOf(node.value)))) continue;
      for (const child of Array.isArray(held) ? held : [held]) {
        if (isRecord(child) && child.type) pending.push([child, holdsKey, inside(node, slot, child, around)]);
      }
    }
  }
  return { leaves: leaves.sort((a, b) => a.start - b.start), functions };
}
