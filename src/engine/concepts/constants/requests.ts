// The requests that a number is for.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { callId, compareText } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Surroundings } from './meaning.ts';
import { callGiven } from './namings.ts';

const MOST_NAMED = 2;
const MOST_TIED = 4;

/** "GET /api/orders", or nothing if there are too many for any to be the subject. */
export function requestNames(requests: readonly RequestFact[]): string {
  const distinct = uniqueBy(requests, callId);
  if (distinct.length > MOST_TIED) return '';
  const names = distinct.map(
    ({ method, path, operation }) => operation?.name ?? [method, path].filter(Boolean).join(' '),
  );
  const more = names.length > MOST_NAMED ? ' and more' : '';
  const shown = names.sort(compareText).slice(0, MOST_NAMED);
  return shown.join(more ? ', ' : ' and ') + more;
}

export function requestsFor({ reading: { ev }, within }: Surroundings, site: Node): readonly RequestFact[] {
  const { tree } = ev;
  const call = callGiven(ev, site);
  if (!call || behaviourAt(ev, call) === 'element' || tree.size(call) > 300) return [];
  const own = within(call);
  return own.length || !callGiven(ev, call) || behaviourAt(ev, call) !== 'merge' ? own : within(callGiven(ev, call));
}

/** A page size in a component's state is for the one list that the component loads. */
export function onlyListAround({ reading: { ev }, within }: Surroundings, site: Node): RequestFact[] {
  const reads = uniqueBy(within(ev.tree.enclosing(site, Kind.Function)), callId).filter(
    ({ method }) => method === 'GET',
  );
  return reads.length === 1 ? reads : [];
}
