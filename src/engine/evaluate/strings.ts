import type { Node } from '../syntax/kinds.ts';
import { alternativesOf, mapChoice } from '../values/choice.ts';
import { concat, isStringLike, partsOf, printText, textOf, wholeString } from '../values/text.ts';
import { type List, listOf, literal, numberOf, stringOf, UNDEFINED, type Value } from '../values/value.ts';

function changeLiterals(text: Value, change: (piece: string) => string): Value {
  const parts = partsOf(text).map((part) => {
    const piece = stringOf(part);
    return piece === undefined ? part : literal(change(piece), part.node);
  });
  return textOf(parts, text.node);
}

function split(text: Value, separator: string): Value[][] {
  const groups: Value[][] = [[]];
  for (const part of partsOf(text)) {
    const [first, ...others] = stringOf(part)?.split(separator) ?? [];
    if (first !== '') groups.at(-1)!.push(first === undefined ? part : literal(first, part.node));
    for (const piece of others) groups.push(piece ? [literal(piece, part.node)] : []);
  }
  return groups;
}

/** The input's regular expressions are never run. They nearly always tidy slashes, which we tidy anyway. */
function replace(text: Value, pattern: Value, replacement: Value, node: Node): Value {
  const sought = wholeString(pattern);
  if (!sought || replacement.kind === 'function') return text;
  const pieces = split(textOf(mergeLiterals(partsOf(text)), node), sought);
  return concat(
    pieces.flatMap((parts, index) => (index ? [replacement, ...parts] : parts)),
    node,
  );
}

function mergeLiterals(parts: readonly Value[]): Value[] {
  const whole = wholeString(textOf(parts, 0));
  return whole === undefined ? [...parts] : [literal(whole, parts.findLast((part) => part.node)?.node)];
}

function testEnd(text: Value, name: string, sought: string): boolean | undefined {
  const [first = '', ...others] = printText(text, '\0').split('\0');
  const last = others.at(-1) ?? first;
  if (name === 'includes')
    return [first, ...others].some((piece) => piece.includes(sought)) || (others.length ? undefined : false);
  if (name === 'startsWith')
    return others.length && sought.startsWith(first) && sought !== first ? undefined : first.startsWith(sought);
  const end = partsOf(text).at(-1)!;
  if (sought === '/' && end.kind === 'read' && /(?:^_?i|[a-z]I)d$/.test(end.name)) return false;
  return others.length && sought.endsWith(last) && sought !== last ? undefined : last.endsWith(sought);
}

/** Whether a pattern that plainly asks "is this a whole URL?" holds. Undefined for any other pattern. */
export function testsWholeUrl(pattern: Value, text: Value, node: Node): Value | undefined {
  if (pattern.kind !== 'regex' || !/^\/\^.{0,30}(?:http|:\\\/\\\/|\\\/\\\/)/.test(pattern.source)) return undefined;
  const start = isStringLike(text) ? printText(text, '\0') : '\0';
  return start.startsWith('\0') ? undefined : literal(/^(?:[a-z]+:)?\/\//i.test(start), node);
}

/** Methods that leave a string much as it was, so that even an opaque receiver reads as itself. */
const KEEPING = new Set([
  'trim',
  'trimStart',
  'trimEnd',
  'toString',
  'normalize',
  'valueOf',
  'toLowerCase',
  'toUpperCase',
  'replace',
  'replaceAll',
]);

/** The result of a method of a string, or of what may be one; undefined for a method that we do not follow. */
export function callStringMethod(text: Value, name: string, args: List, node: Node): Value | undefined {
  const first = (): Value => args.items[0]?.() ?? UNDEFINED;
  if (name === 'concat') {
    const pieces = [text, ...args.items.map((item) => item())];
    return pieces.flatMap(alternativesOf).some(isStringLike) ? concat(pieces, node) : undefined;
  }
  if (!isStringLike(text)) return KEEPING.has(name) ? text : undefined;
  const whole = wholeString(text);
  switch (name) {
    case 'toLowerCase':
    case 'toLocaleLowerCase':
      return changeLiterals(text, (piece) => piece.toLowerCase());
    case 'toUpperCase':
    case 'toLocaleUpperCase':
      return changeLiterals(text, (piece) => piece.toUpperCase());
    case 'replace':
    case 'replaceAll':
      return mapChoice(first(), (pattern) => replace(text, pattern, args.items[1]?.() ?? UNDEFINED, node));
    case 'split': {
      const separator = wholeString(first());
      return separator
        ? listOf(
            split(text, separator).map((parts) => textOf(parts, node)),
            node,
          )
        : undefined;
    }
    case 'startsWith':
    case 'endsWith':
    case 'includes': {
      const sought = wholeString(first());
      const truth = sought === undefined ? undefined : testEnd(text, name, sought);
      return truth === undefined ? undefined : literal(truth, node);
    }
    case 'match':
      return testsWholeUrl(first(), text, node);
    case 'slice':
    case 'substring': {
      const [from, to] = args.items.map((item) => numberOf(item()) ?? NaN);
      return whole === undefined || Number.isNaN(from) || Number.isNaN(to)
        ? text
        : literal(whole[name](from ?? 0, to), text.node);
    }
    default:
      return KEEPING.has(name) ? text : undefined;
  }
}
