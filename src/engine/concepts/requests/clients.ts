// A client that no model names, told by its being made with a base URL as clients are.

import type { Evaluator } from '../../evaluate/evaluator.ts';
import { keysOf } from '../../evaluate/objects.ts';
import { BASE_OPTIONS } from '../../models/functions.ts';
import { either, preferring } from '../../values/choice.ts';
import { isNullish, UNDEFINED, type Lazy, type Value } from '../../values/value.ts';
import { additionsTo } from './additions.ts';
import { optionOf, orUndefined } from './given.ts';
import { clientStateOf } from './modelled-clients.ts';

export interface Client {
  readonly base: Value;
  readonly headers: readonly Lazy[];
}

export function clientOf(ev: Evaluator, value: Value): Client | undefined {
  const modelled = clientStateOf(ev, value);
  if (modelled) return modelled.isSent ? undefined : modelled;
  if (value.kind === 'read')
    return value.name === 'default' || value.name === 'raw' ? clientOf(ev, value.of) : undefined;
  if (value.kind !== 'application' || value.callee.kind !== 'read') return undefined;
  if (value.callee.name !== 'create' && value.callee.name !== 'extend') return undefined;
  const parent = clientOf(ev, value.callee.of);
  const options = value.args.items[0]?.() ?? UNDEFINED;
  if (!parent && !keysOf(ev, options).some((key) => BASE_OPTIONS.includes(key.name))) return undefined;
  const added = additionsTo(ev, value);
  const own = orUndefined(optionOf(ev, options, BASE_OPTIONS), parent?.base ?? UNDEFINED);
  return {
    base: preferring(either([own, ...added.bases.map((base) => base())]), (base) => !isNullish(base)),
    headers: [...(parent?.headers ?? []), () => added.headers, () => optionOf(ev, options, ['headers'])],
  };
}
