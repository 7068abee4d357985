import { ANY_ELEMENT, type Parameter, type Value } from './value.ts';

/** What an opaque value was read from or called on, in the end. */
export function rootOf(value: Value): Value {
  let root = value;
  while (root.kind === 'read' || root.kind === 'application') root = root.kind === 'read' ? root.of : root.callee;
  return root;
}

const GLOBAL_OBJECTS = new Set(['window', 'self', 'globalThis', 'global']);

export function isGlobalObject(value: Value): boolean {
  return value.kind === 'global' && GLOBAL_OBJECTS.has(value.name);
}

/** `JSON.stringify` for that global or read; otherwise ''. */
export function globalPath(value: Value): string {
  if (value.kind === 'global') return value.name;
  const owner = value.kind === 'read' ? globalPath(value.of) : '';
  return owner && value.kind === 'read' ? `${owner}.${value.name}` : '';
}

/** The member names by which a value was read, innermost first: `['user', 'id']`. */
export function readPath(value: Value): string[] {
  if (value.kind === 'application') return readPath(value.callee).slice(0, -1);
  if (value.kind !== 'read') return [];
  return value.name === ANY_ELEMENT ? readPath(value.of) : [...readPath(value.of), value.name];
}

/** Equal for values that we need not tell apart. */
export function keyOf(value: Value): string {
  switch (value.kind) {
    case 'literal':
      return typeof value.value === 'string' ? `"${value.value}` : String(value.value);
    case 'text':
      return `\`${value.parts.map(keyOf).join('|')}\``;
    case 'parameter':
      return `p${value.fn}:${value.index}${value.rest ? '…' : ''}`;
    case 'global':
      return value.name;
    case 'read':
      return `${keyOf(value.of)}.${value.name}`;
    case 'operation':
      return `${value.operator}(${value.operands.map(keyOf).join()})`;
    case 'choice':
      return `(${value.options.length} ${keyOf(value.options[0]!.value)})`;
    case 'instance':
      return `new${value.of.node}@${value.node}`;
    default:
      return `${value.kind}${value.node}@${('frame' in value && value.frame?.site) || ''}`;
  }
}

/** Adds the parameters that a caller would have to give before this value is known. */
export function collectParameters(value: Value, into: Parameter[], depth = 0): void {
  if (depth > 6) return;
  switch (value.kind) {
    case 'parameter':
      into.push(value);
      break;
    case 'read':
      collectParameters(value.of, into, depth);
      break;
    case 'application':
      collectParameters(value.callee, into, depth + 1);
      break;
    case 'operation':
      for (const operand of value.operands) collectParameters(operand, into, depth + 1);
      break;
    case 'text':
      for (const part of value.parts) collectParameters(part, into, depth + 1);
      break;
    case 'choice':
      for (const option of value.options) collectParameters(option.value, into, depth + 1);
      break;
    default:
  }
}
