// The app's limits, sizes and timings: the numbers whose use says what they mean.
import { groupBy, uniqueBy } from '../../spec/grouping.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { RequestsWithin } from '../requests/within.ts';
import { comparedMeaning } from './compared.ts';
import { declaredMeaning } from './declared.ts';
import { queryMeanings } from './in-queries.ts';
import { settleMeaning, settleTimers } from './leads.ts';
import type { Meaning } from './meaning.ts';
import { namedMeaning } from './named.ts';
import { numberUses } from './numbers.ts';
import { isInWidget } from './owners.ts';
import { timedMeaning } from './timed.ts';
import { displayOf } from './units.ts';
import { hasSubject } from './words.ts';

export interface ConstantFact extends Meaning {
  readonly value: number;
  readonly display?: string;
  /** Where the number is written. */
  readonly source: Site;
}

function isUnderstood({ what, whose, isNamed }: Meaning): boolean {
  return isNamed ?? hasSubject(`${what} ${whose}`);
}

/** A number that is passed from name to name is one constant, best told by its requests, or else by its first name. */
function bestOf(all: readonly ConstantFact[]): ConstantFact[] {
  // The wait before the first poll is the interval too.
  const same = all.some(({ kind }) => kind === 'interval') ? all.filter(({ kind }) => kind !== 'delay') : all;
  const tied = same.filter(({ requests }) => requests?.length);
  const best = tied.length ? uniqueBy(tied, ({ site }) => site) : same.slice(0, 1);

  const unit = same.find((fact) => fact.unit)?.unit;
  return best.map((fact) => ({ ...fact, display: unit && displayOf(fact.value, unit) }));
}

export function findConstants(reading: Reading, within: RequestsWithin): ConstantFact[] {
  const { ev } = reading;
  if (ev.origins.librariesOnly) return [];
  const around = { reading, within };
  const facts: ConstantFact[] = [];
  const isOwn = (site: Node, value: number): boolean =>
    ev.origins.of(site) === 'app' && value < Number.MAX_SAFE_INTEGER && !isInWidget(ev, site);
  const timed = new Set<Node>();
  const keep = (all: readonly ConstantFact[]): void => {
    const own = all.filter(({ site, value }) => isOwn(site, value));
    const found = own.filter(isUnderstood);
    for (const fact of found.length ? found : own) settleMeaning(ev, fact, found.length > 0);
    facts.push(...[...groupBy(found, ({ source }) => source).values()].flatMap(bestOf));
  };
  for (const uses of numberUses(ev)) {
    const all: ConstantFact[] = [];
    for (const use of uses) {
      if (ev.tree.kind(ev.tree.parent(use.node)) === Kind.Call) timed.add(ev.tree.parent(use.node));
      const meaning = timedMeaning(around, use) ?? comparedMeaning(around, use) ?? namedMeaning(around, use);
      if (meaning) all.push({ ...meaning, value: use.value, source: use.source });
    }
    for (const use of all.some(isUnderstood) ? [] : uses) {
      const meaning = declaredMeaning(around, use);
      if (meaning) all.push({ ...meaning, value: use.value, source: use.source });
    }
    if (all.length) keep(all);
  }
  for (const [value, meaning] of queryMeanings(around)) keep([{ ...meaning, value, source: meaning.site }]);
  settleTimers(around, timed);
  return facts;
}
