// Whether a set of values is a lifecycle, an enumeration, or nothing that a rewrite must keep.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { StateSet } from '../../spec/types.ts';
import type { Thing } from '../entities/things.ts';
import { areForeign, isEveryday, isInterfaceName, lifecycleCount, phraseOf, roleOfName } from './state-names.ts';
import type { Part } from './value-sets.ts';

export interface Naming {
  readonly thing: Thing | undefined;
  /** The field or key, as the code spells it. '' when none survived. */
  readonly name: string;
  /** What it is a field of. */
  readonly noun: string;
  readonly isField: boolean;
}

/** With no telling name, the app must both write the values out and tell them apart. */
function isOwnEnumeration(parts: readonly Part[], values: readonly string[], thing: Thing | undefined): boolean {
  const whole = parts.filter((part) => part.values.length === values.length);
  const written = whole.find((part) => part.declaration)?.declaration;
  const isChosen = whole.some((part) => part.mentions.some(({ how }) => how === 'initial'));
  const isEnum = written?.form === 'enum' && values.every((value) => /^[A-Z][A-Z_\d]+$/.test(value));
  return written !== undefined && values.length > 2 && (thing !== undefined || isEnum || isChosen);
}

export function kindOf(
  ev: Evaluator,
  parts: readonly Part[],
  values: readonly string[],
  { thing, name, noun }: Naming,
): StateSet['kind'] | undefined {
  const phrase = phraseOf(ev, name);
  const role = roleOfName(ev, name);
  if (areForeign(values) || isInterfaceName(role && !thing ? `${noun} ${phrase}` : phrase)) return undefined;
  const hows = new Set(parts.flatMap((part) => part.declaration?.form ?? part.mentions.map(({ how }) => how)));
  const isTested = hows.has('tested');
  const isListed = hows.has('options') || hows.has('declared');
  const several = values.length > 2;
  const lively = lifecycleCount(values);
  const isLively = lively >= 2 && lively * 5 >= values.length * 3;
  const isNamed = thing !== undefined || (role !== undefined && (noun !== '' || phrase.includes(' ')));
  // Every request is loading, then a success or an error.
  if (!thing && values.every(isEveryday) && !(isNamed && several && !values.includes('loading'))) return undefined;
  if (!isTested && !isListed) {
    const isLookedUp = hows.has('listed') && role && isNamed && (isLively || (thing && role === 'enumeration'));
    const isDeclared = (hows.has('enum') || (hows.has('list') && role)) && isLively && several;
    const isKept = hows.has('set') && hows.has('initial') && isLively && several;
    const isOffered =
      hows.has('list') && !hows.has('listed') && parts.length > 1 && role && phrase.includes(' ') && several;
    if (!(isLookedUp || isDeclared || isKept || isOffered)) return undefined;
  }
  if (role === 'lifecycle') {
    if (!isNamed && !several) return undefined;
    if (lively > 0 || (several && !phrase.endsWith('state'))) return 'lifecycle';
    return isNamed ? 'enumeration' : undefined;
  }
  if (role)
    return isNamed || (isTested && (isListed || hows.has('enum') || values.length > 3)) ? 'enumeration' : undefined;
  if (isLively && several) return 'lifecycle';
  return isTested && isOwnEnumeration(parts, values, thing) ? 'enumeration' : undefined;
}
