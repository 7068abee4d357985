// Numbers that bound something: a size, a count, an age.
import { nameOf } from '../../evaluate/behaviours.ts';
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { isReadableName } from '../../link/modules.ts';
import { LAYOUT_WORDS } from '../../lexicon/constants.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { argument, mentions, methodName } from '../../syntax/shapes.ts';
import { findIn, withoutRef } from '../../flow/subtrees.ts';
import type { Meaning, Surroundings } from './meaning.ts';
import type { Use } from './numbers.ts';
import { inPlace } from './owners.ts';
import { requestNames } from './requests.ts';
import { isTelling, spelledOut } from './words.ts';

const SMALLEST_FILE = 10_000;
const SMALLEST_COUNT = 10;

function wordsForValue(ev: Evaluator, node: Node): string {
  const { tree } = ev;
  const isCall = tree.kind(node) === Kind.Call;
  if (isCall && argument(tree, node, 0)) return '';
  const name = nameOf(ev, isCall || tree.is(node, Kind.Member, 'current') ? node + 1 : withoutRef(tree, node));
  const words = spelledOut(name);
  return isReadableName(name) && isTelling(words) && !/^(?:trim|keys|get time|now)$/.test(words) ? words : '';
}

/** `Date.now()-this.lastFetch<6e4` */
function ageMeaning({ reading: { ev }, within }: Surroundings, elapsed: Node, site: Node): Meaning | undefined {
  const { tree } = ev;
  const loop = tree.kind(tree.parent(site)) === Kind.Loop ? tree.parent(site) : 0;
  const requests = within(loop);
  const subject = requestNames(requests);
  const timeout = { kind: 'timeout', unit: 'ms', site } as const;
  if (subject)
    return { ...timeout, what: 'longest wait', whose: `while polling ${subject}`, requests, inferred: false };
  const since = wordsForValue(ev, tree.last(elapsed)).replace(/ at$/, '');
  return since
    ? { ...timeout, what: `time limit since ${since}`, whose: inPlace(ev, site), inferred: true }
    : undefined;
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
  const enforces = (node: Node): boolean =>
    tree.kind(node) === Kind.Throw ||
    (tree.kind(node) <= Kind.Property && /^(?:shift|pop|splice)$|error|confirm/i.test(tree.text(node)));
  return tree.size(statement) < 80 && findIn(tree, statement, enforces) !== 0;
}

/** `Math.min(base*2**attempt,3e4)` */
function backoffCap(ev: Evaluator, use: Use, call: Node): Meaning | undefined {
  const { tree } = ev;
  const other = definitionOf(ev, use.node === tree.last(call) ? argument(tree, call, 0) : tree.last(call));
  const isPower = (node: Node): boolean => tree.is(node, Kind.Binary, '**') || methodName(tree, node) === 'pow';
  if (use.value < 1000 || tree.size(other) >= 30 || !findIn(tree, other, isPower)) return undefined;
  const whose = inPlace(ev, call);
  return { kind: 'delay', what: 'max retry backoff', whose, unit: 'ms', site: call, inferred: true };
}

/** `{expiresAt:Date.now()+3e4}` */
function lifetime(ev: Evaluator, use: Use, sum: Node): Meaning | undefined {
  const { tree } = ev;
  const holder = tree.parent(sum);
  const name = tree.text(tree.kind(holder) === Kind.Property ? holder : holder + 1);
  if (use.value < 1000 || methodName(tree, sum + 1) !== 'now' || !/expir|until|deadline/i.test(name)) return undefined;
  const whose = inPlace(ev, use.via || sum);
  if (!whose) return undefined;
  return { kind: 'timeout', what: 'time until expiry', whose, unit: 'ms', site: sum, inferred: true };
}

/** `file.size>5e6`, which is for the upload that its function makes. */
function fileSize({ reading: { ev }, within }: Surroundings, site: Node): Meaning | undefined {
  const requests = within(ev.tree.enclosing(site, Kind.Function)).filter(({ method }) => method !== 'GET');
  const subject = requestNames(requests);
  const size = { kind: 'limit', what: 'max file size', unit: 'bytes', site } as const;
  if (subject) return { ...size, whose: `for ${subject}`, requests, inferred: false };
  const whose = inPlace(ev, site);
  return whose ? { ...size, whose, inferred: true } : undefined;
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
  const name = wordsForValue(ev, other);
  const limit = (kind: Meaning['kind'], what: string): Meaning | undefined =>
    LAYOUT_WORDS.test(what) ? undefined : { kind, what, whose: inPlace(ev, site), site, inferred: true };
  if (/\b(?:retry|retries|attempts?|tries)\b/.test(name)) return limit('retries', `max ${name}`);
  if (tree.is(other, Kind.Member, 'size') && use.value >= SMALLEST_FILE) return fileSize(around, site);
  const counted =
    tree.is(other, Kind.Member, 'length') || tree.is(other, Kind.Member, 'size') ? wordsForValue(ev, other + 1) : '';
  return counted && use.value >= SMALLEST_COUNT && isEnforced(ev, site)
    ? limit('limit', `limit on the count or length of ${counted}`)
    : undefined;
}
