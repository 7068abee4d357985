// The app's limits, sizes and timings: the numbers whose use says what they mean.
import { uniqueBy } from '../../spec/grouping.ts';
import type { Reading, Site } from '../reading.ts';
import type { RequestsWithin } from '../requests-within.ts';
import { comparedMeaning } from './compared.ts';
import type { Meaning } from './meaning.ts';
import { namedMeaning, queryMeanings } from './named.ts';
import { numberUses } from './numbers.ts';
import { isInWidget } from './subjects.ts';
import { timedMeaning } from './timed.ts';
import { displayOf } from './units.ts';
import { hasSubject } from './words.ts';

export interface ConstantFact extends Meaning {
  readonly value: number;
  readonly display?: string;
  /** Where the number is written. */
  readonly source: Site;
}

function isUnderstood({ what, whose }: Meaning): boolean {
  return hasSubject(`${what} ${whose}`);
}

export function findConstants(reading: Reading, within: RequestsWithin): ConstantFact[] {
  const { ev } = reading;
  if (ev.origins.librariesOnly) return [];
  const around = { reading, within };
  const facts: ConstantFact[] = [];
  for (const uses of numberUses(ev)) {
    const found = uses.flatMap((use) => {
      const meaning = timedMeaning(around, use) ?? comparedMeaning(around, use) ?? namedMeaning(around, use);
      return meaning && isUnderstood(meaning) ? { ...meaning, value: use.value, source: use.source } : [];
    });
    for (const fact of found) {
      const all = found.filter((other) => other.source === fact.source);
      // The wait before the first poll is the interval too.
      const same = all.some(({ kind }) => kind === 'interval') ? all.filter(({ kind }) => kind !== 'delay') : all;
      // A number that is passed from name to name is one constant, best told by its requests, or else by its first name.
      const tied = uniqueBy(
        same.filter((other) => other.requests?.length),
        (other) => other.site,
      );
      if (!(tied.length ? tied : same.slice(0, 1)).includes(fact)) continue;
      const unit = same.find((other) => other.unit)?.unit;
      facts.push({ ...fact, display: unit && displayOf(fact.value, unit) });
    }
  }
  for (const [value, meaning] of queryMeanings(around)) {
    if (isUnderstood(meaning)) facts.push({ ...meaning, value, source: meaning.site });
  }
  return facts.filter(
    ({ site, value }) => ev.origins.of(site) === 'app' && value < 2 ** 53 - 1 && !isInWidget(ev, site),
  );
}
