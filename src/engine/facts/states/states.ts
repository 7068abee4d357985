// The app's status-like fields and enumerations.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { StateSet } from '../../spec/types.ts';
import type { EntityFacts } from '../entities/entities.ts';
import type { Thing } from '../entities/things.ts';
import type { Site } from '../reading.ts';
import type { RequestFact } from '../requests/request.ts';
import { MOST_VALUES } from './constants.ts';
import { contextOf } from './context.ts';
import { findDeclarations } from './declarations.ts';
import { findMentions } from './mentions.ts';
import { lifecycleCount, phraseOf, roleOfName } from './state-names.ts';
import { findTransitions, type TransitionFact } from './transitions.ts';
import { kindOf, type Naming } from './verdict.ts';
import { gatherSets, type Part, type ValueSet } from './value-sets.ts';

export interface StateFact {
  /** In lower-case words, such as "order status". */
  readonly phrase: string;
  /** Whether the code itself says whose state it is. */
  readonly isOwned: boolean;
  readonly kind: StateSet['kind'];
  readonly thing: Thing | undefined;
  readonly field: string | undefined;
  readonly values: readonly string[];
  readonly parts: readonly Part[];
  readonly sites: readonly Site[];
  readonly transitions: readonly TransitionFact[];
}

function commonest<Item>(
  parts: readonly Part[],
  itemOf: (part: Part) => Item,
  textOf: (item: Item) => string,
): Item | undefined {
  const weightOf = (same: readonly Part[]): number => same.reduce((sum, part) => sum + part.values.length ** 2, 0);
  return [...groupBy(parts, itemOf)]
    .filter(([item]) => item)
    .sort(([a, ofA], [b, ofB]) => weightOf(ofB) - weightOf(ofA) || compareText(textOf(a), textOf(b)))[0]?.[0];
}

function namingOf(ev: Evaluator, parts: readonly Part[]): Naming {
  const telling = parts.filter((part) => roleOfName(ev, part.name));
  const candidates = telling.length ? telling : parts;
  const thing = commonest(
    candidates,
    (part) => part.thing,
    (one) => one?.noun ?? '',
  );
  const own = thing ? candidates.filter((part) => part.thing === thing) : candidates;
  const name = commonest(own, (part) => part.name, String) ?? '';
  const named = own.filter((part) => part.name === name);
  const noun = thing?.noun ?? commonest(named, (part) => part.noun, String) ?? '';
  return { thing, name, noun, isField: named.some((part) => part.place?.kind === 'member') };
}

/** In the order that the code declares them, where it does. */
function valuesOf({ parts, values }: ValueSet): string[] {
  const declared = parts.find((part) => part.declaration && part.values.length * 2 > values.size)?.values ?? [];
  const all = [...new Set([...declared, ...[...values].sort(compareText)])];
  // A filter offers "all" beside the real values.
  return lifecycleCount(all) > 1 ? all.filter((value) => value !== 'all') : all;
}

function stateOf(ev: Evaluator, set: ValueSet, requests: readonly RequestFact[]): StateFact | undefined {
  const { parts } = set;
  if (set.values.size < 2 || set.values.size > MOST_VALUES) return undefined;
  const values = valuesOf(set);
  const naming = namingOf(ev, parts);
  const kind = kindOf(ev, parts, values, naming);
  if (!kind) return undefined;
  const { thing, name, isField } = naming;
  const isTelling = thing !== undefined || roleOfName(ev, name) !== undefined;
  const sites = parts.flatMap((part) => part.declaration?.site ?? part.mentions.map((mention) => mention.site));
  const own = isTelling ? phraseOf(ev, name) : kind === 'lifecycle' ? 'status' : 'kind';
  const used = parts.find((part) => part.mentions.length)?.mentions[0]?.site ?? sites[0]!;
  const isWhole = !thing && own.includes(' ');
  const words = isWhole ? own : `${naming.noun || contextOf(ev, used, requests)} ${own}`;
  const phrase = [...new Set(words.trim().split(' ').reverse())].reverse().join(' ');
  const field = isField && isTelling ? name : undefined;
  const state = { phrase, isOwned: naming.noun !== '' || isWhole, kind, thing, field, values, parts, sites };
  return { ...state, transitions: kind === 'lifecycle' ? findTransitions(ev, state, requests) : [] };
}

export function findStates(ev: Evaluator, entities: EntityFacts, requests: readonly RequestFact[]): StateFact[] {
  const sets = gatherSets(ev, entities, findMentions(entities.places), findDeclarations(ev));
  return sets.flatMap((set) => stateOf(ev, set, requests) ?? []);
}
