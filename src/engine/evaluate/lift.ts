import type { Doubt } from '../ledger/ledger.ts';
import type { Node } from '../syntax/kinds.ts';
import { methodName } from '../syntax/shapes.ts';
import { LIMITS } from '../values/limits.ts';
import type { Frame, Parameter } from '../values/value.ts';
import { type Caller, callersOf, cutSearches } from './callers.ts';
import { type Assumptions, type Evaluator, NO_ASSUMPTIONS, tabled } from './evaluator.ts';

/** What a question gave under some assumptions. */
export interface Attempt<Result> {
  readonly result: Result;
  /** Parameters without which the result means little. Their callers are followed as far as the limits allow. */
  readonly needs: readonly Parameter[];
  /** Parameters that would add detail. Their callers are followed while a budget for the whole app lasts. */
  readonly wants: readonly Parameter[];
}

/** A question's result at one depth, and its results for each caller above. */
export interface Lifted<Result> {
  /** The call that was assumed last, or the question's own site. */
  readonly site: Node;
  readonly result: Result;
  readonly inferred: boolean;
  readonly callers: readonly Lifted<Result>[];
  /** It has callers, and none of them can reach the site. */
  readonly unreachable: boolean;
}

interface Pending<Result> {
  readonly lifted: Lifted<Result> & { callers: Lifted<Result>[]; unreachable: boolean };
  readonly attempt: Attempt<Result>;
  readonly sites: readonly Node[];
  readonly assumptions: Assumptions;
  /** Levels climbed for detail alone. */
  readonly wanted: number;
}

const CALLERS_CUT: Doubt = {
  cause: 'budget',
  reason: 'The search for the code that makes this request reached its limit, so further calls may go through it.',
  remedy: 'Read the code at this place, or add a HAR recording.',
};
const DETAIL_CUT: Doubt = {
  cause: 'budget',
  reason: 'A limit ended the reading of what callers give this request, so its body or query may have further fields.',
  remedy: CALLERS_CUT.remedy,
};

const detailBudget = tabled((ev, _: undefined): { stepsLeft: number } => ({
  stepsLeft: LIMITS.detailStepsInAll + ev.tree.count / LIMITS.nodesPerDetailStep,
}));

function assume(ev: Evaluator, assumptions: Assumptions, caller: Caller): Assumptions | undefined {
  const next = new Map<Node, Frame>(assumptions);
  const { fn } = caller.frames[0]!;
  for (const frame of caller.frames) {
    const earlier = assumptions.get(frame.fn);
    // The function was made by another call of its factory than the one assumed.
    if (earlier && earlier.site !== frame.site && ev.tree.contains(frame.fn, fn)) return undefined;
    if (!next.has(frame.fn)) next.set(frame.fn, frame);
  }
  return next;
}

/** Inner functions first: the way to one says which call of the function around it made it. */
function functionsOf(ev: Evaluator, parameters: readonly Parameter[], assumptions: Assumptions): Node[] {
  return [...new Set(parameters.map((parameter) => parameter.fn))]
    .filter((fn) => !assumptions.has(fn))
    .sort((a, b) => ev.tree.size(a) - ev.tree.size(b));
}

/**
 * Asks a question at a site, then again for each caller of the function whose parameter the answer waits for.
 * All that one caller passes is assumed at once, so a method and a URL stay paired.
 * `level` counts the callers followed for detail alone. `ask` gives undefined for a way of calling that cannot reach the site.
 */
export function lift<Result>(
  ev: Evaluator,
  site: Node,
  ask: (sites: readonly Node[], level: number) => Attempt<Result> | undefined,
): Lifted<Result> | undefined {
  const needy: Pending<Result>[] = [];
  const others: Pending<Result>[] = [];
  const detail = detailBudget(ev, undefined);
  const isOfApp = !ev.origins.isLibrary(site);
  let budget: number = isOfApp ? LIMITS.lifts : LIMITS.libraryLifts;
  const report = (at: Node, doubt: Doubt): void => {
    if (!ev.origins.isLibrary(at)) ev.ledger.gapInPart('calls', at, doubt);
  };
  let libraryBudget: number = LIMITS.libraryLiftSteps;

  function visit(
    sites: readonly Node[],
    assumptions: Assumptions,
    inferred: boolean,
    wanted: number,
  ): Lifted<Result> | undefined {
    budget--;
    const inLibrary = ev.origins.isLibrary(sites.at(-1)!);
    if (inLibrary && libraryBudget <= 0) return undefined;
    const before = ev.steps;
    const attempt = ev.assuming(assumptions, () => ask(sites, wanted), LIMITS.attemptSteps);
    if (inLibrary) libraryBudget -= ev.steps - before;
    if (!attempt) return undefined;
    const lifted = { site: sites.at(-1)!, result: attempt.result, inferred, callers: [], unreachable: false };
    const queue = attempt.needs.length ? needy : others;
    if (sites.length <= LIMITS.liftDepth) queue.push({ lifted, attempt, sites, assumptions, wanted });
    else if (attempt.needs.length) report(lifted.site, CALLERS_CUT);
    return lifted;
  }

  function climb({ lifted, attempt, sites, assumptions, wanted }: Pending<Result>): void {
    const needed = functionsOf(ev, attempt.needs, assumptions);
    const isAffordable = detail.stepsLeft > 0;
    const wishes = isOfApp ? functionsOf(ev, attempt.wants, assumptions) : [];
    if (wishes.length && !isAffordable) report(lifted.site, DETAIL_CUT);
    const welcome = isAffordable ? wishes : [];
    for (const fn of [...needed, ...welcome]) {
      const callers = callersOf(ev, fn).filter(
        (caller) => !sites.includes(caller.site) && !ev.tree.contains(fn, caller.site),
      );
      if (needed.includes(fn) && cutSearches(ev, undefined).has(fn)) report(lifted.site, CALLERS_CUT);
      if (!needed.includes(fn) && callers.length > LIMITS.detailCallers) report(lifted.site, DETAIL_CUT);
      if (!callers.length) continue;
      const before = ev.steps;
      for (const caller of needed.includes(fn) ? callers : callers.slice(0, LIMITS.detailCallers)) {
        const next = assume(ev, assumptions, caller);
        // Passing `arguments` on is the compiler's doing, and is no level of the app.
        const isLevel = !needed.includes(fn) && methodName(ev.tree, caller.site) !== 'apply';
        const above =
          next && visit([...sites, caller.site], next, lifted.inferred || caller.inferred, wanted + Number(isLevel));
        if (above) lifted.callers.push(above);
      }
      if (!needed.includes(fn)) detail.stepsLeft -= ev.steps - before;
      lifted.unreachable = !lifted.callers.length;
      return;
    }
  }

  const root = visit([site], NO_ASSUMPTIONS, false, 0);
  // Level by level and needs first, so that a budget that runs out costs only detail.
  for (let [first, second] = [0, 0]; first < needy.length || second < others.length;) {
    if (budget <= 0) {
      report(site, first < needy.length ? CALLERS_CUT : DETAIL_CUT);
      break;
    }
    climb(first < needy.length ? needy[first++]! : others[second++]!);
  }
  return root;
}

/** All that a question gave, at every level. */
export function resultsOf<Item>(lifted: Lifted<readonly Item[]> | undefined): Item[] {
  return lifted ? [...lifted.result, ...lifted.callers.flatMap(resultsOf)] : [];
}
