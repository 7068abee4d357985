// Decides which of a sender's readings, at all the levels of its callers, are the app's requests.

import type { Lifted } from '../../evaluate/lift.ts';
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import type { Node } from '../../syntax/kinds.ts';
import type { Draft } from './attempts.ts';
import { isEmptyDetails } from './details.ts';

/** A draft at the end of a chain of callers. */
export interface Outcome {
  readonly draft: Draft;
  readonly chain: readonly Node[];
  readonly anchor: Node;
  readonly inferred: boolean;
  /** False when it has no more of a path than the wrapper that it went through. */
  readonly whole: boolean;
}

/** Past this many, the words that callers put in a hole are data, and the hole stands for them. */
const MOST_EXACT_FORMS = 8;

const patternOf = ({ address }: Draft): string => address.pattern;

/** Whether a caller left the path and the method as they were, at most adding a base. */
function goesOn(before: Draft, after: Draft): boolean {
  const sameMethod = (before.method ?? after.method) === after.method;
  return (
    before.resolved &&
    sameMethod &&
    before.details.operation === after.details.operation &&
    patternOf(after).endsWith(patternOf(before))
  );
}

/** Whether a caller's reading fills the holes of a draft. One that loses segments comes from state not yet loaded. */
function refines(before: Draft, after: Draft): boolean {
  if (!before.resolved) return true;
  let at = 0;
  const found = before.ownPath.split(/\{\w*\}/).every((piece) => (at = after.ownPath.indexOf(piece, at)) >= 0);
  return found && after.ownSegments.length >= before.ownSegments.length;
}

/** `/api/{x}` is a wrapper, and no endpoint, when its callers put several segments in place of the last hole. */
function isWrapper(draft: Draft, above: readonly Outcome[]): boolean {
  const { address } = draft;
  if (!draft.resolved || (!address.tail.length && !address.path.endsWith('}'))) return false;
  const longer = above.filter(
    (one) => one.draft.ownSegments.length > draft.ownSegments.length && !goesOn(draft, one.draft),
  );
  return new Set(longer.map((one) => patternOf(one.draft))).size > (address.fixed > 1 ? 2 : 0);
}

/** Whether callers filled holes with one record's id or a marker such as `0`, `+` or `__new__`, not with words. */
function fillsWithData(before: readonly Draft[], after: Draft): boolean {
  const known = new Set(before.flatMap((draft) => draft.ownSegments));
  return after.ownSegments.some((segment) => !known.has(segment) && /^(?:[^a-z{]*|_.*|null|undefined)$/i.test(segment));
}

/** No details are read for a caller inside a library, so those of the level below stand. */
function withDetailsOf({ details }: Draft, above: Draft): Draft {
  return isEmptyDetails(above.details) ? { ...above, details } : above;
}

export function outcomesOf(lifted: Lifted<Draft[]>, below: readonly Node[] = []): Outcome[] {
  const { site, result: drafts, inferred } = lifted;
  const chain = [...below, site];
  const own = drafts.map((draft): Outcome => ({ draft, chain, anchor: site, inferred, whole: draft.resolved }));
  const above = lifted.callers
    .flatMap((caller) => outcomesOf(caller, chain))
    .filter((outcome) => drafts.some((draft) => refines(draft, outcome.draft)));
  // Where no caller helps, the gap is here, and not at each of them.
  if (!above.some((outcome) => outcome.whole)) return lifted.unreachable ? own.filter((outcome) => outcome.whole) : own;

  const wrappers = drafts.filter((draft) => isWrapper(draft, above));
  const same: Outcome[] = [];
  const exact: Outcome[] = [];
  for (const outcome of above) {
    const draft = drafts.find((one) => goesOn(one, outcome.draft));
    if (!draft) exact.push(outcome);
    else if (wrappers.includes(draft)) exact.push({ ...outcome, whole: false });
    else same.push({ ...outcome, draft: withDetailsOf(draft, outcome.draft), anchor: site, inferred });
  }
  // A string that no known caller leads to is still a request that the code can make.
  const reached = new Set(above.flatMap((outcome) => outcome.draft.address.pieces));
  const unreached = own.filter(({ draft }) => draft.resolved && !reached.has(draft.address.pieces.at(-1)!));
  if (wrappers.length || !drafts.every((draft) => draft.resolved)) return [...same, ...exact, ...unreached];

  const words = exact.filter((outcome) => !fillsWithData(drafts, outcome.draft));
  const areData = same.length > 0 && new Set(words.map((outcome) => patternOf(outcome.draft))).size > MOST_EXACT_FORMS;
  const general = words.length < exact.length && !same.length ? own : unreached;
  return [...same, ...general, ...(areData ? [] : words)];
}

function knowsMore(one: Draft, other: Draft): boolean {
  const [long, short] = [patternOf(one), patternOf(other)];
  if (one.method !== other.method) return other.method === null && (long.endsWith(short) || short.endsWith(long));
  if (one.address.origin || other.address.origin) return false;
  if (long === short) return !one.address.base && other.address.base !== undefined;
  return long.endsWith(short) && (other.address.base !== undefined || !other.certain);
}

/** Of several readings of one string, those that know less are left out: no base beside a base, no method beside one. */
export function withoutVaguer<One extends Outcome>(all: readonly One[]): One[] {
  const nameOf = ({ draft }: One): string => `${draft.method} ${patternOf(draft)}`;
  const local = new Set(all.filter(({ draft }) => !draft.address.origin).map(nameOf));
  // The host that a client falls back on is no second endpoint.
  const outcomes = all.filter((outcome) => !outcome.draft.hostByDefault || !local.has(nameOf(outcome)));
  return [...groupBy(outcomes, (outcome) => outcome.draft.address.pieces.at(-1)).values()].flatMap((group) => {
    const drafts = uniqueBy(
      group.map((outcome) => outcome.draft),
      (draft) => [draft.method, draft.address.origin, draft.address.base, patternOf(draft)].join(),
    );
    return group.filter((outcome) => !drafts.some((draft) => knowsMore(draft, outcome.draft)));
  });
}
