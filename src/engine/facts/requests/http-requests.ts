import type { Evaluator } from '../../evaluate/evaluator.ts';
import { lift, type Lifted } from '../../evaluate/lift.ts';
import { STATIC_FILE } from '../../models/http.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { GapCause } from '../../spec/types.ts';
import type { Node } from '../../syntax/kinds.ts';
import { rootOf } from '../../values/terms.ts';
import { nameAround } from '../code-names.ts';
import { attempt, type Draft } from './attempts.ts';
import { clientSenders } from './client-senders.ts';
import { platformSenders } from './platform-senders.ts';
import type { RequestFact, Sender, UnresolvedRequest } from './request.ts';
import { shapeSenders } from './shape-senders.ts';

/** A draft at the end of a chain of callers. */
interface Outcome {
  readonly sender: Sender;
  readonly draft: Draft;
  readonly chain: readonly Node[];
  readonly anchor: Node;
  readonly inferred: boolean;
  /** False when it has no more of a path than the wrapper that it went through. */
  readonly whole: boolean;
}

const MOST_EXACT_FORMS = 24;

const patternOf = ({ address }: Draft): string => address.path.replace(/\{\w*\}/g, '{}');
const segmentCount = (draft: Draft): number => draft.ownPath.split('/').length;
const goesOn = (before: Draft, after: Draft): boolean =>
  before.resolved && patternOf(after).endsWith(patternOf(before)) && (before.method ?? after.method) === after.method;

/** Whether a caller's reading fills the holes of a draft. One that loses segments comes from state not yet loaded. */
function refines(before: Draft, after: Draft): boolean {
  if (!before.resolved) return true;
  let at = 0;
  const found = before.ownPath.split(/\{\w*\}/).every((piece) => (at = after.ownPath.indexOf(piece, at)) >= 0);
  return found && segmentCount(after) >= segmentCount(before);
}

/** `/api/{x}` is a wrapper, and no endpoint, when its callers put several segments in place of the last hole. */
function isWrapper(draft: Draft, above: readonly Outcome[]): boolean {
  const { address } = draft;
  if (!address.tail.length && !address.path.endsWith('}')) return false;
  const longer = above.filter(
    (outcome) => segmentCount(outcome.draft) > segmentCount(draft) && !goesOn(draft, outcome.draft),
  );
  return new Set(longer.map((outcome) => patternOf(outcome.draft))).size > (address.fixed > 1 ? 2 : 0);
}

function outcomesOf(sender: Sender, lifted: Lifted<Draft[]>, below: readonly Node[]): Outcome[] {
  const chain = [...below, lifted.site];
  const own = lifted.result.map((draft): Outcome => ({
    sender,
    draft,
    chain,
    anchor: lifted.site,
    inferred: lifted.inferred && lifted.open,
    whole: draft.resolved,
  }));
  if (!lifted.callers.length) return lifted.unreachable ? own.filter((outcome) => outcome.whole) : own;
  const above = lifted.callers.flatMap((caller) =>
    outcomesOf(sender, caller, chain).map((outcome) => ({ ...outcome, inferred: outcome.inferred || caller.inferred })),
  );
  const wrappers = lifted.result.filter((draft) => draft.resolved && isWrapper(draft, above));
  const kept = above
    .filter((outcome) => lifted.result.some((draft) => refines(draft, outcome.draft)))
    .map((outcome): Outcome => {
      const same = lifted.result.find((draft) => goesOn(draft, outcome.draft));
      if (!same) return outcome;
      return wrappers.includes(same)
        ? { ...outcome, whole: false }
        : { ...outcome, anchor: lifted.site, inferred: lifted.inferred };
    });
  if (!kept.length) return own;
  // A string that no known caller leads to is still a request that the code can make.
  const reached = new Set(kept.flatMap((outcome) => outcome.draft.address.pieces));
  kept.push(...own.filter(({ draft }) => draft.resolved && !reached.has(draft.address.pieces.at(-1)!)));
  // A caller that passes one particular id makes no endpoint of its own.
  const general = own.filter(
    ({ draft }) => draft.resolved && !wrappers.includes(draft) && draft.address.holes.length > 0,
  );
  const exact = kept.filter((outcome) => outcome.anchor !== lifted.site);
  const isNumbered = (outcome: Outcome): boolean => /\/-?\d+(?:\/|$)/.test(outcome.draft.address.path);
  const tooMany =
    new Set(exact.map((outcome) => patternOf(outcome.draft))).size > MOST_EXACT_FORMS && exact.length < kept.length;
  if (general.length < own.length || general.some(isNumbered) || (!tooMany && !exact.some(isNumbered))) return kept;
  return [
    ...general,
    ...kept.filter((outcome) => outcome.anchor === lifted.site || (!tooMany && !isNumbered(outcome))),
  ];
}

/** Of several readings of one string, those that know less are left out: no base beside a base, no method beside one. */
function withoutVaguer(outcomes: readonly Outcome[]): Outcome[] {
  const byPiece = groupBy(outcomes, (outcome) => outcome.draft.address.pieces.at(-1));
  const knowsMore = ({ draft: other }: Outcome, { draft }: Outcome): boolean => {
    if (other.method !== draft.method) return draft.method === null && patternOf(other).endsWith(patternOf(draft));
    const [long, short] = [patternOf(other), patternOf(draft)];
    if (long === short) return !other.address.origin && !other.address.base && draft.address.base !== undefined;
    return (
      long.endsWith(short) &&
      !other.address.origin &&
      !draft.address.origin &&
      (draft.address.base !== undefined || !draft.certain)
    );
  };
  return [...byPiece.values()].flatMap((group) => {
    const distinct = [
      ...new Map(
        group.map((outcome) => [
          `${outcome.draft.method} ${outcome.draft.address.origin} ${outcome.draft.address.base} ${patternOf(outcome.draft)}`,
          outcome,
        ]),
      ).values(),
    ];
    return group.filter((outcome) => !distinct.some((other) => knowsMore(other, outcome)));
  });
}

function causeOf({ draft: { address } }: Outcome): GapCause {
  const roots = [...address.before, ...address.holes, ...address.tail].map(rootOf);
  if (roots.some((root) => root.kind === 'unknown' && root.reason === 'budget')) return 'budget';
  if (roots.some((root) => root.kind === 'unknown' && root.reason === 'missing-chunk')) return 'missing-chunk';
  return roots.some((root) => root.kind === 'parameter') ? 'no-caller' : 'runtime-input';
}

function factOf(ev: Evaluator, { sender, draft, chain, anchor, inferred }: Outcome): RequestFact {
  const { path, origin, base, pieces } = draft.address;
  const { query, body, headers } = draft;
  const name = nameAround(ev, anchor);
  const method = sender.protocol === 'websocket' ? null : draft.method;
  return {
    protocol: sender.protocol,
    method,
    path,
    origin,
    base,
    query,
    body,
    headers,
    name,
    anchor,
    chain,
    pieces,
    inferred: inferred || !draft.certain,
  };
}

export function findHttpRequests(ev: Evaluator): { requests: RequestFact[]; unresolved: UnresolvedRequest[] } {
  const { origins } = ev;
  const senders = [...platformSenders(ev), ...clientSenders(ev), ...shapeSenders(ev)];
  const read = new Set<Node>();
  const outcomes: Outcome[] = [];
  for (const sender of senders) {
    if (read.has(sender.site)) continue;
    const lifted = lift(ev, sender.site, (sites) => attempt(ev, sender, sites));
    if (!lifted) continue;
    const found = outcomesOf(sender, lifted, []).filter((outcome) => !origins.isLibrary(outcome.anchor));
    for (const outcome of found) {
      outcomes.push(outcome);
      // A call of a wrapper looks like a request too, but the wrapper's own reading knows more.
      if (outcome.whole) for (const site of outcome.chain) read.add(site);
    }
  }
  const callers = new Set(
    outcomes.flatMap((outcome) =>
      outcome.whole ? outcome.chain.slice(1).filter((site) => site !== outcome.chain[0]) : [],
    ),
  );
  const ours = outcomes.filter(({ chain, draft }) => draft.certain || !callers.has(chain[0]!));
  const whole = ours.filter(
    ({ whole, draft, sender }) =>
      whole && (draft.address.fixed > 0 || draft.address.origin || (sender.protocol === 'websocket' && draft.certain)),
  );
  const settled = new Set(whole.map((outcome) => outcome.chain.at(-1)));
  const unresolved = ours
    .filter(
      (outcome) =>
        !outcome.whole &&
        outcome.draft.certain &&
        !settled.has(outcome.chain.at(-1)) &&
        !read.has(outcome.chain.at(-1)!),
    )
    .map((outcome): UnresolvedRequest => {
      const { method, address } = outcome.draft;
      const known = address.fixed ? address.path.replace(/\/\{\w+\}$/, '') : '';
      return {
        site: outcome.chain.at(-1)!,
        sentAt: outcome.chain[0]!,
        cause: causeOf(outcome),
        partial: `${method ?? '?'} ${known}/{?}`,
      };
    });
  const requests = withoutVaguer(whole).filter(({ draft }) => !STATIC_FILE.test(draft.address.path));
  return { requests: requests.map((outcome) => factOf(ev, outcome)), unresolved };
}
