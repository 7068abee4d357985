// Numbers that are given to a timer, whose meaning is in what the timer does.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import {
  DEBOUNCED_DEEDS,
  DELAYED_DEEDS,
  LAYOUT_WORDS,
  REPEATED_DEEDS,
  type Timer,
  TIMER_MARKS,
  TIMERS_BY_NAME,
} from '../../lexicon/constants.ts';
import { callId } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { findIn } from '../../flow/subtrees.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import type { Use } from './numbers.ts';
import { deedOf, placeOf } from './owners.ts';
import { requestNames } from './requests.ts';
import { isTelling, spelledOut } from './words.ts';

/** In milliseconds. A shorter wait lets the screen settle, and is no rule of the app. */
const SHORTEST = 150;
const LONGEST_DEBOUNCE = 3000;

const SHORTEST_IDLE = 20_000;
const LARGEST_TIMER = 450;

const markedTimer = tabled(({ tree }, fn: Node): Timer | undefined => {
  if (tree.kind(fn) !== Kind.Function || tree.size(fn) > LARGEST_TIMER) return undefined;
  return TIMER_MARKS.find(([, texts]) => texts.every((text) => mentions(tree, fn, text)))?.[0];
});

/** `function poll(){…;setTimeout(poll,n)}`, or a callback that calls the function which set it. */
function isRearmed(ev: Evaluator, fn: Node, callback: Node): boolean {
  const { tree } = ev;
  const callsIt = (node: Node): boolean => tree.kind(node) === Kind.Call && definitionOf(ev, node + 1) === fn;
  return callback === fn || (tree.size(callback) < 120 && findIn(tree, callback, callsIt) !== 0);
}

function lowersFlag(tree: Tree, callback: Node): boolean {
  return tree.size(callback) < 30 && findIn(tree, callback, (node) => tree.kind(node) === Kind.False) !== 0;
}

function countsDown(tree: Tree, callback: Node): boolean {
  const subtracts = (node: Node): boolean => tree.is(node, Kind.Assign, '-=') || tree.is(node, Kind.Binary, '-');
  return tree.size(callback) < 60 && findIn(tree, callback, subtracts) !== 0;
}

function timerAt(ev: Evaluator, call: Node, use: Use): Timer | undefined {
  const { tree } = ev;
  const timer = TIMERS_BY_NAME.get(nameOf(ev, call + 1)) ?? markedTimer(ev, definitionOf(ev, call + 1));
  if (timer === 'schedule') return use.node === call + 2 && !use.via ? 'timeout' : 'interval';
  if (timer !== 'timeout') return timer;
  const fn = tree.enclosing(call, Kind.Function);
  const callback = definitionOf(ev, argument(tree, call, 0));
  if (isRearmed(ev, fn, callback)) return 'interval';
  // A timer that cancels its predecessor waits for things to go quiet, unless all it does is lower a flag again.
  const isReplaced = tree.size(fn) < 70 && mentions(tree, fn, 'clearTimeout');
  const ends = mentions(tree, call, 'abort') || mentions(tree, call, 'Error') || lowersFlag(tree, callback);
  return isReplaced && !ends ? 'debounce' : timer;
}

/** The `noteTimer` of `this.noteTimer=setTimeout(…)`, without "timer". */
function handleOf(ev: Evaluator, call: Node): string {
  const { tree } = ev;
  const parent = tree.parent(call);
  const key = tree.kind(parent) === Kind.Property ? parent : 0;
  const words = spelledOut(tree.text(tree.kind(parent) === Kind.Assign ? parent + 1 : key))
    .replace(/\b(?:timer|timeout|interval|id|handle|ref|debounced?|throttled?)\b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return isTelling(words) ? words : '';
}

/** `await new Promise(r=>setTimeout(r,n))` in a loop paces the loop. */
function loopPacedBy(ev: Evaluator, call: Node): Node {
  const { tree } = ev;
  const promise = tree.parent(tree.enclosing(call, Kind.Function));
  const sleep = tree.kind(promise) === Kind.New && tree.size(promise) < 14 ? promise : call;
  const loop = tree.kind(tree.parent(sleep)) === Kind.Await ? tree.enclosing(sleep, Kind.Loop) : 0;
  // `for(let i=0;i<list.length;i++)` sends once for each item, which is no polling.
  const walksList =
    loop > 0 && tree.children(loop).some((part) => !tree.contains(part, sleep) && mentions(tree, part, 'length'));
  return loop > tree.enclosing(sleep, Kind.Function) && !walksList ? loop : 0;
}

/** What a timer runs: its other argument, or for an RxJS operator what subscribes to its pipe. */
function callbackOf(tree: Tree, timer: Node, delay: Node): Node {
  const given = tree.children(timer, 1).find((one) => one !== delay && tree.kind(one) !== Kind.Number);
  if (given) return given;
  let chain = methodName(tree, tree.parent(timer)) === 'pipe' ? tree.parent(timer) : timer;
  while (/^(?:pipe|subscribe)$/.test(tree.text(tree.parent(chain)))) chain = tree.parent(tree.parent(chain));
  return chain === timer ? 0 : argument(tree, chain, 0);
}

export function timedMeaning({ reading: { ev }, within }: Surroundings, use: Use): Meaning | undefined {
  const { tree } = ev;
  const call = tree.parent(use.node);
  if (tree.kind(call) !== Kind.Call || use.node === call + 1 || use.value < SHORTEST) return undefined;
  const timer = timerAt(ev, call, use);
  const site = use.via || call;
  if (!timer || ev.origins.isLibrary(site)) return undefined;
  const callback = callbackOf(tree, site, use.node);
  const body = definitionOf(ev, callback);
  const isAbort = timer === 'deadline' || (tree.size(body) < 25 && mentions(tree, body, 'abort'));
  const loop = loopPacedBy(ev, site);
  const own = within(loop || (isAbort ? tree.enclosing(site, Kind.Function) : callback));
  // An effect that debounces a state feeds the one request of its component.
  const effect = tree.enclosing(site, Kind.Function);
  const isEffect = timer === 'debounce' && nameOf(ev, tree.parent(effect) + 1) === 'useEffect' && !own.length;
  const fed = isEffect ? within(tree.enclosing(effect, Kind.Function)) : [];
  const found = new Set(fed.map(callId)).size === 1 ? fed : own;
  const subject = requestNames(found);
  const keys = use.keys.map(spelledOut).filter(isTelling).join(' ');
  const [handle, deed, place] = [handleOf(ev, site), deedOf(ev, callback), placeOf(ev, site)];
  const name = keys || handle;
  const meaning = (kind: Meaning['kind'], what: string, whose: string, word = 'of'): Meaning | undefined => {
    if (!whose || (whose !== subject && LAYOUT_WORDS.test(whose.replace(/^(?:close|show|open) /, ''))))
      return undefined;
    return {
      kind,
      what,
      whose: `${word} ${whose}`,
      unit: 'ms',
      requests: whose === subject ? found : [],
      site,
      inferred: whose !== subject,
    };
  };
  const placed = (words: string): string =>
    words && place && !place.includes(words) ? `${words} in ${place}` : words && (place || words);
  if (isAbort) return meaning('timeout', 'timeout', subject || name || place);
  // A socket's listeners are attached in such callbacks too, and wait for nothing.
  const sent = found.every(({ method }) => method) ? subject : '';
  const isQuiet = timer === 'debounce' || timer === 'throttle';
  if (isQuiet && use.value <= LONGEST_DEBOUNCE) {
    const debounced = [handle, deed, place].find((words) => DEBOUNCED_DEEDS.test(words)) ?? '';
    return meaning('delay', `${timer} delay`, keys || sent || debounced);
  }
  if (timer === 'interval' || loop) {
    if ((loop && use.value < 1000) || (use.value === 1000 && countsDown(tree, body))) return undefined;
    if (subject) return meaning('interval', 'polling interval', subject);
    // A clock on the screen ticks each second.
    return use.value > 1000 && REPEATED_DEEDS.test(`${name} ${deed}`)
      ? meaning('interval', 'interval', placed(name || deed))
      : undefined;
  }
  if (keys) return meaning('delay', 'delay', keys);

  if (use.value < 1000 || (lowersFlag(tree, body) && !name)) return undefined;
  if (name.endsWith(' delay') && !sent) return meaning('delay', 'delay', placed(name.slice(0, -6)), 'before');
  if (name && !sent) return meaning('timeout', 'timeout', placed(name));
  const what = isQuiet && use.value >= SHORTEST_IDLE ? 'inactivity delay' : 'delay';
  return meaning('delay', what, sent || (DELAYED_DEEDS.test(deed) ? placed(deed) : ''), 'before');
}
