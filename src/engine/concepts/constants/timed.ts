// Numbers that are given to a timer, whose meaning is in what the timer does.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import { Evaluator } from '../../evaluate/evaluator.ts';
import { findIn } from '../../flow/subtrees.ts';
import { writtenName } from '../../flow/written-names.ts';
import {
  DEBOUNCED_DEEDS,
  DELAYED_DEEDS,
  LAYOUT_WORDS,
  REPEATED_DEEDS,
  SCREEN_MEMBERS,
  TIMER_WORDS,
  type Timer,
} from '../../lexicon/constants.ts';
import { isReadableName } from '../../link/modules.ts';
import { callId } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { mentions, methodName } from '../../syntax/shapes.ts';
import { Tree } from '../../syntax/tree.ts';
import { triedAround } from '../errors/causes.ts';
import type { RequestFact } from '../requests/request.ts';
import { statementOf } from '../views/homes.ts';
import { ON_SCREEN } from './leads.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import type { Use } from './numbers.ts';
import { deedOf, placeOf } from './owners.ts';
import { requestNames } from './requests.ts';
import { type Timing, followsClosing, lowersFlag, runsAgain, timingOf } from './timers.ts';
import { isTelling, spelledOut } from './words.ts';

/** In milliseconds. A shorter wait lets the screen settle, and is no rule of the app. */
const SHORTEST = 150;
const LONGEST_DEBOUNCE = 3000;
/** No effect on the screen lasts this long. */
const SHORTEST_DEADLINE = 5000;
const SHORTEST_IDLE = 20_000;

function countsDown(tree: Tree, callback: Node): boolean {
  const subtracts = (node: Node): boolean => tree.is(node, Kind.Assign, '-=') || tree.is(node, Kind.Binary, '-');
  return tree.size(callback) < 60 && findIn(tree, callback, subtracts) !== 0;
}

/** The `note` of `this.noteTimer=setTimeout(…)`, and the `search term` of `searchTerm$.pipe(debounceTime(…))`. */
function handleOf(ev: Evaluator, call: Node): string {
  const { tree } = ev;
  const parent = tree.parent(call);
  const piped = methodName(tree, parent) === 'pipe' ? parent + 2 : 0;
  const isKept = tree.kind(parent) === Kind.Assign || tree.kind(parent) === Kind.Declarator;
  const holder = isKept ? parent + 1 : tree.is(piped, Kind.Member, 'valueChanges') ? piped + 1 : piped;
  const name = tree.kind(parent) === Kind.Property ? tree.text(parent) : writtenName(ev, holder);
  const words = withoutTimerWords(spelledOut(name));
  return isReadableName(name) && isTelling(words) ? words : '';
}

const withoutTimerWords = (words: string): string => words.replace(TIMER_WORDS, '').replace(/\s+/g, ' ').trim();

function requestsOf(
  { reading: { ev }, within }: Surroundings,
  timing: Timing,
  isAbort: boolean,
): readonly RequestFact[] {
  const { tree } = ev;
  const { timer, site, callback, loop } = timing;
  const fn = tree.enclosing(site, Kind.Function);
  const own = within(loop || (isAbort ? fn : callback));
  // An effect that debounces a state feeds the one request of its component.
  const isEffect = timer === 'debounce' && nameOf(ev, tree.parent(fn) + 1) === 'useEffect' && !own.length;
  const fed = isEffect ? within(tree.enclosing(fn, Kind.Function)) : [];
  return new Set(fed.map(callId)).size === 1 ? fed : own;
}

/** What the code around a timer says of it. */
interface Signs {
  /** The requests that it makes, in words. */
  readonly sent: string;
  /** The name of its time or its handle. */
  readonly name: string;
  readonly deed: string;
  readonly place: string;
  /** Whether its callback measures or styles elements, or only lowers a flag. */
  readonly isCosmetic: boolean;
}

type Told = readonly [kind: Meaning['kind'], what: string, word: string, whose: string];

const placed = (words: string, place: string): string =>
  words && place && !place.includes(words) ? `${words} in ${place}` : place || words;

/** A string says why the timer is no rule of the app. */
function repetition({ tree }: Evaluator, timing: Timing, time: number, signs: Signs): Told | string {
  const { sent, name, deed, place } = signs;
  if ((timing.loop && time < 1000) || (time === 1000 && countsDown(tree, timing.callback))) return ON_SCREEN;
  if (sent) return ['interval', 'polling interval', 'of', sent];
  const fetches = REPEATED_DEEDS.test(`${name} ${deed}`);
  // A clock on the screen ticks each second.
  if (signs.isCosmetic || (time <= 1000 && (!fetches || time === 1000))) return ON_SCREEN;
  return ['interval', fetches ? 'polling interval' : 'interval', 'of', placed(name || deed, place)];
}

function waiting(timer: Timer, time: number, { sent, name, deed, place, isCosmetic }: Signs): Told | string {
  if (time < 1000) return ON_SCREEN;
  const what = timer !== 'timeout' && time >= SHORTEST_IDLE ? 'inactivity delay' : 'delay';
  if (sent) return ['delay', what, 'before', sent];
  if (isCosmetic && !name) return ON_SCREEN;
  if (name) return ['timeout', 'timeout', 'of', placed(name, place)];
  if (DELAYED_DEEDS.test(deed) || (REPEATED_DEEDS.test(deed) && deed.includes(' ')))
    return ['delay', what, 'before', placed(deed, place)];
  return time >= SHORTEST_DEADLINE ? ['timeout', 'timeout', 'in', place] : ON_SCREEN;
}

function readingOf(ev: Evaluator, timing: Timing, time: number, signs: Signs, isAbort: boolean): Told | string {
  const { tree } = ev;
  const { timer, site, callback, loop } = timing;
  const { sent, name, deed, place } = signs;
  if (isAbort) return ['timeout', 'timeout', 'of', sent || name || place];
  const isAgain = timer === 'interval' && runsAgain(ev, callback);
  if (followsClosing(ev, site) && (isAgain || /connect/.test(`${name} ${deed}`)))
    return ['delay', 'reconnect delay', sent ? 'of' : 'in', sent || place || 'the handler of a closed connection'];
  if ((isAgain || loop) && triedAround(ev, site).length) return ['delay', 'retry delay', 'of', sent || place];
  if (timer === 'interval' || loop) return repetition(ev, timing, time, signs);
  // A task that is restarted by each call, and begins by sleeping, is debounced.
  const isRestarted =
    tree.kind(tree.parent(site)) === Kind.Await &&
    /search|filter/.test(place) &&
    mentions(tree, statementOf(ev, site), 'restartable');
  if ((timer === 'timeout' && !isRestarted) || time > LONGEST_DEBOUNCE) return waiting(timer, time, signs);
  const what = `${timer === 'throttle' ? timer : 'debounce'} delay`;
  if (sent) return ['delay', what, 'of', name ? `${name} before ${sent}` : sent];
  const asks = [name, deed, place].find((words) => DEBOUNCED_DEEDS.test(words));
  return asks && !signs.isCosmetic ? ['delay', what, 'of', asks === place ? place : placed(asks, place)] : ON_SCREEN;
}

export function timedMeaning(around: Surroundings, use: Use): Meaning | undefined {
  const { ev } = around.reading;
  const { tree, ledger } = ev;
  const timing = use.value < SHORTEST ? undefined : timingOf(ev, use);
  if (!timing || ev.origins.isLibrary(timing.site)) return undefined;
  const { timer, site, callback } = timing;
  const body = definitionOf(ev, callback);
  const isAbort = timer === 'deadline' || (tree.size(body) < 25 && mentions(tree, body, 'abort'));
  const found = requestsOf(around, timing, isAbort);
  // A socket's listeners are attached in such callbacks too, and wait for nothing.
  const isSent = timer === 'interval' || isAbort || found.every(({ method }) => method);
  const named = [...use.keys, use.name].map(spelledOut).map(withoutTimerWords).filter(isTelling);
  const signs: Signs = {
    sent: isSent ? requestNames(found) : '',
    name: [...new Set(named)].join(' ') || handleOf(ev, site),
    deed: deedOf(ev, callback),
    place: placeOf(ev, site),
    isCosmetic:
      lowersFlag(tree, body) ||
      (tree.size(body) < 60 && findIn(tree, body, (node) => SCREEN_MEMBERS.test(tree.text(node))) !== 0),
  };
  const read = readingOf(ev, timing, use.value, signs, isAbort);
  const [kind, what, word, whose] = typeof read === 'string' ? [] : read;
  const isTied = signs.sent !== '' && whose?.endsWith(signs.sent) === true;
  if (!kind || (!isTied && LAYOUT_WORDS.test(whose!.replace(/^(?:close|show|open) /, '')))) {
    ledger.dismiss('constants', site, ON_SCREEN);
    return undefined;
  }
  return {
    kind,
    what: use.isCap ? `longest ${what}` : what!,
    whose: whose ? `${word} ${whose}` : '',
    unit: 'ms',
    requests: isTied ? found : [],
    site,
    inferred: !isTied,
  };
}
