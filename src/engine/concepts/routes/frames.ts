// The ways in which a piece of code runs: once for each entry of a mapped table, or for each call of a factory.
import { callersOf } from '../../evaluate/callers.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, methodName } from '../../syntax/shapes.ts';
import { alternativesOf } from '../../values/choice.ts';
import { rootOf } from '../../values/terms.ts';
import { type Frame, type List, listOf, literal } from '../../values/value.ts';
import { isTopLevel } from '../../flow/reach/members.ts';

const MOST_FRAMES = 2000;
const DEEPEST = 3;

function loopFrames(ev: Evaluator, fn: Node, call: Node, depth: number): Frame[] {
  const isGiven = alternativesOf(ev.valueOf(call + 2)).some((list) => rootOf(list).kind === 'parameter');
  return framesAround(ev, call, depth + 1, isGiven).flatMap((outer) =>
    alternativesOf(ev.valueOf(call + 2, outer))
      .flatMap((list) => (list.kind === 'cell' ? alternativesOf(list.content()) : [list]))
      .flatMap((list) => (list.kind === 'list' ? list.items : []))
      .map((item, index): Frame => {
        const args: List = { ...listOf([]), items: [item, () => literal(index)] };
        return { fn, parent: outer, args: () => args, receiver: undefined, site: call, caller: outer };
      }),
  );
}

function callFrames(ev: Evaluator, fn: Node, depth: number): Frame[] {
  return callersOf(ev, fn)
    .filter(({ site }) => ev.tree.kind(site) === Kind.Call && !ev.tree.contains(fn, site))
    .flatMap(({ site, frames: [own] }) => {
      const isPlain = own!.args?.().node === site && own!.args().items.length === ev.tree.children(site, 1).length;
      if (!isPlain) return [own!];
      return framesAround(ev, site, depth + 1, false).map((caller) => ({
        ...own!,
        caller,
        args: () => argumentsAt(ev, site, caller),
      }));
    });
}

/** One frame for each way that the function around a node runs; `[undefined]` if none is known. */
export function framesAround(ev: Evaluator, node: Node, depth = 0, throughCallers = true): (Frame | undefined)[] {
  const { tree } = ev;
  const fn = tree.enclosing(node, Kind.Function);
  if (depth >= DEEPEST || isTopLevel(ev, node)) return [undefined];
  const call = tree.parent(fn);
  const isLoop = ['map', 'forEach', 'flatMap'].includes(methodName(tree, call)) && argument(tree, call, 0) === fn;
  const frames = isLoop ? loopFrames(ev, fn, call, depth) : throughCallers ? callFrames(ev, fn, depth) : [];
  return frames.length
    ? [...ev.ledger.capped('routes', node, frames, MOST_FRAMES, 'routes made by one piece of code')]
    : [undefined];
}
