// What the modelled functions of `models/functions.ts` give.
import type { Behaviour } from '../models/functions.ts';
import { Kind, type Node } from '../syntax/kinds.ts';
import { argument, callOf, methodName } from '../syntax/shapes.ts';
import { joinStored, loosen, mapChoice } from '../values/choice.ts';
import { LIMITS } from '../values/limits.ts';
import { wholeString } from '../values/text.ts';
import {
  type Application,
  type Cell,
  type Frame,
  type Lazy,
  type List,
  listOf,
  literal,
  recordOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../values/value.ts';
import { aliasesOf, callsThrough, changesTo, readsAfter } from './aliases.ts';
import { behaviourAt, behaviourOfFunction } from './behaviours.ts';
import { invoke } from './calls.ts';
import { type Evaluator, tabled } from './evaluator.ts';
import { frameAround } from './frames.ts';
import { contextValue, injectedValue } from './injection.ts';
import { anyElement, callListMethod, joinLists } from './lists.ts';
import { memberOf } from './members.ts';

/** Calls a value if it is a function: a getter, or a lazy first state. */
function settle(ev: Evaluator, value: Value, node: Node): Value {
  return mapChoice(value, (one) => (one.kind === 'function' ? invoke(ev, one, listOf([]), node, undefined) : one));
}

function storedValues(ev: Evaluator, nodes: readonly Node[], frame: Frame | undefined): Value[] {
  return nodes.slice(0, LIMITS.writes).map((node) => ev.valueOf(node, frameAround(ev, frame, node)));
}

/** A Vue ref, from the arguments of its class: a value, a getter, or an object and a key. */
export function cellFrom(ev: Evaluator, args: List, node: Node): Cell {
  const content = (): Value => {
    const first = args.items[0]?.() ?? UNDEFINED;
    const key = wholeString(args.items[1]?.() ?? UNDEFINED);
    if (key) return memberOf(ev, first, key, node);
    return first.kind === 'function'
      ? settle(ev, first, node)
      : mapChoice(first, (one) => (one.kind === 'literal' ? one : loosen(one, node)));
  };
  return { kind: 'cell', content: () => ev.remember(-node, args.frame, content), node };
}

/** A cell that a call gave, with what the caller stores in it. */
export function cellAt(ev: Evaluator, cell: Cell, call: Node, frame: Frame | undefined): Cell {
  const content = (): Value => {
    const assigned = (changesTo(ev, call).writes.get('value') ?? []).map((target) => ev.tree.next(target));
    const set = callsThrough(ev, aliasesOf(ev, call), ['set']).map((setter) => argument(ev.tree, setter, 0));
    const first = cell.content();
    return joinStored([first, ...storedValues(ev, [...assigned, ...set], frame)], call);
  };
  return { kind: 'cell', content: () => ev.remember(-call, frame, content, cell.content), node: call };
}

/** The reads of the setter in `[a,set]=useState()`, and in its lowered form `t=slice(useState(),2),set=t[1]`. */
export const setterReads = tabled((ev, call: Node): Node[] => {
  const { tree } = ev;
  // A helper that is used once is written in place: `function(t,e){…}(t=useState(),e=2)`.
  const helper = tree.parent(tree.kind(tree.parent(call)) === Kind.Assign ? tree.parent(call) : call);
  const pair = (behaviourAt(ev, helper) ?? behaviourOfFunction(ev, helper + 1)) === 'identity' ? helper : call;
  return aliasesOf(ev, pair).flatMap((alias) => {
    const parent = tree.parent(alias);
    if (tree.kind(parent + 1) === Kind.ArrayPattern) return readsAfter(ev, tree.child(parent + 1, 1));
    const isSecond =
      tree.kind(parent) === Kind.Index &&
      tree.kind(tree.last(parent)) === Kind.Number &&
      tree.number(tree.last(parent)) === 1;
    return isSecond ? aliasesOf(ev, parent).filter((read) => read !== parent) : [];
  });
});

function stateOf(ev: Evaluator, first: Lazy, call: Node, frame: Frame | undefined): Value {
  const { tree } = ev;
  const given = setterReads(ev, call).map((read) => argument(tree, callOf(tree, read), 0));
  const plain = given.filter((node) => node && tree.kind(node) !== Kind.Function);
  const others = plain.length < given.length ? [unknown(call)] : [];
  const state = (): Value =>
    joinStored([settle(ev, first(), call), ...storedValues(ev, plain, frame), ...others], call);
  return {
    ...listOf([], call),
    items: [() => ev.remember(-call, frame, state), () => unknown(call)],
  };
}

/** The result of a modelled function, or undefined where the call itself is all there is to know. */
export function behave(
  ev: Evaluator,
  behaviour: Behaviour,
  args: List,
  node: Node,
  frame: Frame | undefined,
): Value | undefined {
  const at = (index: number): Value => args.items[index]?.() ?? (args.rest ? unknown(node) : UNDEFINED);
  switch (behaviour) {
    case 'identity':
      return at(0);
    case 'merge':
      return {
        kind: 'merged',
        parts: args.rest ? [...args.items, () => anyElement(args.rest!, node)] : args.items,
        node,
        frame,
      };
    case 'define': {
      const key = wholeString(at(1));
      return key === undefined
        ? at(0)
        : { kind: 'merged', parts: [() => at(0), new Map([[key, () => at(2)]])], node, frame };
    }
    case 'concat':
      return joinLists([at(0), at(1)], node, frame);
    case 'path':
      return callListMethod(ev, args, 'join', listOf([literal('/')]), node);
    case 'iterate': {
      const step = recordOf([['value', () => anyElement(at(0), node)]], 0);
      return recordOf([['n', () => ({ kind: 'native', run: () => step, node })]], 0);
    }
    case 'run':
      return invoke(ev, at(0), listOf([]), node, frame);
    case 'unwrap':
      return mapChoice(at(0), (value) => (value.kind === 'cell' ? value.content() : value));
    case 'signal':
    case 'computed':
      return cellFrom(ev, { ...args, items: args.items.slice(0, 1) }, node);
    case 'store': {
      const store = (): Value => (args.items.length > 1 ? settle(ev, at(1), node) : at(0));
      return { kind: 'native', run: () => ev.remember(-node, frame, store), node };
    }
    case 'inject':
      return injectedValue(ev, at(0), node);
    case 'state':
      return stateOf(ev, () => at(0), node, frame);
    case 'ref':
      return recordOf([['current', () => loosen(at(0), node)]], node);
    case 'context':
      return contextValue(ev, at(0));
    default:
      return undefined;
  }
}

/** TanStack Query: `useMutation({mutationFn}).mutate` is that function. */
export function hookMember(ev: Evaluator, hook: Application, name: string, node: Node): Value | undefined {
  if ((name !== 'mutate' && name !== 'mutateAsync') || methodName(ev.tree, hook.node) === 'then') return undefined;
  const given = hook.args.items[0]?.() ?? UNDEFINED;
  const fn = given.kind === 'function' ? given : memberOf(ev, given, 'mutationFn', node);
  return fn.kind === 'function' ? fn : undefined;
}
