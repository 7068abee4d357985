// Numbers whose meaning is in the name that they are stored or passed under.
import { nameOf } from '../../evaluate/behaviours.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import {
  COUNTED_WORDS,
  DEBOUNCED_DEEDS,
  LAYOUT_WORDS,
  PAGE_PARAMETERS,
  TIMING_OPTIONS,
} from '../../lexicon/constants.ts';
import { NOTIFIER_NAME, ERROR_TONE, TONE_OPTIONS } from '../../lexicon/errors.ts';
import { BASE_OPTIONS } from '../../models/functions.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import type { Constant } from '../../spec/types.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { wholeString } from '../../values/text.ts';
import { messageAt } from '../messages/message-at.ts';
import type { RequestFact } from '../requests/request.ts';
import { hasAnyKey, valueUnder } from '../../flow/subtrees.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import { callGiven, kindByWords, type Naming, namingOf, ownerOf, wordsFor } from './namings.ts';
import { keysAround, type Use } from './numbers.ts';
import { placeOf, readerOf } from './owners.ts';
import { onlyListAround, requestNames, requestsFor } from './requests.ts';
import { type Unit, unitByWords } from './units.ts';
import { hasSubject, isTelling, spelledOut } from './words.ts';

const QUERY_PARTS = /^(?:page|offset|skip|cursor|after|where|(?:sort|order|filter)\w*)$/;
const WELL_KNOWN_PORTS = [80, 443];
const MOST_ROWS = 4;
const SMALLEST_PAGE = 3;
const MOST_REQUESTS = 2;
/** In nodes. */
const LARGEST_NEAR = 90;
/** In milliseconds. */
const SHORTEST_DELAY = 150;

const TOAST_WORDS = /^(?:duration|timeout|time out|auto (?:hide|close)(?: duration)?)$/;
const MADE_UP = /\b(?:mock\w*|fake|dummy)\b/;
const DEBOUNCE_WORDS = /^(?:debounce|throttle)(?: time| ms| delay)?$/;
/** Too little to go by, unless a request says what they are for. */
const BARE_WORDS = /^(?:duration|delay|wait|threshold|interval|min size|max size)$/;

/** Rules of a field, which are the validation point's. */
const FIELD_BOUNDS = /^(?:max|min|maximum|minimum)(?: (?:length|len|value|date))?$|^(?:max|min)length$|^exclusive/;

/** A toast is told by who is given it, or by its having a message and a tone. */
function isNotice(ev: Evaluator, { holder, site }: Naming): boolean {
  const { tree } = ev;
  const call = callGiven(ev, site);
  const names = [
    nameOf(ev, call + 1),
    tree.kind(call + 1) === Kind.Member ? nameOf(ev, call + 2) : '',
    ...keysAround(ev, site),
  ];
  const has = (keys: readonly string[]): boolean => hasAnyKey(tree, holder, keys);
  return (
    (call > 0 && names.some((name) => NOTIFIER_NAME.test(name))) ||
    (has(['message', 'text', 'title', 'id']) && has(['type', 'variant', 'severity', 'status'])) ||
    has(['closeOnClick', 'pauseOnHover', 'dismissible'])
  );
}

/** Some toast libraries count in seconds. */
function toastDuration({ tree }: Evaluator, { holder, site }: Naming, value: number): Meaning {
  const tone = tree.text(valueUnder(tree, holder, TONE_OPTIONS));
  const what = `duration of ${ERROR_TONE.test(tone) ? 'an error' : 'a'} toast notification`;
  return { kind: 'timeout', what, whose: '', unit: value < 100 ? 's' : 'ms', site, inferred: false };
}

function unitOf(name: string, kind: Constant['kind'], value: number): Unit | undefined {
  const words = spelledOut(name);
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
  const field = name ? spelledOut(tree.text(name)) : label;
  return field ? { kind: 'limit', what: `max ${field}`, whose: '', site, inferred: false } : undefined;
}

/** `create({baseURL:"/api",timeout:2e4})` */
function clientTimeout(ev: Evaluator, { holder, site }: Naming): Meaning {
  const option = valueUnder(ev.tree, holder, BASE_OPTIONS);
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

/** The sort of constant that a name makes of a number; none if it is about layout, a field's rule, or too small. */
function kindOf(ev: Evaluator, naming: Naming, words: string, value: number): Constant['kind'] | undefined {
  const paging = isPaging(ev, naming);
  const kind = kindByWords(ev, words) ?? (paging ? 'page-size' : undefined);
  if (!kind || LAYOUT_WORDS.test(words) || FIELD_BOUNDS.test(words) || /\b(?:exceeded|error$)/.test(words))
    return undefined;
  // Asking for two rows only tells whether there are any.
  if (value < (paging ? SMALLEST_PAGE : kind === 'retries' ? 1 : 2)) return undefined;
  if (kind === 'delay' && !unitByWords(words) && value < SHORTEST_DELAY) return undefined;
  if (kind === 'default' && WELL_KNOWN_PORTS.includes(value)) return undefined;
  return kind === 'limit' && naming.isProp && !COUNTED_WORDS.test(words) ? undefined : kind;
}

/** The one or two requests that an option is given to, otherwise none. */
function requestsTaking(around: Surroundings, use: Use, { name, site }: Naming, kind: Constant['kind']): RequestFact[] {
  const { ev } = around.reading;
  const asked = use.via ? use.via + 1 : site;
  // In a large call, the requests are in callbacks that most options have nothing to do with.
  const isNear = TIMING_OPTIONS.has(name) || kind === 'retries' || ev.tree.size(callGiven(ev, asked)) < LARGEST_NEAR;
  const given = isNear ? uniqueBy(requestsFor(around, asked), callId) : [];
  const sent = given.filter(
    ({ method, protocol, operation }) => method ?? (protocol === 'graphql' || operation?.type === 'emit'),
  );
  const isEncoded = /^(?:param|stringify|URLSearchParams)$/.test(nameOf(ev, callGiven(ev, asked) + 1));
  const found =
    sent.length || (kind !== 'page-size' && !(name === 'limit' && isEncoded)) ? sent : onlyListAround(around, site);
  return found.length > MOST_REQUESTS ? [] : found;
}

/** What a number that no request takes belongs to: '' if its own words say so, and nothing if too little does. */
function whoseByNames(
  ev: Evaluator,
  use: Use,
  naming: Naming,
  words: string,
  kind: Constant['kind'],
): string | undefined {
  const { name, site, holder } = naming;
  if (BARE_WORDS.test(words) || (holder && isColumn(ev, name))) return undefined;
  const tableKeys = use.keys.map(spelledOut).filter((key) => isTelling(key) && key !== words);
  const [keys, owner] = [tableKeys.join(' '), ownerOf(ev, naming)];
  const isInput = kind === 'delay' && propertyValue(ev.tree, holder, 'onChange') > 0;
  const near = placeOf(ev, use.via || use.node) || (hasSubject(words) ? '' : readerOf(ev, site, name));
  const place = keys || owner || near || (isInput ? 'an input' : '');
  const isVague = !isTelling(words.replace(/\b(?:ttl|age|take|top|first)\b/, ''));
  const isPlaced = kind === 'page-size' || kind === 'interval' || kind === 'retries' ? place : keys || owner;
  const isMinor = DEBOUNCE_WORDS.test(words) && !keys && !DEBOUNCED_DEEDS.test(place);
  if (isMinor || (isVague && !isPlaced) || LAYOUT_WORDS.test(place)) return undefined;
  const isRepeated = !place || words.includes(place) || (owner === place && words !== spelledOut(name));
  return isRepeated ? '' : `${keys || owner ? 'of' : 'in'} ${place}`;
}

function whatOf(words: string, isPageSize: boolean, isDefault: boolean | undefined): string {
  if (DEBOUNCE_WORDS.test(words)) return `${words.split(' ')[0]} delay`;
  const plain = isPageSize ? 'page size' : words.replace(/ (?:in )?ms$/, '').replace(/^retry$/, 'retries');
  return isDefault && !words.includes('default') ? `default ${plain}` : plain;
}

export function namedMeaning(around: Surroundings, use: Use): Meaning | undefined {
  const { ev } = around.reading;
  const { tree } = ev;
  const naming = ev.origins.isLibrary(use.node) ? undefined : namingOf(ev, use.node);
  if (!naming?.name) return undefined;
  const { name, site, holder } = naming;
  if (name === 'max') return inputBound(around, naming, use.value);
  const words = wordsFor(ev, naming);
  const named = kindOf(ev, naming, words, use.value);
  if (!named) return undefined;
  if (TOAST_WORDS.test(words) && isNotice(ev, naming)) return toastDuration(ev, naming, use.value);
  if (name === 'timeout' && hasAnyKey(tree, holder, BASE_OPTIONS)) return clientTimeout(ev, naming);
  const owner = ownerOf(ev, naming);
  if (LAYOUT_WORDS.test(owner) || /^\d+$/.test(owner)) return undefined;

  const requests = requestsTaking(around, use, naming, named);
  const subject = requestNames(requests);
  if (MADE_UP.test(subject ? '' : placeOf(ev, site))) return undefined;
  // A bare `limit` can bound anything.
  const limitsRows = subject !== '' || name !== 'limit' || isInQuery(ev, holder) || tree.kind(site) === Kind.Call;
  const isPageSize = isPaging(ev, naming) && limitsRows;
  const kind = isPageSize ? 'page-size' : named;
  // `DEFAULT_PAGE_SIZE` and `pollingIntervalSeconds` are the app's one setting of their sort.
  const isNamed = /^(?:default page size|poll(?:ing)? interval (?:seconds|ms))$/.test(words);
  const whose = subject ? `of ${subject}` : (whoseByNames(ev, use, naming, words, kind) ?? (isNamed ? '' : undefined));
  if (whose === undefined) return undefined;
  return {
    kind,
    what: whatOf(words, isPageSize, use.isDefault || naming.isDefault),
    whose,
    unit: unitOf(name, kind, use.value),
    requests: subject ? requests : [],
    site,
    inferred: !subject && !TIMING_OPTIONS.has(name),
    ...(isNamed && { isNamed }),
  };
}
