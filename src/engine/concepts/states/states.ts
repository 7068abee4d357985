// The app's status-like fields and enumerations.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import type { StateSet } from '../../spec/types.ts';
import type { EntityFacts } from '../entities/entities.ts';
import { appended } from '../entities/place.ts';
import type { Thing } from '../entities/things.ts';
import type { Site } from '../../flow/reading.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import { MOST_VALUES } from './constants.ts';
import { findDeclarations } from './declarations.ts';
import { findMentions } from './mentions.ts';
import { namedSets } from './named-sets.ts';
import { type Naming, namingOf, valuesIn, valuesOf } from './naming.ts';
import { commonValues, findParts, type Part } from './parts.ts';
import { areOpposites, lifecycleCount, phraseOf, roleOfName, subjectOf } from './state-names.ts';
import { isTiedToApp } from './ties.ts';
import { type App, titleFor } from './titles.ts';
import { findTransitions, type TransitionFact } from './transitions.ts';
import { gatherSets } from './value-sets.ts';
import { kindOf } from './verdict.ts';

export interface StateFact {
  /** In lower-case words, such as "order status". */
  readonly phrase: string;
  readonly kind: StateSet['kind'];
  readonly thing: Thing | undefined;
  readonly field: string | undefined;
  readonly values: readonly string[];
  readonly parts: readonly Part[];
  readonly sites: readonly Site[];
  readonly transitions: readonly TransitionFact[];
}

interface Survey extends App {
  readonly isCommon: (value: string) => boolean;
  /** The parts that test or declare each value. */
  readonly byValue: ReadonlyMap<string, readonly Part[]>;
  readonly bySubject: ReadonlyMap<string, readonly Part[]>;
}

type Subject = Omit<StateFact, 'transitions'>;

function rivalsOf({ ev, bySubject, byValue }: Survey, { noun, name }: Naming, values: readonly string[]): number {
  const phrase = phraseOf(ev, name);
  const others = (some: Iterable<string>): number => [...some].filter((value) => !values.includes(value)).length;
  const subject = subjectOf(noun, phrase);
  const namesakes = subject ? (bySubject.get(subject) ?? []).filter((part) => part.phrase === phrase) : [];
  const wider = values
    .flatMap((value) => byValue.get(value) ?? [])
    .filter((part) => part.values.length - others(part.values) >= Math.max(3, values.length * 0.6));
  return Math.max(others(valuesIn(namesakes)), ...wider.map((part) => others(part.values)));
}

/** Most sets are a list that nothing uses, or a few words tested under no name. */
function saysNothing(ev: Evaluator, parts: readonly Part[]): boolean {
  const values = valuesIn(parts);
  if (values.size < 2) return true;
  if (parts.some((part) => part.thing || roleOfName(ev, part.name))) return false;
  const written = parts.filter((part) => part.declaration).length;
  return written === parts.length || (!written && lifecycleCount([...values]) < 2);
}

function stateOf(survey: Survey, all: readonly Part[]): Subject | undefined {
  const { ev, entities, requests, isCommon } = survey;
  if (saysNothing(ev, all)) return undefined;
  const naming = namingOf(ev, entities, all, isCommon);
  const values = valuesOf(ev, all, naming);
  if (values.length < 2 || values.length > MOST_VALUES) return undefined;
  const { thing, name, isField } = naming;
  const parts = all.filter((part) => part.values.filter((one) => values.includes(one)).length * 2 > part.values.length);
  const candidate = { ...naming, parts, values, rivals: rivalsOf(survey, naming, values) };
  const kind = kindOf(ev, candidate);
  if (!kind || (!thing && !isTiedToApp(ev, parts, values, requests))) return undefined;
  const { phrase, owner } = titleFor(survey, candidate, kind);
  // The status of nobody knows what is of no use to a rewrite.
  if (!phrase.includes(' ')) return undefined;
  const sites = parts.flatMap((part) => part.declaration?.site ?? part.mentions.map((mention) => mention.site));
  const field = isField && (owner?.counts.has(name) ?? true) && phrase.endsWith(phraseOf(ev, name)) ? name : undefined;
  return { phrase, kind, thing: thing ?? owner, field, values, parts, sites };
}

/** A few of another lifecycle's values, such as those that end it, with little to show that they are a set. */
function isFragmentOf({ kind, thing, values, parts }: Subject, whole: Subject): boolean {
  return (
    kind === 'lifecycle' &&
    whole.kind === 'lifecycle' &&
    values.length < whole.values.length &&
    values.every((value) => whole.values.includes(value)) &&
    !parts.some(({ declaration }) => declaration && declaration.form !== 'list') &&
    (!thing || values.length < 3 || (parts.length < 3 && !parts.some((part) => part.isLoose && !part.declaration))) &&
    !areOpposites(values)
  );
}

/** One name has one set. Others under it are fragments of that set, or of something mistaken for its owner. */
function settled(survey: Survey, namesakes: readonly Subject[]): Subject {
  const support = ({ parts, thing }: Subject): number => parts.filter((part) => part.thing === thing).length;
  const [main, ...others] = namesakes.toSorted(
    (a, b) => Number(!a.thing) - Number(!b.thing) || support(b) - support(a) || b.values.length - a.values.length,
  ) as [Subject, ...Subject[]];
  const fragments = others.filter(
    ({ values }) => values.filter((value) => main.values.includes(value)).length * 2 > values.length,
  );
  const parts = [main, ...fragments].flatMap((state) => state.parts);
  const whole = fragments.length ? stateOf(survey, parts) : undefined;
  return whole?.phrase === main.phrase ? whole : main;
}

export function findStates(
  ev: Evaluator,
  entities: EntityFacts,
  requests: readonly RequestFact[],
  within: RequestsWithin,
): StateFact[] {
  const located = { ...entities, ...entities.whereabouts.take() };
  const declarations = findDeclarations(ev);
  const parts = findParts(ev, located, findMentions(located.places), declarations);
  const sure = parts.filter((part) => !part.isLoose);
  const byValue = new Map<string, Part[]>();
  for (const part of sure.filter(({ values }) => values.length > 4)) {
    for (const value of part.values) byValue.set(value, appended(byValue.get(value), part));
  }
  const isCommon = commonValues(parts);
  const survey = { ev, entities, requests, isCommon, byValue, bySubject: groupBy(sure, (part) => part.subject) };
  const found = gatherSets(ev, parts, isCommon).flatMap((set) => stateOf(survey, set) ?? []);
  const states = [...groupBy(found, (state) => state.phrase).values()].map((same) => settled(survey, same));
  const used = states
    .filter((state) => !states.some((other) => isFragmentOf(state, other)))
    .map((state) => ({
      ...state,
      transitions: state.kind === 'lifecycle' ? findTransitions(ev, state, requests, within) : [],
    }));
  return [...used, ...namedSets(ev, located, declarations, used)];
}
