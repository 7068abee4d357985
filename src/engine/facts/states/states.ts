// The app's status-like fields and enumerations.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { groupBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import type { StateSet } from '../../spec/types.ts';
import type { EntityFacts } from '../entities/entities.ts';
import type { Thing } from '../entities/things.ts';
import type { Site } from '../reading.ts';
import type { RequestFact } from '../requests/request.ts';
import { findDeclarations } from './declarations.ts';
import { findMentions } from './mentions.ts';
import { areForeign, isInterfaceName, lifecycleCount, phraseOf, roleOfName } from './state-names.ts';
import { gatherSets, type Part, type ValueSet } from './value-sets.ts';

export interface StateFact {
  /** In lower-case words, such as "order status". */
  readonly phrase: string;
  readonly kind: StateSet['kind'];
  readonly thing: Thing | undefined;
  readonly field: string | undefined;
  readonly values: readonly string[];
  readonly parts: readonly Part[];
  readonly sites: readonly Site[];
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

function stateOf(ev: Evaluator, { parts, values: distinct }: ValueSet): StateFact | undefined {
  const declared = parts.find((part) => part.declaration && part.values.length * 2 > distinct.size)?.values ?? [];
  const values = [...new Set([...declared, ...[...distinct].sort(compareText)])];
  if (values.length < 2 || values.length > 30 || areForeign(values)) return undefined;
  const telling = parts.filter((part) => roleOfName(ev, part.name));
  const owned = (telling.length ? telling : parts).filter((part) => part.thing);
  const thing = commonest(
    owned,
    (part) => part.thing,
    (one) => one?.noun ?? '',
  );
  const named = thing ? owned.filter((part) => part.thing === thing) : telling.length ? telling : parts;
  const name = commonest(named, (part) => part.name, String) ?? '';
  const own = phraseOf(ev, name);
  const role = roleOfName(ev, name);
  const lively = lifecycleCount(values);
  const isUsed = parts.some((part) => part.mentions.some((mention) => mention.how !== 'given'));
  const isOffered = parts.some((part) => part.declaration?.form === 'options');
  const isLifecycle =
    role === 'lifecycle' ? lively > 0 || values.length > 2 : lively > 2 && lively * 3 >= values.length * 2;
  const isEnumeration = role !== undefined && (thing !== undefined || own.includes(' '));
  if (!(isLifecycle || isEnumeration) || isInterfaceName(own) || !(isUsed || isOffered || role)) return undefined;
  const noun =
    thing?.noun ??
    commonest(
      named.filter((part) => part.name === name),
      (part) => part.noun,
      String,
    ) ??
    '';
  const last = role ? own : 'status';
  const phrase = !noun || last.includes(noun) || (!thing && last.includes(' ')) ? last : `${noun} ${last}`;
  return {
    phrase,
    kind: isLifecycle ? 'lifecycle' : 'enumeration',
    thing,
    field: named.some((part) => part.name === name && part.place?.kind === 'member') ? name : undefined,
    values,
    parts,
    sites: parts.flatMap((part) => part.declaration?.site ?? part.mentions.map((mention) => mention.site)),
  };
}

export function findStates(ev: Evaluator, entities: EntityFacts, _requests: readonly RequestFact[]): StateFact[] {
  const sets = gatherSets(ev, entities, findMentions(entities.places), findDeclarations(ev));
  return sets.flatMap((set) => stateOf(ev, set) ?? []);
}
