// What a name, or a set of values, says about the kind of a state.
import { tabled } from '../../evaluate/evaluator.ts';
import {
  COMMANDS,
  ENUMERATION_NAMES,
  EVERYDAY_VALUES,
  FOREIGN_VALUES,
  INTERFACE_NAMES,
  LIBRARY_MACHINES,
  LIFECYCLE_NAMES,
  LIFECYCLE_VALUES,
  OPPOSITES,
} from '../../models/state-words.ts';
import type { StateSet } from '../../spec/types.ts';
import { singular, wordsOf } from '../entities/names.ts';

const MAY_TELL = new RegExp(
  [...LIFECYCLE_NAMES, ...ENUMERATION_NAMES].map((word) => word.replace(/y$/, '')).join('|'),
  'i',
);
const IS_LIVELY = new RegExp(`(?:^|[ _-])(?:${[...LIFECYCLE_VALUES].join('|')})(?:[ _-][^ _-]+)?$`, 'i');
const LEADING =
  /^(?:(?:current|selected|active|new|old|initial|default|next|prev|previous|get|set|all|valid|supported|available|effective|computed) )+/;
const TRAILING = / (?:options?|items?|list|values?|enum|map|labels?|filter|select|schema)$/;

/** `selectedPaymentStatuses` gives "payment status". */
export const phraseOf = tabled((_, name: string): string =>
  singular(wordsOf(name).join(' ').replace(LEADING, '').replace(TRAILING, '').split(' ')),
);

export const roleOfName = tabled((ev, name: string): StateSet['kind'] | undefined => {
  if (name.length < 4 || name.length > 40 || /^(?:data-|aria-|\$)/.test(name)) return undefined;
  if (!MAY_TELL.test(name)) return undefined;
  const words = phraseOf(ev, name).split(' ');
  if (/^(?:is|has|no|on|show|handle|can)$/.test(words[0]!)) return undefined;
  if (LIFECYCLE_NAMES.has(words.at(-1)!)) return 'lifecycle';
  return ENUMERATION_NAMES.has(words.at(-1)!) ? 'enumeration' : undefined;
});

export function isInterfaceName(phrase: string): boolean {
  return phrase.split(' ').some((word) => INTERFACE_NAMES.has(word));
}

/** How many of the values name a moment in something's life. */
export function lifecycleCount(values: readonly string[]): number {
  return values.filter((value) => IS_LIVELY.test(value.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))).length;
}

export function areForeign(values: readonly string[]): boolean {
  const foreign = values.filter((value) => FOREIGN_VALUES.has(value.toLowerCase())).length;
  const isTone = (value: string): boolean =>
    /^(?:info|success|warning|error|danger|default|neutral|positive|negative)$/i.test(value);
  // A reducer's actions are commands, and the names of classes are no values.
  const commands = values.filter((value) => COMMANDS.has(wordsOf(value)[0] ?? '') || /[a-z]Error$/.test(value)).length;
  return (
    LIBRARY_MACHINES.some((marks) => marks.every((mark) => values.includes(mark))) ||
    commands * 2 > values.length ||
    foreign * 4 >= values.length ||
    (values.every(isTone) && values.some((value) => /^(?:info|warning)$/i.test(value)))
  );
}

/** "active" and "inactive" are a whole set, where any other two words may be two of many. */
export function areOpposites(values: readonly string[]): boolean {
  const [one = '', other = ''] = values.map((value) => value.toLowerCase()).sort((a, b) => a.length - b.length);
  return values.length === 2 && (other.endsWith(one) || OPPOSITES.has(`${one}/${other}`));
}

/** Words that most lifecycles have, so that sharing them says little. */
export function isEveryday(value: string): boolean {
  return EVERYDAY_VALUES.has(value.toLowerCase());
}
