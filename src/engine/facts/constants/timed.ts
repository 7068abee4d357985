// Numbers that are given to a timer, whose meaning is in what the timer does.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { LAYOUT_WORDS, type Timer, TIMER_MARKS, TIMERS_BY_NAME } from '../../models/constants.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import type { Use } from './numbers.ts';
import { deedOf, placeOf, requestNames } from './subjects.ts';
import { isTelling, wordsOf } from './words.ts';

/** In milliseconds. A shorter wait lets the screen settle, and is no rule of the app. */
const SHORTEST = 100;
const LARGEST_TIMER = 450;

const markedTimer = tabled(({ tree }, fn: Node): Timer | undefined => {
  if (tree.kind(fn) !== Kind.Function || tree.size(fn) > LARGEST_TIMER) return undefined;
  return TIMER_MARKS.find(([, texts]) => texts.every((text) => mentions(tree, fn, text)))?.[0];
});

function timerAt(ev: Evaluator, call: Node): Timer | undefined {
  const { tree } = ev;
  const timer = TIMERS_BY_NAME.get(nameOf(ev, call + 1)) ?? markedTimer(ev, definitionOf(ev, call + 1));
  if (timer !== 'timeout') return timer;
  // A timer that cancels its predecessor waits for things to go quiet.
  const fn = tree.enclosing(call, Kind.Function);
  return tree.size(fn) < 70 && mentions(tree, fn, 'clearTimeout') && !mentions(tree, call, 'abort')
    ? 'debounce'
    : timer;
}

/** The `noteTimer` of `this.noteTimer=setTimeout(…)`, without "timer". */
function handleOf(ev: Evaluator, call: Node): string {
  const { tree } = ev;
  const parent = tree.parent(call);
  const name =
    tree.kind(parent) === Kind.Assign
      ? tree.text(parent + 1)
      : tree.kind(parent) === Kind.Property
        ? tree.text(parent)
        : '';
  const words = wordsOf(name)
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
  return loop > tree.enclosing(sleep, Kind.Function) ? loop : 0;
}

export function timedMeaning({ reading: { ev }, within }: Surroundings, use: Use): Meaning | undefined {
  const { tree } = ev;
  const call = tree.parent(use.node);
  if (tree.kind(call) !== Kind.Call || use.node === call + 1 || use.value < SHORTEST) return undefined;
  const timer = timerAt(ev, call);
  const site = use.via || call;
  if (!timer || ev.origins.isLibrary(site)) return undefined;
  const isOperator = methodName(tree, tree.parent(site)) === 'pipe';
  const stream = isOperator ? tree.parent(site) : site;
  const subscription = tree.kind(tree.parent(stream)) === Kind.Member ? tree.parent(tree.parent(stream)) : 0;
  const callback =
    tree.children(site, 1).find((one) => one !== use.node && tree.kind(one) !== Kind.Number) ??
    argument(tree, subscription, 0);
  const body = definitionOf(ev, callback);
  const isAbort = timer === 'deadline' || (tree.size(body) < 25 && mentions(tree, body, 'abort'));
  const loop = loopPacedBy(ev, site);
  const found = within(loop || (isAbort ? tree.enclosing(site, Kind.Function) : callback));
  const subject = requestNames(found);
  const keys = use.keys.map(wordsOf).filter(isTelling).join(' ');
  const [handle, deed, place] = [handleOf(ev, site), deedOf(ev, callback), placeOf(ev, site)];
  const name = keys || handle;
  const meaning = (kind: Meaning['kind'], text: string): Meaning | undefined =>
    !subject && LAYOUT_WORDS.test(text)
      ? undefined
      : { kind, text, unit: 'ms', requests: subject ? found : [], site, inferred: !subject };
  const inPlace = place && place !== deed && place !== name ? ` in ${place}` : '';
  if (isAbort)
    return subject || name || place ? meaning('timeout', `timeout of ${subject || name || place}`) : undefined;
  if (timer === 'debounce' || timer === 'throttle') {
    const what = keys || subject || handle || deed || place;
    return what ? meaning('delay', `${timer} delay of ${what}`) : undefined;
  }
  if (timer === 'interval' || loop) {
    if (subject) return meaning('interval', `polling interval of ${subject}`);
    // A clock on the screen ticks each second.
    return (name || deed) && use.value !== 1000
      ? meaning('interval', `interval of ${name || deed}${inPlace}`)
      : undefined;
  }
  if (subject) return use.value < 1000 ? undefined : meaning('delay', `delay before ${subject}`);
  if (name) return meaning('timeout', `timeout of ${name}${inPlace}`);
  return deed && use.value >= 1000 ? meaning('delay', `delay before ${deed}${inPlace}`) : undefined;
}
