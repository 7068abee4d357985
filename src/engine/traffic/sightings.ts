// Groups a recording's requests by the call that made them.
import { httpOrigin } from '../input/hosts.ts';
import { resolvePath } from '../input/names.ts';
import { shownOrigin } from '../input/privacy/address-values.ts';
import type { Exchange, Page, Traffic } from '../input/types.ts';
import { callId } from '../spec/ids.ts';
import type { Call } from '../spec/types.ts';
import { createPathGuesser, guessEventName } from './guess-path.ts';
import { createMatcher, type Match } from './match-call.ts';

/** A call, as the code shows it or as traffic alone does, with the requests that it made. */
export interface Sighting extends Match {
  readonly exchanges: Exchange[];
}

/** The folders that the pages' relative addresses start from, such as `/yard`. */
export function basesOf(pages: readonly Page[]): Set<string> {
  const hrefs = pages.flatMap(
    ({ elements }) => elements.find(({ tag }) => tag === 'base')?.attributes.get('href') ?? [],
  );
  const folders = hrefs.map(({ value }) => `/${resolvePath('', value.replace(/[^/]*$/, ''))}`);
  return new Set(folders.filter((folder) => folder !== '/'));
}

/** Returns a function that makes a call of a request that the code does not account for. */
function createCallMaker(calls: readonly Call[], traffic: Traffic): (exchange: Exchange) => Call {
  const { words } = traffic;
  const paths = calls.flatMap((call) => call.path ?? []);
  const guess = createPathGuesser(paths, words);
  const byId = new Map(calls.map((call) => [call.id, call]));
  // A persisted operation is sent again in full when the server does not know its hash.
  const typed = traffic.exchanges.flatMap(({ protocol, operation }) =>
    protocol === 'graphql' && operation && operation.type !== 'unknown' ? [operation] : [],
  );
  const types = new Map(typed.map(({ name, type }) => [name, type]));
  const shown = ({ type, name }: NonNullable<Call['operation']>, protocol: Call['protocol']): Call['operation'] => {
    if (protocol !== 'graphql') return { type, name: guessEventName(name, words) };
    return { type: types.get(name) ?? type, name: words.isPrivate(name) ? '{id}' : name };
  };
  return ({ protocol, method, origin, path: sent, operation }) => {
    const { path, parameters } = guess(sent);
    const hasPath = protocol !== 'socket.io';
    const address = {
      protocol,
      method,
      path: hasPath ? path : null,
      ...(!traffic.origins.includes(httpOrigin(origin)) && { origin: shownOrigin(origin, words) }),
      ...(operation && { operation: shown(operation, protocol) }),
    };
    const id = callId(address);
    const lists = { parameters: hasPath ? [...parameters] : [], query: [], body: [], headers: [], evidence: [] };
    return byId.get(id) ?? { id, certainty: 'observed', ...address, ...lists, seenIn: 'traffic' };
  };
}

/** The code's patterns come first; the rest are guessed. */
export function sightingsOf(
  calls: readonly Call[],
  traffic: Traffic,
  bases: ReadonlySet<string>,
): Map<string, Sighting> {
  const match = createMatcher(calls, traffic, bases);
  const callOf = createCallMaker(calls, traffic);
  const sightings = new Map<string, Sighting>();
  for (const exchange of traffic.exchanges) {
    const found = match(exchange) ?? (exchange.isStatic ? undefined : { call: callOf(exchange) });
    if (!found) continue;
    const sighting = sightings.get(found.call.id) ?? { ...found, exchanges: [] };
    sighting.exchanges.push(exchange);
    sightings.set(found.call.id, sighting);
  }
  return sightings;
}
