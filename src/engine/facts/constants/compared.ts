// Numbers that bound something: a size, a count, an age.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/classes.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { isReadableName } from '../../link/modules.ts';
import { LAYOUT_WORDS } from '../../models/constants.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import type { Use } from './numbers.ts';
import { placeOf, requestNames } from './subjects.ts';
import { isTelling, wordsOf } from './words.ts';

const SMALLEST_FILE = 10_000;
const SMALLEST_COUNT = 10;

function wordsFor(ev: Evaluator, node: Node): string {
  const { tree } = ev;
  const inner =
    tree.kind(node) === Kind.Call
      ? node + 1
      : tree.is(node, Kind.Member, 'value') || tree.is(node, Kind.Member, 'current')
        ? node + 1
        : node;
  const name = tree.kind(node) === Kind.Call && tree.child(node, 1) ? '' : nameOf(ev, inner);
  return isReadableName(name) && isTelling(wordsOf(name)) && !/^(?:trim|keys|get time|now)$/.test(wordsOf(name))
    ? wordsOf(name)
    : '';
}

/** `Date.now()-this.lastFetch<6e4` */
function ageMeaning({ reading: { ev }, within }: Surroundings, elapsed: Node, site: Node): Meaning | undefined {
  const { tree } = ev;
  const loop = tree.kind(tree.parent(site)) === Kind.Loop ? tree.parent(site) : 0;
  const requests = within(loop);
  const [subject, since, place] = [requestNames(requests), wordsFor(ev, tree.last(elapsed)), placeOf(ev, site)];
  if (subject)
    return {
      kind: 'timeout',
      what: 'longest wait',
      whose: `while polling ${subject}`,
      unit: 'ms',
      requests,
      site,
      inferred: false,
    };
  if (!since) return undefined;
  return {
    kind: 'timeout',
    what: `time limit since ${since.replace(/ at$/, '')}`,
    whose: place && `in ${place}`,
    unit: 'ms',
    site,
    inferred: true,
  };
}

/** Whether passing a bound disables, refuses, asks or drops something. Others only shorten what is shown. */
function isEnforced({ tree }: Evaluator, comparison: Node): boolean {
  let around = tree.parent(comparison);
  while (tree.kind(around) === Kind.Logical && tree.kind(tree.parent(around)) === Kind.Logical)
    around = tree.parent(around);
  const holder =
    tree.kind(around) === Kind.Logical && tree.kind(tree.parent(around)) <= Kind.Property
      ? tree.parent(around)
      : around;
  if (tree.kind(holder) === Kind.Property) return /disabled|confirm/i.test(tree.text(holder));
  const statement = tree.kind(tree.parent(around)) === Kind.If ? tree.parent(around) : around;
  for (let node = statement; tree.size(statement) < 80 && node < tree.after(statement); node++) {
    if (
      tree.kind(node) === Kind.Throw ||
      (tree.kind(node) <= Kind.Property && /^(?:shift|pop|splice)$|error|confirm/i.test(tree.text(node)))
    )
      return true;
  }
  return false;
}

/** `Math.min(base*2**attempt,3e4)` */
function backoffCap(ev: Evaluator, use: Use, call: Node): Meaning | undefined {
  const { tree } = ev;
  const other = definitionOf(ev, use.node === tree.last(call) ? argument(tree, call, 0) : tree.last(call));
  for (let node = other; use.value >= 1000 && tree.size(other) < 30 && node < tree.after(other); node++) {
    if (!tree.is(node, Kind.Binary, '**') && methodName(tree, node) !== 'pow') continue;
    const place = placeOf(ev, call);
    return {
      kind: 'delay',
      what: 'max retry backoff',
      whose: place && `in ${place}`,
      unit: 'ms',
      site: call,
      inferred: true,
    };
  }
  return undefined;
}

/** `{expiresAt:Date.now()+3e4}` */
function lifetime(ev: Evaluator, use: Use, sum: Node): Meaning | undefined {
  const { tree } = ev;
  const holder = tree.parent(sum);
  const name = tree.text(tree.kind(holder) === Kind.Property ? holder : holder + 1);
  if (use.value < 1000 || methodName(tree, sum + 1) !== 'now' || !/expir|until|deadline/i.test(name)) return undefined;
  const place = placeOf(ev, use.via || sum);
  if (!place) return undefined;
  return { kind: 'timeout', what: 'time until expiry', whose: `in ${place}`, unit: 'ms', site: sum, inferred: true };
}

export function comparedMeaning(around: Surroundings, use: Use): Meaning | undefined {
  const { ev } = around.reading;
  const { tree } = ev;
  const site = tree.parent(use.node);
  if (methodName(tree, site) === 'min') return backoffCap(ev, use, site);
  if (tree.kind(site) === Kind.Sum) return lifetime(ev, use, site);
  if (tree.kind(site) !== Kind.Binary || !/^[<>]=?$/.test(tree.text(site)) || use.via || use.value < 2)
    return undefined;
  const other = definitionOf(ev, use.node === site + 1 ? tree.last(site) : site + 1);
  const isNow = (node: Node): boolean =>
    tree.kind(node) === Kind.New || /^(?:now|getTime)$/.test(methodName(tree, node));
  if (tree.is(other, Kind.Binary, '-') && isNow(definitionOf(ev, other + 1))) {
    return use.value >= 1000 && !mentions(tree, other, 'performance') ? ageMeaning(around, other, site) : undefined;
  }
  const name = wordsFor(ev, other);
  const limit = (kind: Meaning['kind'], text: string): Meaning | undefined => {
    const place = placeOf(ev, site);
    return LAYOUT_WORDS.test(text)
      ? undefined
      : { kind, what: text, whose: place && `in ${place}`, site, inferred: true };
  };
  if (/\b(?:retry|retries|attempts?|tries)\b/.test(name)) return limit('retries', `max ${name}`);
  if (tree.is(other, Kind.Member, 'size') && use.value >= SMALLEST_FILE) {
    const requests = around.within(tree.enclosing(site, Kind.Function)).filter(({ method }) => method !== 'GET');
    const subject = requestNames(requests);
    const meaning = subject
      ? { kind: 'limit' as const, what: 'max file size', whose: `for ${subject}`, requests, site, inferred: false }
      : placeOf(ev, site)
        ? limit('limit', 'max file size')
        : undefined;
    return meaning && { ...meaning, unit: 'bytes' };
  }
  const counted =
    tree.is(other, Kind.Member, 'length') || tree.is(other, Kind.Member, 'size') ? wordsFor(ev, other + 1) : '';
  return counted && use.value >= SMALLEST_COUNT && isEnforced(ev, site)
    ? limit('limit', `limit on the count or length of ${counted}`)
    : undefined;
}
