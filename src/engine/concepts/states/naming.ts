// The field that a set of values goes by, whose it is, and which of the values are its own.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { EntityFacts } from '../entities/entities.ts';
import { isDependent } from '../entities/names.ts';
import type { Thing } from '../entities/things.ts';
import type { Part } from './parts.ts';
import { areKin, lifecycleCount, phraseOf, roleOfName, subjectOf } from './state-names.ts';

export interface Naming {
  readonly thing: Thing | undefined;
  /** The field or key, as the code spells it. '' when none survived. */
  readonly name: string;
  /** What it is a field of. */
  readonly noun: string;
  readonly isField: boolean;
}

export function valuesIn(parts: readonly Part[]): Set<string> {
  const values = new Set<string>();
  for (const part of parts) for (const value of part.values) values.add(value);
  return values;
}

/** Each statement that uses a name speaks for it once, by the values that it shows. Schemas speak once in all. */
function weightOf(parts: readonly Part[]): number {
  let weight = valuesIn(parts.filter((part) => part.isClosed)).size;
  const used = parts.filter((part) => !part.isClosed);
  for (const same of groupBy(used, (part) => part.unit).values()) weight += valuesIn(same).size;
  return weight;
}

/** The largest group of parts with one text, among those that count. A thing's own field is the best witness. */
function commonest(parts: readonly Part[], textOf: (part: Part) => string, counts: (same: Part[]) => boolean): Part[] {
  const groups = [...groupBy(parts, textOf)]
    .filter(([text, same]) => text && (same.some((part) => part.enumeration) || counts(same)))
    .map(([text, same]) => ({ text, same, weight: weightOf(same) + 2 * weightOf(same.filter((part) => part.thing)) }))
    .sort((a, b) => b.weight - a.weight || compareText(a.text, b.text));
  return groups[0]?.same ?? [];
}

/** `orderStatus`, or the control of a field that only one thing has. */
function impliedOwner(ev: Evaluator, { things }: EntityFacts, named: readonly Part[]): Naming | undefined {
  const { name, phrase } = named[0]!;
  const [, stem = '', last = ''] = /^(.+) (\w+)$/.exec(phrase) ?? [];
  const namesake = things.get(stem);
  if (namesake?.counts.has(last) && roleOfName(ev, last) && !named[0]!.noun)
    return { thing: namesake, name: last, noun: stem, isField: true };
  const isControl = named.some((part) => part.declaration?.control?.form.length === 0 && !part.noun);
  const [thing, another] = isControl ? [...things.values()].filter((one) => one.counts.has(name)) : [];
  return thing && !another ? { thing, name, noun: thing.noun, isField: true } : undefined;
}

/** The parts under the set's own name. Those that read its enum are sure, where others only share its words. */
function namedAmong(ev: Evaluator, parts: readonly Part[]): Part[] {
  const size = valuesIn(parts).size;
  const phraseIn = (some: readonly Part[], share: number): Part[] => {
    const [first] = commonest(
      some,
      (part) => part.phrase,
      (same) => valuesIn(same).size >= size * share,
    );
    return first ? parts.filter((part) => part.phrase === first.phrase) : [];
  };
  const telling = parts.filter((part) => part.thing || roleOfName(ev, part.name));
  const sure = telling.filter((part) => part.enumeration);
  // A name that only one value in ten goes by is not the name of them all.
  const best = phraseIn(sure.length > 2 ? sure : telling, 1 / 7);
  if (!best.length) return phraseIn(parts, 1 / 2);
  const specific = best.some((part) => part.subject)
    ? []
    : phraseIn(
        telling.filter((part) => part.phrase.includes(' ')),
        0.6,
      );
  return specific.length ? specific : best;
}

export function namingOf(
  ev: Evaluator,
  entities: EntityFacts,
  all: readonly Part[],
  isCommon: (value: string) => boolean,
): Naming {
  const closed = all.find((part) => part.isClosed && part.values.length * 2 >= valuesIn(all).size);
  const parts = all.filter(
    (part) => part.isLoose || part.values.every((value) => closed?.values.includes(value) ?? true),
  );
  const named = namedAmong(ev, parts);
  if (!named.length) return { thing: undefined, name: '', noun: '', isField: false };
  // One stray test for "error" must not give a whole set to a thing.
  const owned = commonest(
    named,
    (part) => part.noun,
    (same) => valuesIn(same).size * 2 >= valuesIn(parts).size || ![...valuesIn(same)].every(isCommon),
  );
  const own = owned.length ? owned : named;
  const thing = owned.find((part) => part.thing)?.thing;
  const { name } = commonest(
    own,
    (part) => part.name,
    () => true,
  )[0]!;
  const noun = owned[0]?.noun ?? '';
  // What is tested for being an order or an invoice is neither, though it is then passed on as one.
  const kinds = thing && name === 'type' ? [...valuesIn(parts)].filter((value) => entities.things.has(value)) : [];
  if (kinds.length > 2 && kinds.includes(noun)) return { thing: undefined, name, noun: '', isField: true };
  return (
    (thing ? undefined : impliedOwner(ev, entities, own)) ?? {
      thing,
      name,
      noun: !thing && isDependent(noun) ? '' : noun,
      isField: own.some((part) => part.isField),
    }
  );
}

/** A word that is only once given, to nothing in particular, may be any component's prop. */
const isPassing = ({ values, noun, mentions }: Part): boolean =>
  values.length === 1 && !noun && mentions.every(({ how }) => how === 'given') && !lifecycleCount(values);

/** The values met under the set's own name, and those of the parts that agree with these. */
function attested(ev: Evaluator, parts: readonly Part[], { name, noun }: Naming): Set<string> {
  const phrase = phraseOf(ev, name);
  const subject = subjectOf(noun, phrase);
  const sure = parts.filter((part) => !part.isLoose && !isPassing(part));
  const written = parts.filter((part) => part.declaration ?? sure.includes(part));
  const owned = written.filter((part) => areKin(part.subject, subject));
  const named =
    valuesIn(owned).size > 2
      ? owned
      : written.filter((part) => part.phrase === phrase && (!part.subject || !noun || owned.includes(part)));
  const core = valuesIn(named.length ? named : sure);
  const isLively = lifecycleCount([...core]) * 2 > core.size;
  const believed = ({ isLoose, declaration, values, name: own }: Part): readonly string[] => {
    const role = roleOfName(ev, own);
    if (role && role !== roleOfName(ev, name)) return [];
    const shared = values.filter((value) => core.has(value)).length;
    if (!isLoose || declaration) return shared >= Math.min(core.size * 0.75, values.length * 0.66) ? values : [];
    // A table's keys count only if most of them fit.
    const backed = values.filter((value) => core.has(value) || lifecycleCount([value]));
    return !core.size || backed.length >= values.length * (isLively ? 0.75 : 0.5) || (!isLively && shared === core.size)
      ? values
      : backed.filter((value) => !/[a-z][A-Z]/.test(value));
  };
  return new Set([...core, ...parts.filter((part) => !isPassing(part)).flatMap(believed)]);
}

/** In the order that the code declares them, where it does. */
export function valuesOf(ev: Evaluator, parts: readonly Part[], naming: Naming): string[] {
  const values = attested(ev, parts, naming);
  const isWhole = (part: Part): boolean =>
    part.isClosed || (part.thing !== undefined && part.declaration?.form === 'options');
  // An enum is complete, so a word beside it belongs to something that shares a variable with it.
  const closed = parts.find((part) => isWhole(part) && (part.enumeration || part.values.length >= values.size * 0.7));
  const declared = parts.find((part) => part.declaration && part.values.length * 2 > values.size)?.values ?? [];
  const all = closed
    ? [...closed.values]
    : [...new Set([...declared.filter((value) => values.has(value)), ...[...values].sort(compareText)])];
  // A filter offers "all" beside the real values.
  return lifecycleCount(all) > 1 ? all.filter((value) => value !== 'all') : all;
}
