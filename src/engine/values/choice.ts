import { LIMITS } from './limits.ts';
import { keyOf } from './terms.ts';
import { type Condition, isNullish, isOpaque, type Option, stringOf, UNDEFINED, unknown, type Value } from './value.ts';

const ALWAYS: readonly Condition[] = [];

export function optionsOf(value: Value): readonly Option[] {
  return value.kind === 'choice' ? value.options : [{ value, when: ALWAYS }];
}

/** Everything that a value can be. */
export function alternativesOf(value: Value): Value[] {
  return optionsOf(value).map((option) => option.value);
}

/** Both sets of conditions at once, or undefined when they contradict each other. */
export function together(a: readonly Condition[], b: readonly Condition[]): readonly Condition[] | undefined {
  if (!a.length || !b.length) return a.length ? a : b;
  const both = [...a];
  for (const condition of b) {
    const twin = a.find((other) => other.key === condition.key);
    if (!twin) both.push(condition);
    else if (twin.branch !== condition.branch) return undefined;
  }
  return both;
}

/** What holds when a single yes-or-no condition does not. Of several, nothing can be said. */
export function negationOf(when: readonly Condition[]): readonly Condition[] {
  const [only] = when;
  return when.length === 1 && typeof only?.branch === 'boolean' ? [{ ...only, branch: !only.branch }] : ALWAYS;
}

function shared(a: readonly Condition[], b: readonly Condition[]): readonly Condition[] {
  return a.filter((one) => b.some((other) => other.key === one.key && other.branch === one.branch));
}

const isWritten = ({ kind }: Value): boolean => kind === 'literal' || kind === 'text';

/** A choice with nested choices opened and equal values joined. One unknown value stands for those past the limit. */
export function choose(options: readonly Option[]): Value {
  if (options.length === 1 && !options[0]!.when.length) return options[0]!.value;
  const distinct = new Map<string, Option>();
  let others = 0;
  let cutAt: Value | undefined;
  for (const outer of options) {
    for (const inner of optionsOf(outer.value)) {
      const when = together(outer.when, inner.when);
      if (!when) continue;
      const key = keyOf(inner.value);
      const twin = distinct.get(key);
      if (twin) distinct.set(key, { value: twin.value, when: shared(twin.when, when) });
      else if (distinct.size < LIMITS.listed && (isWritten(inner.value) || ++others <= LIMITS.options)) {
        distinct.set(key, { value: inner.value, when });
      } else cutAt ??= inner.value;
    }
  }
  if (cutAt) distinct.set('…', { value: unknown(cutAt.node, 'budget'), when: ALWAYS });
  const kept = [...distinct.values()];
  return kept.length > 1 ? { kind: 'choice', options: kept, node: 0 } : (kept[0]?.value ?? UNDEFINED);
}

export function either(values: readonly Value[]): Value {
  return choose(values.map((value) => ({ value, when: ALWAYS })));
}

export function mapChoice(value: Value, change: (alternative: Value) => Value): Value {
  if (value.kind !== 'choice') return change(value);
  let isChanged = false;
  const options = value.options.map((option): Option => {
    const changed = change(option.value);
    isChanged ||= changed !== option.value;
    return { value: changed, when: option.when };
  });
  return isChanged ? choose(options) : value;
}

/** Leaves out the alternatives that fail a test, unless none would remain. */
export function preferring(value: Value, keep: (alternative: Value) => boolean): Value {
  if (value.kind !== 'choice') return value;
  const kept = value.options.filter((option) => keep(option.value));
  return kept.length && kept.length < value.options.length ? choose(kept) : value;
}

/** A value, with `fallback` wherever it is or may be undefined. */
export function orElse(value: Value, fallback: () => Value): Value {
  let other: Value | undefined;
  return mapChoice(value, (alternative) => {
    if (alternative.kind === 'literal' && alternative.value === undefined) return (other ??= fallback());
    if (!isOpaque(alternative)) return alternative;
    other ??= fallback();
    return isNullish(other) ? alternative : either([alternative, other]);
  });
}

/** What stored state can be, given its first value: a blank, a flag or a count says nothing of later ones. */
export function loosen(value: Value, node: number): Value {
  return mapChoice(value, (alternative) => {
    if (alternative.kind === 'object') return { ...alternative, loose: true };
    if (alternative.kind === 'list') return { ...alternative, rest: alternative.rest ?? unknown(node) };
    const telling = alternative.kind !== 'literal' || (typeof alternative.value === 'string' && alternative.value);
    return telling ? alternative : unknown(node);
  });
}

/** What a variable or a field can hold, given all that is stored in it. `null` and `''` only stand for "not yet". */
export function joinStored(values: readonly Value[], node: number): Value {
  return loosen(
    preferring(either(values), (value) => !isNullish(value) && stringOf(value) !== ''),
    node,
  );
}

/** Whether a value is truthy, when that does not depend on the run. */
export function truthOf(value: Value): boolean | undefined {
  if (value.kind === 'literal') return Boolean(value.value);
  if (value.kind === 'text')
    return value.parts.some((part) => part.kind === 'literal' && part.value !== '') || undefined;
  if (value.kind === 'cell' || isOpaque(value)) return undefined;
  if (value.kind !== 'choice') return true;
  const first = truthOf(value.options[0]!.value);
  return value.options.every((option) => truthOf(option.value) === first) ? first : undefined;
}
