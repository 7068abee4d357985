// What a sender is given: its arguments, and the options among them.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { argumentsAt } from '../../evaluate/frames.ts';
import { memberOf } from '../../evaluate/members.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { BASE_OPTIONS } from '../../models/functions.ts';
import { HTTP_METHODS, OPTION_KEYS, RARE_METHODS } from '../../models/http.ts';
import type { Node } from '../../syntax/kinds.ts';
import { alternativesOf, mapChoice } from '../../values/choice.ts';
import { wholeString } from '../../values/text.ts';
import { isNullish, literal, UNDEFINED, type Value } from '../../values/value.ts';
import type { Sent } from './request.ts';

export const GET = literal('GET');

/** A default that applies only where a value is surely absent. */
export function orUndefined(value: Value, fallback: Value): Value {
  return mapChoice(value, (one) => (one.kind === 'literal' && !one.value ? fallback : one));
}

/** An argument's value, with spreads opened. */
export function givenAt(ev: Evaluator, call: Node, index: number): Value {
  return memberOf(ev, argumentsAt(ev, call, undefined), String(index), call);
}

/** The first of some keys that an options object has. */
export function optionOf(ev: Evaluator, options: Value, keys: readonly string[]): Value {
  return mapChoice(options, (object) => {
    if (object.kind === 'literal' || object.kind === 'text' || object.kind === 'function') return UNDEFINED;
    let opaque: Value | undefined;
    for (const key of keys) {
      const value = memberOf(ev, object, key, object.node);
      const alternatives = alternativesOf(value).filter((one) => !isNullish(one));
      // A read of this very key from something opaque says nothing of whether the key is there.
      if (alternatives.some((one) => one.kind !== 'read' || one.name !== key)) return value;
      if (alternatives.length) opaque ??= value;
    }
    return opaque ?? UNDEFINED;
  });
}

export const isMethod = (value: Value): boolean =>
  HTTP_METHODS.has(wholeString(value)?.toUpperCase() ?? '') || RARE_METHODS.has(wholeString(value) ?? '');

/** The parts of a request that an options object gives. */
export function readOptions(ev: Evaluator, options: Value): Omit<Sent, 'certain'> {
  // Options that we cannot see into seldom change the base, or hold jQuery's `type`.
  const ownKeys = keysOf(ev, options).map((key) => key.name);
  const type = ownKeys.includes('type') ? optionOf(ev, options, ['type']) : UNDEFINED;
  return {
    url: optionOf(ev, options, OPTION_KEYS.url),
    method:
      !ownKeys.includes('method') && alternativesOf(type).some(isMethod) ? type : optionOf(ev, options, ['method']),
    base: optionOf(
      ev,
      options,
      ownKeys.filter((key) => key !== 'prefix' && BASE_OPTIONS.includes(key)),
    ),
    body: () => optionOf(ev, options, OPTION_KEYS.body),
    query: () => optionOf(ev, options, OPTION_KEYS.query),
    headers: () => optionOf(ev, options, ['headers']),
  };
}
