// The calls that wait, repeat or debounce, and the code that each of them runs.
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { functionsAt } from '../../flow/reach/callees.ts';
import { findIn } from '../../flow/subtrees.ts';
import { writtenName } from '../../flow/written-names.ts';
import { TIMERS_BY_NAME, TIMER_MARKS, type Timer } from '../../lexicon/constants.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import { Tree } from '../../syntax/tree.ts';
import type { Use } from './numbers.ts';

/** In nodes. */
const LARGEST_TIMER = 450;

export interface Timing {
  readonly timer: Timer;
  /** The call that the app's code gives the time to. */
  readonly site: Node;
  /** What runs when the time is up: a callback, or the code after a sleep. */
  readonly callback: Node;
  /** The loop that a sleep paces, otherwise 0. */
  readonly loop: Node;
}

const markedTimer = tabled(({ tree }, fn: Node): Timer | undefined => {
  if (tree.kind(fn) !== Kind.Function || tree.size(fn) > LARGEST_TIMER) return undefined;
  return TIMER_MARKS.find(([, texts]) => texts.every((text) => mentions(tree, fn, text)))?.[0];
});

/** Whether some code runs the function that it stands in again. */
export function runsAgain(ev: Evaluator, code: Node): boolean {
  const { tree } = ev;
  const isAround = (callee: Node): boolean => {
    const isOwn = tree.kind(callee) === Kind.Name || tree.kind(definitionOf(ev, callee + 1)) === Kind.This;
    return isOwn && functionsAt(ev, callee).some((fn) => fn !== code && tree.contains(fn, code));
  };
  if (tree.kind(code) === Kind.Name || tree.kind(code) === Kind.Member) return isAround(code);
  return (
    tree.size(code) < 120 && findIn(tree, code, (node) => tree.kind(node) === Kind.Call && isAround(node + 1)) !== 0
  );
}

export function lowersFlag(tree: Tree, callback: Node): boolean {
  return tree.size(callback) < 30 && findIn(tree, callback, (node) => tree.kind(node) === Kind.False) !== 0;
}

function timerAt(ev: Evaluator, call: Node, time: Node): Timer | undefined {
  const { tree } = ev;
  const timer = TIMERS_BY_NAME.get(writtenName(ev, call + 1)) ?? markedTimer(ev, definitionOf(ev, call + 1));
  if (timer === 'schedule') return time === call + 2 || time === tree.next(call + 1) ? 'timeout' : 'interval';
  // A task library's `yield timeout(n)` sleeps.
  if (timer === 'deadline' && tree.kind(tree.parent(call)) === Kind.Await && tree.size(call + 1) < 3) return 'timeout';
  if (timer !== 'timeout') return timer;
  const fn = tree.enclosing(call, Kind.Function);
  const callback = argument(tree, call, 0);
  if (runsAgain(ev, callback)) return 'interval';
  // A timer that cancels its predecessor waits for things to go quiet, unless all it does is lower a flag again.
  const isReplaced = tree.size(fn) < 70 && mentions(tree, fn, 'clearTimeout');
  const ends =
    mentions(tree, call, 'abort') || mentions(tree, call, 'Error') || lowersFlag(tree, definitionOf(ev, callback));
  return isReplaced && !ends ? 'debounce' : timer;
}

/** The `await` of `await new Promise(r=>setTimeout(r,n))` and of `await sleep(n)`, otherwise 0. */
function sleepAt(tree: Tree, call: Node): Node {
  const promise = tree.parent(tree.enclosing(call, Kind.Function));
  const sleep = tree.kind(promise) === Kind.New && tree.size(promise) < 14 ? promise : call;
  return tree.kind(tree.parent(sleep)) === Kind.Await ? tree.parent(sleep) : 0;
}

function loopPacedBy(tree: Tree, sleep: Node): Node {
  const loop = tree.enclosing(sleep, Kind.Loop);
  // `for(let i=0;i<list.length;i++)` sends once for each item, which is no polling.
  const walksList = tree.children(loop).some((part) => !tree.contains(part, sleep) && mentions(tree, part, 'length'));
  return loop > tree.enclosing(sleep, Kind.Function) && !walksList ? loop : 0;
}

function codeAfter(tree: Tree, sleep: Node): Node {
  let step = sleep;
  while (!tree.next(step) && tree.kind(tree.parent(step)) !== Kind.Function && step) step = tree.parent(step);
  return tree.next(step);
}

/** What a timer runs: its other argument, or for an RxJS operator what subscribes to its pipe. */
function callbackOf(tree: Tree, timer: Node, time: Node): Node {
  const isCode = (one: Node): boolean =>
    !tree.contains(one, time) && ![Kind.Number, Kind.This, Kind.Conditional].includes(tree.kind(one));
  const given = tree.children(timer, 1).find(isCode);
  if (given) return given;
  let chain = methodName(tree, tree.parent(timer)) === 'pipe' ? tree.parent(timer) : timer;
  while (/^(?:pipe|subscribe)$/.test(tree.text(tree.parent(chain)))) chain = tree.parent(tree.parent(chain));
  if (methodName(tree, chain) === 'subscribe') return argument(tree, chain, 0);
  return chain === timer ? 0 : tree.last(chain);
}

/** The timer that a number is the time of. */
export function timingOf(ev: Evaluator, { node, via }: Use): Timing | undefined {
  const { tree } = ev;
  const call = tree.parent(node);
  const timer = tree.kind(call) === Kind.Call && node !== call + 1 ? timerAt(ev, call, node) : undefined;
  if (!timer) return undefined;
  const site = via || call;
  const sleep = sleepAt(tree, site);
  const callback = sleep ? codeAfter(tree, sleep) : callbackOf(tree, site, node);
  return { timer, site, callback, loop: sleep && loopPacedBy(tree, sleep) };
}

/** Whether a node is in what handles a connection's end: `socket.onclose=…`, `on("disconnect",…)`. */
export function followsClosing({ tree }: Evaluator, node: Node): boolean {
  const handler = tree.enclosing(node, Kind.Function);
  const holder = tree.parent(handler);
  if (tree.kind(holder) === Kind.Assign) return /^on(?:close|error)$/.test(tree.text(holder + 1));
  return (
    tree.kind(holder) === Kind.Call && /^(?:close|disconnect|connect_error)$/.test(tree.text(argument(tree, holder, 0)))
  );
}
