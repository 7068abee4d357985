// Numbers whose meaning is in the name that they are stored or passed under.
import { behaviourAt, nameOf } from '../../evaluate/behaviours.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import {
  COUNTED_WORDS,
  DEBOUNCED_DEEDS,
  LAYOUT_WORDS,
  PAGE_PARAMETERS,
  TIMING_OPTIONS,
} from '../../models/constants.ts';
import { NOTIFIER_NAME } from '../../models/errors.ts';
import { BASE_OPTIONS } from '../../models/functions.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import type { Constant } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { wholeString } from '../../values/text.ts';
import { messageAt } from '../messages/message-at.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import { callGiven, type Naming, namingOf, ownerOf, wordsFor } from './namings.ts';
import { keysAround, type Use } from './numbers.ts';
import { placeOf, readerOf, requestNames } from './subjects.ts';
import { type Unit, unitByWords } from './units.ts';
import { hasSubject, isTelling, kindByWords, wordsOf } from './words.ts';

const QUERY_PARTS = /^(?:page|offset|skip|cursor|after|where|(?:sort|order|filter)\w*)$/;
const WELL_KNOWN_PORTS = [80, 443];
const MOST_ROWS = 4;
const SMALLEST_PAGE = 3;
const MOST_REQUESTS = 2;
/** In nodes. */
const LARGEST_NEAR = 90;
/** In milliseconds. */
const SHORTEST_DELAY = 150;
const TOAST_DURATION = 'duration of a toast notification';

/** Rules of a field, which are the validation point's. */
const FIELD_BOUNDS = /^(?:max|min|maximum|minimum)(?: (?:length|len|value|date))?$|^(?:max|min)length$|^exclusive/;

function requestsFor({ reading: { ev }, within }: Surroundings, site: Node): readonly RequestFact[] {
  const { tree } = ev;
  const call = callGiven(ev, site);
  if (!call || behaviourAt(ev, call) === 'element' || tree.size(call) > 300) return [];
  const own = within(call);
  return own.length || !callGiven(ev, call) || behaviourAt(ev, call) !== 'merge' ? own : within(callGiven(ev, call));
}

/** A page size in a component's state is for the one list that the component loads. */
function onlyListAround({ reading: { ev }, within }: Surroundings, site: Node): RequestFact[] {
  const reads = uniqueBy(within(ev.tree.enclosing(site, Kind.Function)), callId).filter(
    ({ method }) => method === 'GET',
  );
  return reads.length === 1 ? reads : [];
}

/** A toast is told by who is given it, or by its having a message and a tone. */
function isNotice(ev: Evaluator, { holder, site }: Naming): boolean {
  const { tree } = ev;
  const call = callGiven(ev, site);
  const names = [
    nameOf(ev, call + 1),
    tree.kind(call + 1) === Kind.Member ? nameOf(ev, call + 2) : '',
    ...keysAround(ev, site),
  ];
  const has = (options: readonly string[]): boolean => options.some((name) => propertyValue(tree, holder, name));
  return (
    (call > 0 && names.some((name) => NOTIFIER_NAME.test(name))) ||
    (has(['message', 'text', 'title', 'id']) && has(['type', 'variant', 'severity', 'status'])) ||
    has(['closeOnClick', 'pauseOnHover', 'dismissible'])
  );
}

function unitOf(name: string, kind: Constant['kind'], value: number): Unit | undefined {
  const words = wordsOf(name);
  const isTime = kind === 'timeout' || kind === 'interval' || kind === 'delay';
  // Nobody counts seconds in round thousands, nor waits for hundreds of them between key presses.
  const isMilliseconds =
    (TIMING_OPTIONS.has(name) && value >= 100) || (isTime && value % 500 === 0) || (kind === 'delay' && value >= 50);
  const isBytes = /\bsize\b/.test(words) && kind === 'limit' && value > 4096 && value % 1024 === 0;
  return unitByWords(words) ?? (isMilliseconds ? 'ms' : isBytes ? 'bytes' : undefined);
}

function isInQuery({ tree }: Evaluator, holder: Node): boolean {
  return tree.children(holder).some((entry) => QUERY_PARTS.test(tree.text(entry)));
}

function isPaging(ev: Evaluator, { name, holder, site }: Naming): boolean {
  const { tree } = ev;
  if (!PAGE_PARAMETERS.test(name)) return false;
  const isInAddress = tree.kind(site) === Kind.Template || tree.kind(site) === Kind.Sum;
  return name === 'limit' || isInAddress || isInQuery(ev, holder);
}

/** Whether many objects have a number under this name, as the rows of a price list do. Those are data. */
const isColumn = tabled(({ tree, origins }, name: string): boolean => {
  const isCell = (entry: Node): boolean =>
    tree.kind(entry + 1) === Kind.Number &&
    [Kind.Property, Kind.Array].includes(tree.kind(tree.parent(tree.parent(entry)))) &&
    !tree.enclosing(tree.enclosing(entry, Kind.Function), Kind.Function) &&
    !origins.isLibrary(entry);
  return tree.named(name, Kind.Property).filter(isCell).length > MOST_ROWS;
});

/** `<input name="priority" type="number" max={5000}>`. A small bound is a scale's or a percentage's. */
function inputBound({ reading }: Surroundings, { holder, site }: Naming, value: number): Meaning | undefined {
  const { tree } = reading.ev;
  if (value <= 100 || !tree.is(propertyValue(tree, holder, 'type'), Kind.String, 'number')) return undefined;
  const label = messageAt(reading, propertyValue(tree, holder, 'label'))?.text.toLowerCase();
  const name = ['name', 'id']
    .map((key) => propertyValue(tree, holder, key))
    .find((one) => tree.kind(one) === Kind.String);
  const field = name ? wordsOf(tree.text(name)) : label;
  return field ? { kind: 'limit', what: `max ${field}`, whose: '', site, inferred: false } : undefined;
}

/** `create({baseURL:"/api",timeout:2e4})` */
function clientTimeout(ev: Evaluator, { holder, site }: Naming): Meaning {
  const option = BASE_OPTIONS.map((name) => propertyValue(ev.tree, holder, name)).find(Boolean)!;
  const base = wholeString(ev.valueOf(option));
  return {
    kind: 'timeout',
    what: 'request timeout',
    whose: base ? `of calls under ${base}` : '',
    unit: 'ms',
    site,
    inferred: false,
  };
}

export function namedMeaning(around: Surroundings, use: Use): Meaning | undefined {
  const { ev } = around.reading;
  const naming = namingOf(ev, use.node);
  if (!naming?.name || ev.origins.isLibrary(use.node)) return undefined;
  const { name, site, holder } = naming;
  if (name === 'max') return inputBound(around, naming, use.value);
  const words = wordsFor(ev, naming);
  const paging = isPaging(ev, naming);
  const named = kindByWords(words) ?? (paging ? 'page-size' : undefined);
  if (!named || LAYOUT_WORDS.test(words) || FIELD_BOUNDS.test(words) || /\b(?:exceeded|error$)/.test(words))
    return undefined;
  if (use.value < (named === 'retries' ? 1 : named === 'delay' && !unitByWords(words) ? SHORTEST_DELAY : 2))
    return undefined;
  // Asking for two rows only tells whether there are any.
  if (paging && use.value < SMALLEST_PAGE) return undefined;
  if (named === 'default' && WELL_KNOWN_PORTS.includes(use.value)) return undefined;
  if (named === 'limit' && naming.isProp && !COUNTED_WORDS.test(words)) return undefined;
  if (/^(?:duration|timeout|time out|auto (?:hide|close)(?: duration)?)$/.test(words) && isNotice(ev, naming)) {
    return { kind: 'timeout', what: TOAST_DURATION, whose: '', unit: 'ms', site, inferred: false };
  }
  if (name === 'timeout' && BASE_OPTIONS.some((option) => propertyValue(ev.tree, holder, option)))
    return clientTimeout(ev, naming);
  const owner = ownerOf(ev, naming);
  // An endless list's `{distance:200,interval:2e3}` paces scrolling, and polls nothing.
  if (propertyValue(ev.tree, holder, 'distance')) return undefined;
  if (LAYOUT_WORDS.test(owner) || /^\d+$/.test(owner)) return undefined;
  const asked = use.via ? use.via + 1 : site;
  // In a large call, the requests are in callbacks that most options have nothing to do with.
  const isNear = TIMING_OPTIONS.has(name) || named === 'retries' || ev.tree.size(callGiven(ev, asked)) < LARGEST_NEAR;
  const given = isNear ? uniqueBy(requestsFor(around, asked), callId) : [];
  const sent = given.filter(({ protocol }) => protocol === 'http' || protocol === 'graphql');
  const found = sent.length || named !== 'page-size' ? sent : onlyListAround(around, site);
  const subject = found.length > MOST_REQUESTS ? '' : requestNames(found);
  if (
    !subject &&
    (/^(?:duration|delay|wait|threshold|interval|min size|max size)$/.test(words) || (holder && isColumn(ev, name)))
  ) {
    return undefined;
  }
  const kind =
    paging && (subject || name !== 'limit' || isInQuery(ev, holder) || ev.tree.kind(site) === Kind.Call)
      ? 'page-size'
      : named;
  const keys = use.keys
    .map(wordsOf)
    .filter((key) => isTelling(key) && key !== words)
    .join(' ');
  const isInput = propertyValue(ev.tree, holder, 'onChange') > 0 && named === 'delay';
  const near = placeOf(ev, use.via || use.node) || (hasSubject(words) ? '' : readerOf(ev, site, name));
  const place = keys || owner || near || (isInput ? 'an input' : '');
  const isDebounce = /^(?:debounce|throttle)(?: time| ms| delay)?$/.test(words);
  const isVague = !isTelling(words.replace(/\b(?:ttl|age|take|top|first)\b/, ''));
  const isPlaced = kind === 'page-size' ? place : keys || owner;
  const isMinor = isDebounce && !keys && !DEBOUNCED_DEEDS.test(place);
  if (!subject && (isMinor || (isVague && !isPlaced) || LAYOUT_WORDS.test(place))) return undefined;
  const isDefault = (use.isDefault || naming.isDefault) && !words.includes('default');
  const plain =
    kind === 'page-size' && paging ? 'page size' : words.replace(/ (?:in )?ms$/, '').replace(/^retry$/, 'retries');
  const isRepeated = !place || words.includes(place) || (owner === place && words !== wordsOf(name));
  return {
    kind,
    what: isDebounce ? `${words.split(' ')[0]} delay` : `${isDefault ? 'default ' : ''}${plain}`,
    whose: subject ? `of ${subject}` : isRepeated ? '' : `${keys || owner ? 'of' : 'in'} ${place}`,
    unit: unitOf(name, kind, use.value),
    requests: subject ? found : [],
    site,
    inferred: !subject && !TIMING_OPTIONS.has(name),
  };
}

/** `"/orders?limit=50"` */
export function* queryMeanings(around: Surroundings): Iterable<readonly [value: number, meaning: Meaning]> {
  const { ev } = around.reading;
  for (const text of ev.tree.texts.filter((one) => one.length < 300 && one.includes('='))) {
    for (const [, name = '', digits] of text.matchAll(/[?&](\w+)=(\d+)(?=&|$)/g)) {
      if (!PAGE_PARAMETERS.test(name) || Number(digits) < 2) continue;
      for (const site of ev.tree.named(text, Kind.String).filter((node) => !ev.origins.isLibrary(node))) {
        const requests = requestsFor(around, site);
        const subject = requestNames(requests);
        const path = /^[\w/-]{4,}(?=\?)/.exec(text)?.[0];
        const near = placeOf(ev, site);
        const place = subject || path ? `of ${subject || path}` : near && `in ${near}`;
        if (!subject && (name === 'size' || name === 'count')) continue;
        yield [
          Number(digits),
          {
            kind: 'page-size',
            what: 'page size',
            whose: place,
            requests: subject ? requests : [],
            site,
            inferred: !subject,
          },
        ];
      }
    }
  }
}
