// Numbers that bound something: a size, a count, an age.
import { aliasesOf } from '../../evaluate/aliases.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { nameAround } from '../../flow/code-names.ts';
import { writtenName } from '../../flow/written-names.ts';
import { isReadableName } from '../../link/modules.ts';
import { LAYOUT_WORDS } from '../../lexicon/constants.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import { findIn, withoutRef } from '../../flow/subtrees.ts';
import { Tree } from '../../syntax/tree.ts';
import { triedAround } from '../errors/causes.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import type { Use } from './numbers.ts';
import { inPlace } from './owners.ts';
import { requestNames } from './requests.ts';
import { followsClosing, runsAgain } from './timers.ts';
import { type Unit, unitByWords } from './units.ts';
import { isTelling, spelledOut } from './words.ts';

const SMALLEST_FILE = 10_000;
const SMALLEST_COUNT = 10;
/** Fewer from the end of a text are the tail of an id or a key. */
const SMALLEST_HISTORY = 20;
const MOST_ATTEMPTS = 200;

function wordsForValue(ev: Evaluator, node: Node, depth = 0): string {
  const { tree } = ev;
  if (depth > 4) return '';
  const copied = definitionOf(ev, node);
  // `Object.keys(selection)` counts the selection.
  const listed = tree.kind(copied) === Kind.Call && !argument(tree, copied, 1) ? argument(tree, copied, 0) : 0;
  if (listed && (methodName(tree, copied) === 'keys' || tree.kind(copied + 1) === Kind.Call))
    return wordsForValue(ev, listed, depth + 1);
  if (/^(?:slice|concat|filter|trim)$/.test(methodName(tree, copied))) return wordsForValue(ev, copied + 2, depth + 1);
  const isCall = tree.kind(node) === Kind.Call;
  if (isCall && argument(tree, node, 0)) return '';
  const name = writtenName(ev, isCall || tree.is(node, Kind.Member, 'current') ? node + 1 : withoutRef(tree, node));
  const words = spelledOut(name);
  return isReadableName(name) && isTelling(words) && !/^(?:trim|keys|get time|now)$/.test(words) ? words : '';
}

/** `Date.now()-this.lastFetch<6e4` */
function ageMeaning(around: Surroundings, since: Node, site: Node, unit: Unit): Meaning {
  const { ev } = around.reading;
  const { tree } = ev;
  const loop = tree.kind(tree.parent(site)) === Kind.Loop ? tree.parent(site) : 0;
  const requests = around.within(loop);
  const subject = requestNames(requests);
  const timeout = { kind: 'timeout', unit, site } as const;
  if (subject)
    return { ...timeout, what: 'longest wait', whose: `while polling ${subject}`, requests, inferred: false };
  const name = wordsForValue(ev, since).replace(/ at$/, '');
  return { ...timeout, what: name ? `time limit since ${name}` : 'max age', ...subjectAround(around, site) };
}

/** The place that a bound stands in, or else the requests that its function makes. */
function subjectAround(
  { reading: { ev }, within }: Surroundings,
  site: Node,
): Pick<Meaning, 'whose' | 'requests' | 'inferred'> {
  const whose = inPlace(ev, site);
  const requests = whose ? [] : within(ev.tree.enclosing(site, Kind.Function));
  const subject = requestNames(requests);
  return subject ? { whose: `before ${subject}`, requests, inferred: true } : { whose, inferred: true };
}

/** The code that a comparison decides on: a loop, an `if`, or the rest of a `&&`. */
function governedBy(tree: Tree, comparison: Node): Node {
  let around = comparison;
  while (tree.kind(tree.parent(around)) === Kind.Logical) around = tree.parent(around);
  return [Kind.If, Kind.Loop, Kind.Conditional].includes(tree.kind(tree.parent(around))) ? tree.parent(around) : around;
}

/** `if(tries++<5)setTimeout(connect,…)`, and `for(let n=0;n<3;n++)try{return await send()}catch{}` */
function retryBound(around: Surroundings, counter: Node, site: Node): Meaning | undefined {
  const { ev } = around.reading;
  const { tree } = ev;
  const code = governedBy(tree, site);
  const isVariable = [Kind.Name, Kind.Update, Kind.Member].includes(tree.kind(counter));
  if (!isVariable || /^(?:length|size|status\w*)$/.test(tree.text(counter)) || tree.size(code) > 300) return undefined;
  const has = (kind: Kind): boolean => findIn(tree, code, (node) => tree.kind(node) === kind) !== 0;
  const isLoop = tree.kind(code) === Kind.Loop;
  const isClosed = !isLoop && followsClosing(ev, site);
  const waits = (node: Node): boolean => tree.text(node + 1) === 'setTimeout' && runsAgain(ev, argument(tree, node, 0));
  const repeats = isLoop
    ? has(Kind.Await) && (has(Kind.Return) || has(Kind.Jump))
    : findIn(tree, code, (node) => tree.kind(node) === Kind.Call && waits(node)) !== 0 ||
      (triedAround(ev, site).length > 0 && runsAgain(ev, code));
  if (!repeats) return undefined;
  const requests = around.within(isLoop ? code : tree.enclosing(tree.enclosing(site, Kind.Function), Kind.Function));
  const subject = requestNames(requests);
  const what = isClosed ? 'max reconnect attempts' : 'max attempts';
  if (subject) return { kind: 'retries', what, whose: `of ${subject}`, requests, site, inferred: false };
  return { kind: 'retries', what, whose: inPlace(ev, site), site, inferred: true };
}

/** `lines=lines.slice(-200)` keeps a history. */
function historyLength(around: Surroundings, site: Node, use: Use): Meaning {
  const list = wordsForValue(around.reading.ev, site + 2) || use.keys.map(spelledOut).filter(isTelling).join(' ');
  return { kind: 'limit', what: `max entries kept${list && ` of ${list}`}`, site, ...subjectAround(around, site) };
}

/** Whether passing a bound disables, refuses, asks or drops something. Others only shorten what is shown. */
function isEnforced(ev: Evaluator, comparison: Node): boolean {
  const { tree } = ev;
  let around = tree.parent(comparison);
  while (tree.kind(around) === Kind.Logical && tree.kind(tree.parent(around)) === Kind.Logical)
    around = tree.parent(around);
  const holder =
    tree.kind(around) === Kind.Logical && tree.kind(tree.parent(around)) <= Kind.Property
      ? tree.parent(around)
      : around;
  if (tree.kind(holder) === Kind.Property) return /disabled|confirm/i.test(tree.text(holder));
  const verdict = tree.kind(tree.parent(around)) === Kind.Return ? (nameAround(ev, around) ?? '') : '';
  if (/^(?:is)?valid$|^can[A-Z]/i.test(verdict)) return true;
  const statement = tree.kind(tree.parent(around)) === Kind.If ? tree.parent(around) : around;
  const enforces = (node: Node): boolean =>
    tree.kind(node) === Kind.Throw ||
    (tree.kind(node) <= Kind.Property && /^(?:shift|pop|splice)$|error|confirm/i.test(tree.text(node)));
  return tree.size(statement) < 80 && findIn(tree, statement, enforces) !== 0;
}

/** `Math.min(base*2**attempt,3e4)`, where no timer is seen to take it. */
function backoffCap(ev: Evaluator, use: Use, call: Node): Meaning | undefined {
  const { tree } = ev;
  const other = definitionOf(ev, use.node === tree.last(call) ? argument(tree, call, 0) : tree.last(call));
  const isPower = (node: Node): boolean => tree.is(node, Kind.Binary, '**') || methodName(tree, node) === 'pow';
  if (use.value < 1000 || tree.size(other) >= 30 || !findIn(tree, other, isPower)) return undefined;
  const whose = inPlace(ev, call);
  return { kind: 'delay', what: 'max retry backoff', whose, unit: 'ms', site: call, inferred: true };
}

/** `{expiresAt:Date.now()+3e4}` */
function lifetime(around: Surroundings, use: Use, sum: Node): Meaning | undefined {
  const { ev } = around.reading;
  const { tree } = ev;
  if (use.value < 1000 || !/^(?:now|getTime)$/.test(methodName(tree, definitionOf(ev, sum + 1)))) return undefined;
  // `const end=Date.now()+3e4;while(Date.now()<end)…`
  const test = aliasesOf(ev, sum)
    .map((alias) => tree.parent(alias))
    .find((one) => tree.kind(one) === Kind.Binary);
  const requests = test ? around.within(governedBy(tree, test)) : [];
  const subject = requestNames(requests);
  const timeout = { kind: 'timeout', unit: 'ms', site: sum } as const;
  if (subject)
    return { ...timeout, what: 'longest wait', whose: `while polling ${subject}`, requests, inferred: false };
  const holder = tree.parent(sum);
  const name = tree.kind(holder) === Kind.Property ? tree.text(holder) : writtenName(ev, holder + 1);
  if (!test && !/expir|until|deadline/i.test(name)) return undefined;
  return { ...timeout, what: 'time until it expires', ...subjectAround(around, use.via || sum) };
}

/** `file.size>5e6`, which is for the upload that its function makes. */
function fileSize({ reading: { ev }, within }: Surroundings, site: Node): Meaning | undefined {
  const requests = within(ev.tree.enclosing(site, Kind.Function)).filter(({ method }) => method !== 'GET');
  const subject = requestNames(requests);
  const size = { kind: 'limit', what: 'max file size', unit: 'bytes', site } as const;
  if (subject) return { ...size, whose: `for ${subject}`, requests, inferred: false };
  return { ...size, whose: inPlace(ev, site), inferred: true };
}

export function comparedMeaning(around: Surroundings, use: Use): Meaning | undefined {
  const { ev } = around.reading;
  const { tree } = ev;
  const site = tree.parent(use.node);
  if (methodName(tree, site) === 'min') return backoffCap(ev, use, site);
  if (tree.kind(site) === Kind.Sum) return lifetime(around, use, site);
  if (tree.kind(use.node) === Kind.Unary)
    return use.value >= SMALLEST_HISTORY ? historyLength(around, site, use) : undefined;
  if (tree.kind(site) !== Kind.Binary || !/^[<>]=?$/.test(tree.text(site)) || use.via || use.value < 2)
    return undefined;
  const other = definitionOf(ev, use.node === site + 1 ? tree.last(site) : site + 1);
  const isNow = (node: Node): boolean =>
    tree.kind(node) === Kind.New || /^(?:now|getTime)$/.test(methodName(tree, node));
  if (tree.is(other, Kind.Binary, '-') && isNow(definitionOf(ev, other + 1))) {
    return use.value >= 1000 && !mentions(tree, other, 'performance')
      ? ageMeaning(around, tree.last(other), site, 'ms')
      : undefined;
  }
  // Moment's and Day.js's `now.diff(then,"minutes")`
  const counts = methodName(tree, other) === 'diff' ? tree.text(argument(tree, other, 1)) : '';
  const unit = unitByWords(counts.replace(/s?$/, 's'));
  if (unit) return ageMeaning(around, argument(tree, other, 0), site, unit);
  const retried =
    use.value <= MOST_ATTEMPTS && retryBound(around, use.node === site + 1 ? tree.last(site) : site + 1, site);
  if (retried) return retried;
  const name = wordsForValue(ev, other);
  const limit = (kind: Meaning['kind'], what: string): Meaning | undefined =>
    LAYOUT_WORDS.test(what.replace(/ selection$/, ''))
      ? undefined
      : { kind, what, whose: inPlace(ev, site), site, inferred: true };
  if (/\b(?:retry|retries|attempts?|tries)\b/.test(name)) return limit('retries', `max ${name}`);
  if (tree.is(other, Kind.Member, 'size') && use.value >= SMALLEST_FILE) return fileSize(around, site);
  const isCount = tree.is(other, Kind.Member, 'length') || tree.is(other, Kind.Member, 'size');
  if (!isCount || use.value < SMALLEST_COUNT || !isEnforced(ev, site)) return undefined;
  const counted = wordsForValue(ev, other + 1);
  const drops = findIn(tree, governedBy(tree, site), (node) => /^(?:shift|pop|splice)$/.test(methodName(tree, node)));
  if (drops) return limit('limit', `max entries kept${counted && ` of ${counted}`}`);
  return counted ? limit('limit', `limit on the count or length of ${counted}`) : undefined;
}
