// What a name, or a set of values, says about the kind of a state.
import { tabled } from '../../evaluate/evaluator.ts';
import { isReadableName } from '../../link/modules.ts';
import { PLUMBING_NAMES } from '../../lexicon/data-words.ts';
import {
  COMMANDS,
  ENUMERATION_NAMES,
  EVERYDAY_VALUES,
  FOREIGN_VALUES,
  INTERFACE_NAMES,
  LIBRARY_MACHINES,
  LIFECYCLE_NAMES,
  LIFECYCLE_VALUES,
  OPEN_NAMES,
  OPPOSITES,
  TONES,
  WORKING_NAMES,
} from '../../lexicon/state-words.ts';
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

/** Whether a key can be the name of a field with few values. Methods, constants, ids and texts are not. */
export const isFieldName = tabled((ev, name: string): boolean => {
  if (roleOfName(ev, name)) return true;
  const words = phraseOf(ev, name).split(' ');
  return (
    /^[a-z][\w -]{3,30}$/.test(name) &&
    isReadableName(name) &&
    !/^(?:is|has|no|to|show|handle|can)$/.test(words[0]!) &&
    !OPEN_NAMES.has(words.at(-1)!)
  );
});

export function isPlumbingName(noun: string): boolean {
  return PLUMBING_NAMES.has(noun.split(' ').at(-1)!);
}

/** Such as "order status", for `order.status` and `orderStatus` alike. '' when the code does not say whose it is. */
export function subjectOf(noun: string, phrase: string): string {
  return phrase.includes(' ') ? phrase : noun && `${noun} ${phrase}`;
}

/** "child bridge status" and "bridge state" may be one set, where "order status" is another. */
export function areKin(subject: string, other: string): boolean {
  const owners = other.split(' ').slice(0, -1);
  return subject
    .split(' ')
    .slice(0, -1)
    .some((word) => owners.includes(word));
}

/** Anything at all has a type, a kind or a source: a node of a syntax tree, a message, a reducer's action. */
export function isVague(phrase: string): boolean {
  return /^(?:type|kind|source|format|reason|method|unit|access|state|status|step|op|role)$/.test(phrase);
}

export function isInterfaceName(phrase: string, isStored = false): boolean {
  return phrase.split(/s? /).some((word) => INTERFACE_NAMES.has(word) || (!isStored && WORKING_NAMES.has(word)));
}

/** How many of the values name a moment in something's life. */
export function lifecycleCount(values: readonly string[]): number {
  return values.filter((value) => IS_LIVELY.test(value.replace(/(?<=[a-z])(?=[A-Z])/g, ' '))).length;
}

/** The same for a field that is called a status, where any participle is one: "indexing", "churned". */
export function stageCount(values: readonly string[]): number {
  return values.filter((value) => /[a-z]{3}(?:ed|ing)$/i.test(value) || lifecycleCount([value])).length;
}

export function areForeign(values: readonly string[], phrase: string): boolean {
  const count = (words: ReadonlySet<string>): number => values.filter((value) => words.has(value.toLowerCase())).length;
  const isToned = count(TONES) * 3 >= values.length * 2 && values.some((value) => /^(?:info|warning)$/i.test(value));
  return (
    LIBRARY_MACHINES.some((marks) => marks.every((mark) => values.includes(mark))) ||
    count(FOREIGN_VALUES) * 4 >= values.length ||
    (isToned && !/(?:level|severity|status)$/.test(phrase)) ||
    values.every((value) => /^(?:second|minute|hour|day|week|month|quarter|year)s?$/i.test(value))
  );
}

/** A reducer's actions are commands, and the names of classes are no values. */
export function areCommands(values: readonly string[]): boolean {
  const commands = values.filter((value) => COMMANDS.has(wordsOf(value)[0] ?? '') || /[a-z]Error$/.test(value));
  return commands.length * 2 > values.length;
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
