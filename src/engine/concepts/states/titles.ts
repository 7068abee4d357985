// What a set of values is called in the specification.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { StateSet } from '../../spec/types.ts';
import type { EntityFacts } from '../entities/entities.ts';
import type { Thing } from '../entities/things.ts';
import type { RequestFact } from '../requests/request.ts';
import { contextOf } from './context.ts';
import type { Naming } from './naming.ts';
import { isInterfaceName, isPlumbingName, isVague, phraseOf, roleOfName } from './state-names.ts';
import type { Candidate } from './verdict.ts';

export interface App {
  readonly ev: Evaluator;
  readonly entities: EntityFacts;
  readonly requests: readonly RequestFact[];
}

/** `orderStatus.status` and `order.orderType` say each word once. */
const joined = (...phrases: string[]): string =>
  [...new Set(phrases.join(' ').split(' ').filter(Boolean).reverse())].reverse().join(' ');

/** The name of a set whose own code says whose it is, otherwise ''. */
function ownPhrase({ thing, noun }: Naming, field: string): string {
  if (thing) return joined(noun, field);
  const owner = field && !isPlumbingName(noun) ? noun.replace(/ (?:status|info|information|data|details?)$/, '') : '';
  const whole = joined(owner, field);
  if (!field.includes(' ') || /^(?:target|last) /.test(field)) return owner && whole;
  const isLong = whole.split(' ').length > 3 || owner.endsWith(' options') || owner.includes(field.split(' ')[0]!);
  return isLong ? field : whole;
}

export interface Title {
  readonly phrase: string;
  /** The thing that the code around the set shows it to be about. */
  readonly owner?: Thing | undefined;
}

export function titleFor({ ev, entities, requests }: App, candidate: Candidate, kind: StateSet['kind']): Title {
  const { thing, name, parts } = candidate;
  const hasRole = roleOfName(ev, name) !== undefined;
  const own = hasRole || thing || kind === 'enumeration' ? phraseOf(ev, name) : '';
  const phrase = ownPhrase(candidate, own);
  if (phrase) return { phrase };
  const field = own || (kind === 'lifecycle' ? 'status' : 'kind');
  const context = contextOf(ev, entities, parts, field, requests);
  if (isInterfaceName(context.name, context.isExact)) return { phrase: '' };
  // `{order:{0:"LOW",1:"HIGH"}}` beside `t("priority.low")`.
  if (!hasRole && roleOfName(ev, context.name)) return { phrase: joined(own, context.name) };
  // Where a type is used says little of what it is the type of.
  if (!context.isExact && kind === 'enumeration' && isVague(field)) return { phrase: '' };
  const named = entities.things.get(context.name);
  const isOwner = (context.isExact && kind === 'lifecycle') || named?.counts.has(name);
  return { phrase: joined(context.name, field), owner: isOwner ? named : undefined };
}
