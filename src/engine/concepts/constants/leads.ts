// How each timer, and each number that says what sort it is, ended.
import { Evaluator } from '../../evaluate/evaluator.ts';
import { namedInApp } from '../../flow/app-code.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import type { Node } from '../../syntax/kinds.ts';
import { argument, callOf } from '../../syntax/shapes.ts';
import type { Meaning, Surroundings } from './meaning.ts';

export const ON_SCREEN = 'a wait that only paces the screen';

const NO_SUBJECT: Doubt = {
  cause: 'not-understood',
  reason: 'These are limits or timings, but the code does not show what they govern.',
  remedy: 'Read the code at these places. A source map would give their names.',
};

const TIME_AT_RUN_TIME: Doubt = {
  cause: 'runtime-input',
  reason: 'These requests are repeated at an interval that is known only at run time.',
  remedy: 'Look for the interval in the settings that the server sends. A HAR recording would show it.',
};

export function settleMeaning({ ledger }: Evaluator, { site, kind, unit }: Meaning, hasSubject: boolean): void {
  if (hasSubject) ledger.found('constants', site);
  else if (unit || kind !== 'limit') ledger.gap('constants', site, NO_SUBJECT);
  else ledger.dismiss('constants', site, 'a bound that governs nothing named');
}

/** The timers that no fixed time was seen to reach. */
export function settleTimers({ reading: { ev }, within }: Surroundings, timed: ReadonlySet<Node>): void {
  const { tree, ledger } = ev;
  for (const name of namedInApp(ev, ['setTimeout', 'setInterval'])) {
    const call = callOf(tree, name);
    if (!call || ledger.verdictOn('constants', call)) continue;
    const isOpen = tree.text(name) === 'setInterval' && !timed.has(call);
    if (isOpen && within(argument(tree, call, 0)).length) ledger.gap('constants', call, TIME_AT_RUN_TIME);
    else ledger.dismiss('constants', call, timed.has(call) ? ON_SCREEN : 'a wait with no fixed time');
  }
}
