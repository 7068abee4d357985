import { Kind, type Node } from '../syntax/kinds.ts';
import { methodName } from '../syntax/shapes.ts';
import { alternativesOf, choose, mapChoice, truthOf } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { concat, isStringLike, wholeString } from '../values/text.ts';
import {
  ANY_ELEMENT,
  type Frame,
  isOpaque,
  type Lazy,
  type List,
  listOf,
  literal,
  numberOf,
  type Option,
  UNDEFINED,
  unknown,
  type Value,
} from '../values/value.ts';
import { aliasesOf, callsThrough } from './aliases.ts';
import { invoke } from './calls.ts';
import { conditionsAt } from './conditions.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { frameAround } from './frames.ts';

/** Joins lists into one. With `keepOthers`, what is no list becomes an element, as in `concat`. */
export function joinLists(values: readonly Value[], node: Node, frame: Frame | undefined, keepOthers = false): List {
  const items: Lazy[] = [];
  let rest: Value | undefined;
  // Either side of `flag ? [a] : [b]` may be there, so both are.
  for (const value of values.flatMap(alternativesOf)) {
    const content = value.kind === 'cell' ? value.content() : value;
    if (content.kind === 'list') {
      for (const item of content.items) items.push(item);
      rest ??= content.rest;
    } else if (isOpaque(content)) rest ??= content;
    else if (keepOthers) items.push(() => content);
  }
  return { kind: 'list', items, node, frame, rest };
}

/** The list that some expressions and spreads make. */
export function listFrom(ev: Evaluator, elements: readonly Node[], node: Node, frame: Frame | undefined): List {
  const { tree } = ev;
  const lazily = (nodes: readonly Node[]): List => ({
    kind: 'list',
    items: nodes.map((element) => () => ev.valueOf(element, frame)),
    node,
    frame,
  });
  if (!elements.some((element) => tree.kind(element) === Kind.Spread)) return lazily(elements);
  const pieces = elements.map((one) => (tree.kind(one) === Kind.Spread ? ev.valueOf(one + 1, frame) : lazily([one])));
  return joinLists(pieces, node, frame);
}

const additionsTo = tabled((ev, node: Node): Node[] => callsThrough(ev, aliasesOf(ev, node), ['push', 'unshift']));

export function evaluateArray(ev: Evaluator, node: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  const own = listFrom(ev, tree.children(node), node, frame);
  const additions = additionsTo(ev, node);
  if (!additions.length) return own;
  return ev.remember(
    node,
    frame,
    () => {
      const lists: Value[] = [own];
      for (const call of additions.slice(0, LIMITS.options)) {
        const added = listFrom(ev, tree.children(call, 1), call, frameAround(ev, frame, call));
        const when = conditionsAt(ev, call, added.frame);
        if (!when) continue;
        const sometimes = (item: Lazy) => (): Value =>
          choose([
            { value: item(), when },
            { value: UNDEFINED, when: [] },
          ]);
        const list = when.length ? { ...added, items: added.items.map(sometimes) } : added;
        if (methodName(tree, call) === 'push') lists.push(list);
        else lists.unshift(list);
      }
      if (additions.length > LIMITS.options) lists.push(unknown(node, 'budget'));
      const joined = joinLists(lists, node, frame);
      const home = tree.enclosing(node, Kind.Function);
      const isFixed = additions.every((call) => tree.enclosing(call, Kind.Function) === home);
      return isFixed ? joined : { ...joined, rest: joined.rest ?? unknown(node) };
    },
    () => own,
  );
}

export function sliceOf(value: Value, from: number): Value {
  return mapChoice(value, (list) => {
    if (list.kind === 'parameter' && list.rest) return { ...list, index: list.index + from };
    if (list.kind !== 'list') return list;
    const beyond = from - list.items.length;
    const rest = list.rest && beyond > 0 ? sliceOf(list.rest, beyond) : list.rest;
    return { ...list, items: list.items.slice(from), rest };
  });
}

/** One element, whichever. All that a loop reads from one element stays paired, through a condition on the loop. */
export function anyElement(value: Value, loop: Node): Value {
  return mapChoice(value, (list) => {
    if (list.kind === 'cell') return anyElement(list.content(), loop);
    if (list.kind !== 'list')
      return isOpaque(list) ? { kind: 'read', of: list, name: ANY_ELEMENT, node: loop } : unknown(loop);
    const most = list.items.length > LIMITS.options && isStringLike(list.items[0]!()) ? LIMITS.listed : LIMITS.options;
    const options = list.items.slice(0, most).map((item, branch): Option => ({
      value: item(),
      when: [{ key: `each${loop}:${list.node}`, branch, subject: list }],
    }));
    if (list.items.length > most) options.push({ value: unknown(loop, 'budget'), when: [] });
    if (list.rest) options.push({ value: anyElement(list.rest, loop), when: [] });
    return options.length ? choose(options) : unknown(loop);
  });
}

function joinToText(list: List, separator: Value, node: Node): Value {
  const absentAsBlank = (item: Lazy): Value =>
    mapChoice(item(), (one) => (truthOf(one) === false && numberOf(one) !== 0 ? literal('') : one));
  const pieces = [...list.items.map(absentAsBlank), ...(list.rest ? [list.rest] : [])];
  return concat(
    pieces.flatMap((piece, index) => (index ? [separator, piece] : [piece])),
    node,
  );
}

/** The result of a method of a list, or undefined for a method that we do not follow. */
export function callListMethod(ev: Evaluator, list: List, name: string, args: List, node: Node): Value | undefined {
  const first: Lazy = args.items[0] ?? (() => UNDEFINED);
  const { frame } = args;
  const applied = (item: Lazy, index: number): Value =>
    invoke(ev, first(), { ...args, items: [item, () => literal(index), () => list] }, node, frame);
  const mapped = (): List => ({
    ...list,
    node,
    frame,
    items: list.items.map((item, index) => () => applied(item, index)),
    ...(list.rest && {
      rest: { kind: 'application', callee: { kind: 'read', of: list.rest, name: 'map', node }, args, node, frame },
    }),
  });
  const passing = (): Lazy[] =>
    list.items.length > LIMITS.options
      ? [...list.items]
      : list.items.filter((item, index) => truthOf(applied(item, index)) !== false);
  switch (name) {
    case 'map':
      return mapped();
    case 'flatMap':
    case 'flat': {
      const { items, rest } = name === 'flat' ? list : mapped();
      return joinLists([...items.map((item) => item()), ...(rest ? [rest] : [])], node, frame, true);
    }
    case 'filter':
      return { ...list, items: passing() };
    case 'find':
    case 'findLast':
      return anyElement({ ...list, items: passing() }, node);
    case 'some':
      return list.rest || passing().length ? undefined : literal(false, node);
    case 'at':
    case 'pop':
    case 'shift':
      return anyElement(list, node);
    case 'concat':
      return joinLists(
        [list, ...args.items.map((item) => item()), ...(args.rest ? [args.rest] : [])],
        node,
        frame,
        true,
      );
    case 'slice':
      return sliceOf(list, Math.max(0, numberOf(first()) ?? 0));
    case 'sort':
    case 'toSorted':
    case 'reverse':
    case 'toReversed':
    case 'values':
      return list;
    case 'join':
      return joinToText(list, args.items.length ? first() : literal(','), node);
    case 'includes': {
      const sought = wholeString(first());
      const strings = list.items.slice(0, LIMITS.options).map((item) => wholeString(item()));
      if (sought === undefined || list.rest || strings.length < list.items.length) return undefined;
      return strings.includes(undefined) ? undefined : literal(strings.includes(sought), node);
    }
    case 'reduce':
      if (list.rest || args.items.length < 2 || list.items.length > LIMITS.options) return undefined;
      return list.items.reduce(
        (sum, item) => invoke(ev, first(), { ...listOf([]), items: [() => sum, item] }, node, frame),
        args.items[1]!(),
      );
    default:
      return undefined;
  }
}
