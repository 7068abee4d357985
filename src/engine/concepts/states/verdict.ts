// Whether a set of values is a lifecycle, an enumeration, or nothing that a rewrite must keep.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { StateSet } from '../../spec/types.ts';
import { type Naming, valuesIn } from './naming.ts';
import type { Part } from './parts.ts';
import {
  areCommands,
  areForeign,
  areOpposites,
  isEveryday,
  isInterfaceName,
  isPlumbingName,
  isVague,
  lifecycleCount,
  phraseOf,
  roleOfName,
  stageCount,
} from './state-names.ts';

export interface Candidate extends Naming {
  readonly parts: readonly Part[];
  readonly values: readonly string[];
  /** How many other values are met under the same name, or beside most of these. */
  readonly rivals: number;
}

interface Signs extends Candidate {
  readonly phrase: string;
  readonly hasRole: boolean;
  /** The ways in which the code speaks of the values. */
  readonly hows: ReadonlySet<string>;
  /** Whether one place writes out nearly all the values: an enum, a schema or a list of options. */
  readonly isWritten: boolean;
  /** Whether some list, table or declaration holds nearly all the values. Tests alone may show only a few. */
  readonly isListed: boolean;
  /** Whether one place is tested for nearly all the values, as in a switch. */
  readonly isSwitched: boolean;
  /** Whether it is read from what the server sends. */
  readonly isServed: boolean;
  /** How many of the values the code tests for. */
  readonly tested: number;
  /** How many top-level statements speak of it. */
  readonly spread: number;
}

function signsOf(ev: Evaluator, candidate: Candidate): Signs {
  const { parts, values, name } = candidate;
  const mentions = parts.flatMap((part) => part.mentions).filter(({ text }) => values.includes(text));
  const whole = parts.filter((part) => part.values.filter((one) => values.includes(one)).length >= values.length * 0.7);
  const isWritten = whole.some(({ isClosed, declaration }) => isClosed || declaration?.form === 'options');
  return {
    ...candidate,
    phrase: phraseOf(ev, name),
    hasRole: roleOfName(ev, name) !== undefined,
    hows: new Set([...parts.flatMap((part) => part.declaration?.form ?? []), ...mentions.map(({ how }) => how)]),
    isWritten,
    isListed: isWritten || whole.some((part) => part.isLoose),
    isSwitched: whole.some((part) => part.mentions.some(({ how }) => how === 'tested')),
    isServed: parts.some(({ place }) => place?.root.self.kind === 'reply'),
    tested: new Set(mentions.filter(({ how }) => how === 'tested').map(({ text }) => text)).size,
    spread: new Set(parts.map((part) => part.unit)).size,
  };
}

function isLifecycle({
  values,
  hows,
  isWritten,
  isListed,
  tested,
  spread,
  thing,
  noun,
  phrase,
  hasRole,
}: Signs): boolean {
  const lively = hasRole ? stageCount(values) : lifecycleCount(values);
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
      (spread > 1 || hows.has('set')) &&
      !values.every(isEveryday)
    );
  if (thing) return lively > 0 && !values.every((value) => /^(?:ok|success|succeeded)$/.test(value));
  const isNamed = noun !== '' || phrase.includes(' ');
  // Every request is loading, then a success or an error.
  if (values.every(isEveryday)) return isNamed && several && !values.includes('loading');
  const isSequence = /(?:step|stage|phase)$/.test(phrase) && tested > 1;
  return isNamed
    ? several
      ? lively > 0 || isSequence
      : isLively && tested > 1
    : several && (isLively || isSequence) && (tested !== 1 || isListed);
}

/** With no telling name, the app must both write the values out and tell them apart. */
function isOwnEnumeration({ parts, values, tested }: Signs): boolean {
  const whole = parts.filter((part) => part.values.length === values.length);
  const written = whole.find((part) => part.declaration)?.declaration;
  const isChosen = whole.some((part) => part.mentions.some(({ how }) => how === 'initial'));
  const isEnum = written?.form === 'enum' && values.every((value) => /^[A-Z][A-Z_\d]+$/.test(value));
  return written !== undefined && values.length > 2 && tested > 2 && (isEnum || isChosen);
}

/** The thing must account for the values, or they are of something that it was mistaken for. */
function isAccountedFor({ parts, thing, values, phrase }: Signs): boolean {
  const own = parts.filter((part) => part.thing === thing);
  if (!isVague(phrase) || !own.length || own.some((part) => part.enumeration)) return true;
  return valuesIn(own).size * 5 >= values.length * 2;
}

function isEnumeration(signs: Signs): boolean {
  const { values, hows, isWritten, isListed, isSwitched, isServed, tested, spread, thing, noun, phrase } = signs;
  const isOffered = isWritten && hows.has('options');
  const isUsed = tested > 0 || hows.has('listed');
  const isSpecific = phrase.includes(' ');
  const several = values.length > 2;
  if (!phrase || (thing && !isAccountedFor(signs))) return !thing && isOwnEnumeration(signs);
  if (!signs.hasRole) {
    if (thing) return isWritten ? isOffered || isUsed : isListed && several && tested > 1;
    return isOwnEnumeration(signs) || (isSpecific && isWritten && tested > 1 && spread > 2);
  }
  if (!thing && !isSpecific && !noun)
    return isOwnEnumeration(signs) || (isWritten && tested > 0) || (several && isSwitched && tested > 3 && spread > 1);
  if (isWritten) return isOffered || isUsed;
  if (isListed) return (several || thing !== undefined) && (tested > 1 || (isSpecific && hows.has('list')));
  // Tests alone may pick out any few values of many.
  const owned = new Set(signs.parts.flatMap((part) => (part.noun === noun ? part.unit : []))).size;
  if (isVague(phrase)) return isSwitched && spread > 1 && tested > (owned < 2 ? 6 : thing || isServed ? 2 : 3);
  if (!signs.isField && spread < 2) return false;
  return several
    ? (isSwitched || spread > 3) && tested > 2
    : tested > 1 && spread > 2 && (thing !== undefined || noun !== '');
}

/** `hiddenTypes` and `allowedModes` list some values of a set. */
const SOME_OF_THEM = /^(?:\w+ed|hidden|plural|singular|target|other|extra) /;

/** Whether the name belongs to a list for one purpose, to a filter, or to a schema that the code never reads by. */
function isIncidental({ parts, values, phrase }: Signs): boolean {
  const named = parts.filter((part) => part.phrase === phrase);
  const isUnread = ({ isClosed, isLoose, declaration, enumeration }: Part): boolean =>
    !enumeration && (isClosed || (isLoose && declaration !== undefined));
  return (
    SOME_OF_THEM.test(phrase) ||
    (values.length < 3 && parts.some((part) => part.values.includes('all'))) ||
    (phrase !== '' && named.every(isUnread) && named.some((part) => part.isClosed))
  );
}

/** Past this many, words that no list holds are the special cases of an open set. */
const MOST_UNLISTED = 10;

/** Whether the values are likely to be a few of many, another thing's, or used by nothing. */
function isSketchy(signs: Signs): boolean {
  const { parts, values, hows, isWritten, isListed, isServed, tested, spread, thing, rivals } = signs;
  const lively = lifecycleCount(values);
  if (!thing && !tested && !hows.has('listed') && !hows.has('options') && (hows.has('declared') || hows.has('schema')))
    return true;
  const isBacked = isWritten || (isListed && signs.isSwitched && !isVague(signs.phrase));
  if (lively < 2 && !isBacked && rivals > 1 && rivals * 3 >= values.length) return true;
  if (!thing && isIncidental(signs)) return true;
  if (isListed) return false;
  // Some members of an enum that is too large to be a set.
  if (parts.some((part) => part.enumeration)) return lively < 2;
  // The progress of one button: idle, then saving, then done.
  if (!thing && !isServed) {
    const isLocal = parts.length < 3 && hows.has('set');
    if (isLocal && values.length < 5 && values.includes('idle')) return true;
    if (values.length === 3 && (values.includes('success') || (isLocal && values.includes('error')))) return true;
  }
  if (values.length > MOST_UNLISTED && lively < 2) return true;
  return values.length === 2 && !(areOpposites(values) && (thing || spread > 1)) && parts.length < 6;
}

/** Whether it is about looks, input devices or the code's own workings. A stored thing may well record an action. */
function isPlumbing(ev: Evaluator, { parts, values, thing, noun, phrase, isListed }: Signs): boolean {
  const isStored = thing !== undefined && isListed;
  if (areForeign(values, phrase) || (!isStored && areCommands(values))) return true;
  if (isInterfaceName(thing || phrase.includes(' ') ? phrase : `${noun} ${phrase}`, isStored)) return true;
  if (!thing && isPlumbingName(noun) && !phrase.includes(' ')) return true;
  return !thing && !parts.some(({ unit }) => ev.origins.of(ev.origins.units.root(unit)) === 'app');
}

export function kindOf(ev: Evaluator, candidate: Candidate): StateSet['kind'] | undefined {
  const signs = signsOf(ev, candidate);
  const role = roleOfName(ev, candidate.name);
  if (isPlumbing(ev, signs) || isSketchy(signs)) return undefined;
  if (role !== 'enumeration' && isLifecycle(signs)) return 'lifecycle';
  return isEnumeration(signs) && !(role === 'lifecycle' && signs.values.every(isEveryday)) ? 'enumeration' : undefined;
}
