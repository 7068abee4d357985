// Whether a set of values is a lifecycle, an enumeration, or nothing that a rewrite must keep.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { PLUMBING_NAMES } from '../../models/data-words.ts';
import type { StateSet } from '../../spec/types.ts';

import type { Thing } from '../entities/things.ts';
import {
  areForeign,
  areOpposites,
  isEveryday,
  isInterfaceName,
  lifecycleCount,
  phraseOf,
  roleOfName,
} from './state-names.ts';
import type { Part } from './value-sets.ts';

export interface Naming {
  readonly thing: Thing | undefined;
  /** The field or key, as the code spells it. '' when none survived. */
  readonly name: string;
  /** What it is a field of. */
  readonly noun: string;
  readonly isField: boolean;
}

interface Signs {
  readonly parts: readonly Part[];
  readonly values: readonly string[];
  /** The ways in which the code speaks of the values. */
  readonly hows: ReadonlySet<string>;
  /** Whether one place writes out nearly all the values: an enum, a schema or a list of options. */
  readonly isWritten: boolean;
  /** Whether some list, table or declaration holds nearly all the values. Tests alone may show only a few. */
  readonly isListed: boolean;
  /** How many of the values the code tests for. */
  readonly tested: number;
}

function signsOf(parts: readonly Part[], values: readonly string[]): Signs {
  const mentions = parts.flatMap((part) => part.mentions);
  const writes = ({ declaration, mentions: own }: Part): boolean =>
    declaration ? declaration.form !== 'list' : own.some(({ how }) => how === 'declared');
  return {
    parts,
    values,
    hows: new Set([...parts.flatMap((part) => part.declaration?.form ?? []), ...mentions.map(({ how }) => how)]),
    isWritten: parts.some((part) => writes(part) && part.values.length >= values.length * 0.7),
    isListed: parts.some((part) => (part.isLoose || writes(part)) && part.values.length >= values.length * 0.7),
    tested: new Set(mentions.filter(({ how }) => how === 'tested').map(({ text }) => text)).size,
  };
}

function isLifecycle(
  { values, hows, isWritten, tested }: Signs,
  { thing, noun }: Naming,
  phrase: string,
  hasRole: boolean,
): boolean {
  const lively = lifecycleCount(values);
  const isLively = lively >= 2 && lively * 2 >= values.length;
  const several = values.length > 2;
  const isUsed =
    tested > 0 ||
    isWritten ||
    (several && isLively && (hows.has('listed') || hows.has('initial') || (hasRole && hows.has('list'))));
  if (!isUsed) return false;
  if (!hasRole)
    return (
      !thing &&
      (!hows.has('options') || hows.has('set')) &&
      several &&
      lively * 5 >= values.length * 3 &&
      tested > 1 &&
      !values.every(isEveryday)
    );
  if (thing) return lively > 0 && !values.every((value) => /^(?:ok|success|succeeded)$/.test(value));
  const isNamed = noun !== '' || phrase.includes(' ');
  // Every request is loading, then a success or an error.
  if (values.every(isEveryday)) return isNamed && several && !values.includes('loading');
  const isSequence = /(?:step|stage|phase)$/.test(phrase) && tested > 1;
  return isNamed ? (several ? lively > 0 || isSequence : isLively && tested > 1) : several && (isLively || isSequence);
}

/** With no telling name, the app must both write the values out and tell them apart. */
function isOwnEnumeration({ parts, values, tested }: Signs): boolean {
  const whole = parts.filter((part) => part.values.length === values.length);
  const written = whole.find((part) => part.declaration)?.declaration;
  const isChosen = whole.some((part) => part.mentions.some(({ how }) => how === 'initial'));
  const isEnum = written?.form === 'enum' && values.every((value) => /^[A-Z][A-Z_\d]+$/.test(value));
  return written !== undefined && values.length > 2 && tested > 2 && (isEnum || isChosen);
}

const isOfReply = ({ place }: Part): boolean => place?.root.self.kind === 'reply';

function isEnumeration(signs: Signs, { thing, noun }: Naming, phrase: string, hasRole: boolean): boolean {
  const { values, hows, isWritten, tested, parts } = signs;
  if (!hasRole) return thing ? isWritten && tested > 1 && values.length > 2 : isOwnEnumeration(signs);
  const isDeclared = isWritten && (tested > 0 || !hows.has('enum'));
  // Anything at all has a type, a kind or a source: a node of a syntax tree, a message, a reducer's action.
  const isVague = /(?:^| )(?:type|kind|source|format|reason|method|unit|access|client|state|status)$/.test(phrase);
  // The thing must account for the values, or they are of something that it was mistaken for.
  const own = parts.filter((part) => part.thing === thing && !part.isLoose);
  const isAccountedFor =
    own.some((part) => part.enumeration) ||
    !own.length ||
    new Set(own.flatMap((part) => part.values)).size * 5 >= values.length * 3;
  if (thing && isVague && !isAccountedFor) return false;
  if (thing) return isDeclared || tested >= (isVague && !phrase.includes(' ') && !parts.some(isOfReply) ? 3 : 2);
  if (phrase.includes(' ')) {
    if (/(?:step|state|status)$/.test(phrase) && values.length < 3) return false;
    const isList = hows.has('list') && values.length > 2 && !isVague;
    const isMostlyTested = tested * 2 >= values.length;
    return (
      isDeclared ||
      isList ||
      (isMostlyTested && tested > (isVague ? 4 : 2)) ||
      (!isVague && tested > 1 && parts.length > 2)
    );
  }
  if (noun) return (isDeclared && (!isVague || tested > 0)) || (!isVague && tested > 2);
  return (
    isOwnEnumeration(signs) ||
    (hows.has('options') && hows.has('initial') && tested > 0) ||
    (phrase === 'mode' && tested > 3 && parts.length > 3)
  );
}

/** Past this many, words that no list holds are the special cases of an open set. */
const MOST_UNLISTED = 10;

/** Whether the values are likely to be a few of many, another thing's, or used by nothing. */
function isSketchy({ parts, values, hows, isListed, tested }: Signs, { thing }: Naming, phrase: string): boolean {
  if (!thing && !tested && hows.has('declared') && !hows.has('options')) return true;
  const isVague = /^(?:type|kind|source|reason|access|format)$/.test(phrase);
  if (thing && isVague && parts.filter((part) => part.thing === thing).length * 5 <= parts.length) return true;
  if (isListed) return false;
  // Some members of an enum that is too large to be a set.
  if (parts.some((part) => part.enumeration)) return !hows.has('enum') && lifecycleCount(values) < 2;
  // The progress of one button: idle, then saving, then done.
  if (!thing && !parts.some(isOfReply)) {
    const isLocal = parts.length < 3 && hows.has('set') && values.includes('idle');
    if (values.length === 3 && (isLocal || values.includes('success'))) return true;
  }
  if (isVague || (values.length > MOST_UNLISTED && lifecycleCount(values) < 2)) return true;
  return values.length === 2 && !areOpposites(values) && parts.length < 6;
}

export function kindOf(
  ev: Evaluator,
  parts: readonly Part[],
  values: readonly string[],
  naming: Naming,
): StateSet['kind'] | undefined {
  const { thing, name, noun } = naming;
  const phrase = phraseOf(ev, name);
  const role = roleOfName(ev, name);
  if (areForeign(values) || isInterfaceName(role && !thing ? `${noun} ${phrase}` : phrase)) return undefined;
  const isApps = parts.some(({ unit }) => ev.origins.of(ev.origins.units.root(unit)) === 'app');
  if (!thing && (!isApps || PLUMBING_NAMES.has(noun.split(' ').at(-1)!))) return undefined;
  const signs = signsOf(parts, values);
  if (isSketchy(signs, naming, phrase)) return undefined;
  if (role !== 'enumeration' && isLifecycle(signs, naming, phrase, role !== undefined)) return 'lifecycle';
  return isEnumeration(signs, naming, phrase, role !== undefined) && !(role === 'lifecycle' && values.every(isEveryday))
    ? 'enumeration'
    : undefined;
}
