// Each place, body, schema or table that shows some fields of one thing.
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import { NEVER_FIELDS, PLUMBING_FIELDS } from '../../models/data-words.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { callOf, propertyValue } from '../../syntax/shapes.ts';
import type { FieldFact } from '../fields.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Schema } from '../schemas/schema.ts';
import { findSchemas } from '../schemas/schemas.ts';
import { nounOfKey } from './names.ts';
import { typeOfLiteral, typeOfUse } from './field-types.ts';
import { PROPS } from './flows.ts';
import { isDependent, nounOfKey, resourceOf } from './names.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';

export interface Sighting {
  readonly from: 'reply' | 'body' | 'reads' | 'literal' | 'schema' | 'columns';
  readonly site: Node;
  readonly fields: ReadonlyMap<string, FieldFact>;
  /** What the code calls it, the surest first. */
  readonly nouns: readonly string[];
  /** The requests that send it, or whose reply holds it. */
  readonly requests: readonly RequestFact[];
  readonly place?: Place;
}

const HANDLER = /^(?:on|handle|set|toggle|render|fetch|refetch|get)[A-Z:]/;
const COLUMN_KEYS = ['accessorKey', 'accessor', 'dataIndex', 'field', 'prop', 'dataKey', 'key', 'value'];
const COLUMN_SIGNS = ['header', 'Header', 'headerName', 'sortable', 'dataIndex', 'accessorKey', 'accessor'];

const nounOf = tabled((_, key: string): string => nounOfKey(key));
export const resourceOfRequest = tabled((_, request: RequestFact) => resourceOf(request));

const roleOfName = tabled((_, name: string): 'field' | 'handler' | 'plumbing' | 'other' => {
  if (PLUMBING_FIELDS.has(name) || /^(?:aria|data)-/.test(name)) return 'plumbing';
  if (HANDLER.test(name)) return 'handler';
  const isField = /^_?[a-zA-Z]\w+$/.test(name) && !NEVER_FIELDS.has(name) && !/^[A-Z][A-Z\d_]+$/.test(name);
  return isField ? 'field' : 'other';
});

/** The fields among an object's members, unless those show it to be no data. */
function fieldsAmong(ev: Evaluator, members: readonly Node[], isReply: boolean): Map<string, FieldFact> | undefined {
  const { tree } = ev;
  const fields = new Map<string, FieldFact>();
  const functions = new Set<string>();
  let plumbing = 0;
  for (const site of members) {
    const name = tree.text(site);
    const role = roleOfName(ev, name);
    const isGiven = tree.kind(site) === Kind.Property && tree.kind(tree.parent(site)) === Kind.Object;
    if (role === 'plumbing') plumbing++;
    else if (role === 'handler' || (isGiven ? tree.kind(site + 1) === Kind.Function : isCalled(ev, site))) {
      if (!(name in Array.prototype || name in String.prototype || name in Map.prototype)) functions.add(name);
    } else if (role === 'field' && !fields.get(name)?.type) {
      const type = isGiven ? typeOfLiteral(tree, site + 1) : typeOfUse(tree, site);
      if (type || !fields.has(name)) fields.set(name, { name, site, ...(type && { type }) });
    }
  }
  for (const name of functions) fields.delete(name);
  return isReply || (plumbing * 12 <= fields.size && functions.size * 4 <= fields.size) ? fields : undefined;
}

function isCalled({ tree, bindings }: Evaluator, read: Node): boolean {
  if (tree.kind(read) === Kind.Member) return callOf(tree, read) !== 0;
  const binding = tree.kind(read) === Kind.Property ? bindings.of(read + 1) : 0;
  return binding !== 0 && bindings.reads(binding).some((use) => callOf(tree, use));
}

/** The names of a place: its keys, or else those of the list, the reply or the wrapping that it came from. */
export function nounsOf(ev: Evaluator, at: Place, depth = 0): string[] {
  const place = at.self;
  if (depth > 4) return [];
  const owner = (): string[] => (place.owner ? nounsOf(ev, place.owner, depth + 1) : []);
  const names = place.names ?? [];
  const keyed = names
    .map((name) => nounOf(ev, name.replace(/^\//, '')))
    .filter(Boolean)
    .map((noun) => (isDependent(noun) && owner()[0] ? `${owner()[0]} ${noun}` : noun));
  const resources = (place.requests ?? []).flatMap((request) => resourceOfRequest(ev, request) ?? []);
  const served = resources.filter((resource) => !resource.isAction).map((resource) => resource.noun);
  const isWrapped = place.kind === 'element' || /^(?:data|items|results?|rows|list|records|content)$/.test(place.key);
  const inherited = isWrapped ? owner() : [];
  const flowing = (place.sources ?? []).slice(0, 8).map((source) => nounsOf(ev, source, depth + 2)[0]);
  const agreed = new Set(flowing.filter((noun) => noun !== undefined));
  return [...new Set([...served.slice(0, 1), ...inherited, ...keyed, ...(agreed.size === 1 ? agreed : [])])];
}

function requestsOf(at: Place, depth = 0): readonly RequestFact[] {
  const place = at.self;
  if (place.requests || depth > 4) return place.requests ?? [];
  const sources = place.kind === 'parameter' ? [] : (place.sources ?? []).slice(0, 8);
  return [...(place.owner ? [place.owner] : []), ...sources].flatMap((other) => requestsOf(other, depth + 1));
}

function ofPlace(ev: Evaluator, place: Place): Sighting | undefined {
  const { tree } = ev;
  const { reads = [], literals = [] } = place;
  if (place.self !== place || place.kind === 'self' || place.root.kind === 'foreign') return undefined;
  if ((reads.length < 2 && !literals.length && !place.names) || place.names?.includes(PROPS)) return undefined;
  if (!reads.length && !literals.length) return undefined;
  const given = literals.filter((object) => !isProps(ev, object)).flatMap((object) => tree.children(object));
  const fields = fieldsAmong(ev, [...given, ...reads], place.root.kind === 'reply');
  if (!fields?.size) return undefined;
  if (place.kind !== 'element' && place.kind !== 'parameter') fields.delete('value');
  if (place.kind === 'reply' || place.kind === 'result') for (const name of ['data', 'body']) fields.delete(name);
  const requests = requestsOf(place);
  const from = requests.length ? 'reply' : reads.length ? 'reads' : 'literal';
  const [first] = fields.values();
  return first && { from, site: first.site, fields, nouns: nounsOf(ev, place), requests, place };
}

function isProps(ev: Evaluator, object: Node): boolean {
  return behaviourAt(ev, ev.tree.parent(object)) === 'element';
}

function ofBody(ev: Evaluator, request: RequestFact): Sighting | undefined {
  const fields = request.body.filter(({ name }) => roleOfName(ev, name) === 'field');
  if (!fields.length || !request.anchor) return undefined;
  const resource = resourceOfRequest(ev, request);
  return {
    from: 'body',
    site: request.anchor,
    fields: new Map(fields.map((field) => [field.name, field])),
    nouns: resource && !resource.isAction ? [resource.noun] : [],
    requests: [request],
  };
}

function ofSchema({ site, name, fields }: Schema): Seen {
  const facts = fields.map(({ checks: _, ...field }): [string, FieldFact] => [field.name, field]);
  return { from: 'schema', site, fields: new Map(facts), nouns: [nounOfKey(name ?? '')].filter(Boolean), requests: [] };
}

/** `[{header:"Starts",accessorKey:"startDate"},…]` */
function ofColumns({ tree }: Evaluator, list: Node): Sighting | undefined {
  if (tree.kind(list + 1) !== Kind.Object || tree.size(list) < 12) return undefined;
  const columns = tree.children(list).filter((column) => tree.kind(column) === Kind.Object);
  if (!columns.slice(0, 3).some((column) => COLUMN_SIGNS.some((sign) => propertyValue(tree, column, sign))))
    return undefined;
  const fields = new Map<string, FieldFact>();
  for (const column of columns) {
    const site = COLUMN_KEYS.map((key) => propertyValue(tree, column, key)).find(Boolean) ?? 0;
    const name = tree.kind(site) === Kind.String ? /^[a-z_]\w*/.exec(tree.text(site))?.[0] : undefined;
    if (name && !/^actions?$/.test(name)) fields.set(name, { name, site });
  }
  return fields.size > 1 ? { from: 'columns', site: list, fields, nouns: [], requests: [] } : undefined;
}

/** Gives a place to each literal that may be a default object or a payload, though nothing reads from it. */
function placeLiterals(places: Places): void {
  const { ev, tree } = places;
  for (const object of tree.all(Kind.Object)) {
    if (tree.size(object) < 9 || tree.size(object) > 600 || !tree.child(object, 3)) continue;
    const holder = tree.parent(object);
    if (tree.kind(holder) === Kind.Array || ev.origins.isLibrary(object) || isProps(ev, object)) continue;
    const place = places.of(object);
    if (tree.kind(holder) === Kind.Property && !tree.has(holder, Flag.Computed)) place?.addName(tree.text(holder));
  }
}

export function findSightings(places: Places, requests: readonly RequestFact[]): Sighting[] {
  const { ev, tree } = places;
  placeLiterals(places);
  const lists = [...tree.all(Kind.Array)].filter((list) => !ev.origins.isLibrary(list));
  return [
    ...places.all.map((place) => ofPlace(ev, place)),
    ...requests.map((request) => ofBody(ev, request)),
    ...lists.map((list) => ofColumns(ev, list)),
  ].filter((sighting) => sighting !== undefined);
}
