// What the code calls the thing in a place, and which requests it comes from.
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { Kind } from '../../syntax/kinds.ts';
import type { RequestFact } from '../requests/request.ts';
import { isDependent, nounOfKey, ownedBy, type Resource, resourceOf } from './names.ts';
import type { Place } from './place.ts';

const nounOf = tabled((_, key: string): string => nounOfKey(key.replace(/^\//, '')));
const resourceAt = tabled((_, path: string | null) => resourceOf({ path }));
const resourceFetchedAt = tabled((_, path: string | null) => resourceOf({ path }, true));

export function resourceOfRequest(ev: Evaluator, request: RequestFact): Resource | undefined {
  if (request.operation) return resourceOf(request);
  return (request.method === 'GET' ? resourceFetchedAt : resourceAt)(ev, request.path);
}

export const WRAPPINGS = /^(?:data|items|results?|rows|list|records|content|entries|nodes|node|edges|attributes)$/;

/** The name of a variable in the original source. */
function mappedName({ tree, program }: Evaluator, { node }: Place): string {
  const parent = tree.parent(node);
  const name = tree.kind(parent) === Kind.Declarator ? parent + 1 : node;
  if (tree.kind(name) !== Kind.Name || !program.input.hasSourceMap(tree.script(name).file)) return '';
  const { file, start } = tree.span(name);
  return program.input.originalOf(file, start)?.name ?? '';
}

/** The names of a place, the surest first: those of its reply, of its list or wrapping, and its own keys. */
export function nounsOf(ev: Evaluator, place: Place): readonly string[] {
  if (place.nouns) return place.nouns;
  place.nouns = NO_NOUNS;
  return (place.nouns = findNouns(ev, place));
}

const NO_NOUNS: readonly string[] = [];

function findNouns(ev: Evaluator, place: Place): readonly string[] {
  const owners = place.owner ? nounsOf(ev, place.owner.self) : NO_NOUNS;
  const mapped = place.owner ? '' : mappedName(ev, place);
  if (!place.names && !mapped && !place.requests && !place.sources) return place.kind === 'element' ? owners : NO_NOUNS;
  const [owner] = owners;
  const keyed = [...(place.names ?? []), mapped]
    .map((name) => nounOf(ev, name))
    .filter(Boolean)
    .map((noun) => (isDependent(noun) && owner && !owner.endsWith(noun) ? ownedBy(owner, noun) : noun));
  const resources = (place.requests ?? []).flatMap((request) => resourceOfRequest(ev, request) ?? []);
  const served = new Set(resources.filter((resource) => !resource.isAction).map((resource) => resource.noun));
  // `GET /api-keys` answers `{keys:[…]}`.
  const repeatsOwner =
    place.owner?.self.kind === 'reply' && owner?.replace(/s$/, '').endsWith(place.key.toLowerCase().replace(/s$/, ''));
  const inherited = place.kind === 'element' || WRAPPINGS.test(place.key) || repeatsOwner ? owners : [];
  const flowing = (place.sources ?? []).slice(0, 8).flatMap((source) => nounsOf(ev, source.self)[0] ?? []);
  const sole = (nouns: ReadonlySet<string>): Iterable<string> => (nouns.size === 1 ? nouns : []);
  return [...new Set([...sole(served), ...inherited, ...keyed, ...sole(new Set(flowing))])];
}

/** A name from what an object holds: `{appId, appName}` is an app, and a store with `setSettings` holds settings. */
export function nounsFromShape(ev: Evaluator, place: Place, fields: ReadonlyMap<string, unknown>): string[] {
  if (fields.size < 6) return [];
  const { tree } = ev;
  const members = [...(place.literals ?? []).flatMap((object) => tree.children(object)), ...(place.reads ?? [])];
  const setter = members
    .map((member) => /^(?:set|update)(Settings|Preferences)$/.exec(tree.text(member)))
    .find(Boolean);
  if (setter && !fields.has(setter[1]!.toLowerCase())) return [setter[1]!.toLowerCase()];
  const stems =
    fields.has('id') || fields.has('name')
      ? []
      : [...fields.keys()].flatMap((name) => /^(.+)Id$/.exec(name)?.[1] ?? []);
  const named = stems.filter((stem) => fields.has(`${stem}Name`));
  return named.length === 1 && place.kind === 'parameter' && fields.size > 10
    ? [nounOf(ev, named[0]!)].filter(Boolean)
    : [];
}

const NO_REQUESTS: readonly RequestFact[] = [];

export function requestsOf(at: Place, depth = 0): readonly RequestFact[] {
  const place = at.self;
  if (!place.requests && !place.owner && !place.sources) return NO_REQUESTS;
  // One place for the replies of many requests is a wrapper's, and says nothing of any of them.
  if (place.requests || depth > 4) return place.requests && place.requests.length < 6 ? place.requests : [];
  const sources = place.kind === 'parameter' ? [] : (place.sources ?? []).slice(0, 8);
  return [...(place.owner ? [place.owner] : []), ...sources].flatMap((other) => requestsOf(other, depth + 1));
}
