// Each place, body, schema or table that shows some fields of one thing.

import { aliasesOf } from '../../evaluate/aliases.ts';
import { behaviourAt } from '../../evaluate/behaviours.ts';
import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { type FieldFact, Shape } from '../../flow/shape.ts';
import { hasAnyKey, valueUnder } from '../../flow/subtrees.ts';
import {
  ARRAY_METHODS,
  ENVELOPE_FIELDS,
  IDENTITY_FIELD,
  NEVER_FIELDS,
  OTHER_METHODS,
  OUTCOME_FIELDS,
  PLUMBING_FIELDS,
  STRING_METHODS,
} from '../../lexicon/data-words.ts';
import { groupBy } from '../../spec/grouping.ts';
import { Flag, Kind, type Node } from '../../syntax/kinds.ts';
import { callOf, methodName, propertyValue } from '../../syntax/shapes.ts';
import type { Tree } from '../../syntax/tree.ts';
import { alternativesOf } from '../../values/choice.ts';
import type { Reply } from '../replies/replies.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Schema } from '../schemas/schema.ts';
import { findSchemas } from '../schemas/schemas.ts';
import { addedKeys, isProjection } from './derived.ts';
import { typeOfEntry, typeOfUse } from './field-types.ts';
import { PROPS } from './flows.ts';
import { nounOfKey } from './names.ts';
import { wireSightings } from './on-the-wire.ts';
import { nounsFromShape, nounsOf, requestsOf, resourceOfRequest } from './place-names.ts';
import type { Place } from './place.ts';
import type { Places } from './places.ts';

export interface Sighting {
  readonly from: 'reply' | 'body' | 'reads' | 'literal' | 'schema' | 'columns';
  readonly site: Node;
  readonly fields: ReadonlyMap<string, FieldFact>;
  /** The names of its fields, in order. */
  readonly names: readonly string[];
  /** What the code calls it, the surest first. */
  readonly nouns: readonly string[];
  /** The requests that send it, or whose reply holds it. */
  readonly requests: readonly RequestFact[];
  /** For a literal: a request that has it as its body. */
  readonly sentBy?: RequestFact | undefined;
  /** The fields that the code adds to a copy of it. */
  readonly added?: readonly string[] | undefined;
  /** Whether the code makes it from each item of some other list. */
  readonly isProjected?: boolean | undefined;
  /** Whether it is an item of a list. */
  readonly isListed?: boolean | undefined;
  /** Whether a model or a GraphQL type says what it is. */
  readonly isDeclared?: boolean | undefined;
  /** The part of a reply that it is. */
  readonly shape?: Shape | undefined;
  /** Dropped once the things are known, since one place keeps all the others in memory. */
  place?: Place | undefined;
}

/** An object with more is a catalogue of texts or a namespace. */
const MOST_FIELDS = 150;
const HANDLER = /^(?:on|handle|set|toggle|render|fetch|refetch|get)[A-Z:]/;
/** What a screen adds to a record for its own use. */
const SCREEN_STATE =
  /^formatted[A-Z]|[a-z](?:Loading|sById|EventBus)$|^is(?:Expanded|Collapsed|Selected|Editing|Hovered)$/;
/** A body of `{add, remove}` says how a list changes. */
const CHANGE = /^(?:create|update|delete|add|added|remove|removed)(?:[A-Z]\w*s)?$/;
const STORE_HOOK = /^use[A-Z]\w*Store$/;
const COLUMN_KEYS = ['accessorKey', 'accessor', 'dataIndex', 'field', 'prop', 'dataKey', 'key', 'value'];
const COLUMN_TITLES = ['header', 'Header', 'headerName', 'title', 'text', 'label'];
const COLUMN_SIGNS = ['header', 'Header', 'headerName', 'sortable', 'dataIndex', 'accessorKey', 'accessor'];

const roleOfName = tabled((_, name: string): 'field' | 'handler' | 'plumbing' | 'other' => {
  if (PLUMBING_FIELDS.has(name) || /^(?:aria|data)-|^\$\$|^subscribe$/.test(name)) return 'plumbing';
  if (HANDLER.test(name)) return 'handler';
  if (SCREEN_STATE.test(name)) return 'other';
  const isField = /^_?[a-zA-Z]\w+$/.test(name) && !NEVER_FIELDS.has(name) && !/^[A-Z][A-Z\d_]+$/.test(name);
  return isField ? 'field' : 'other';
});

/** The fields among an object's members, unless those show it to be no data. */
function fieldsAmong(ev: Evaluator, members: readonly Node[], isReply: boolean): Map<string, FieldFact> | undefined {
  const { tree } = ev;
  const fields = new Map<string, FieldFact>();
  let functions: Set<string> | undefined;
  let plumbing = 0;
  for (const site of members) {
    const name = tree.text(site);
    const role = roleOfName(ev, name);
    const isGiven = tree.kind(site) === Kind.Property && tree.kind(tree.parent(site)) === Kind.Object;
    if (role === 'plumbing') plumbing++;
    else if (role === 'handler' || (isGiven ? tree.kind(site + 1) === Kind.Function : isCalled(ev, site))) {
      if (!ARRAY_METHODS.has(name) && !STRING_METHODS.has(name) && !OTHER_METHODS.has(name))
        (functions ??= new Set()).add(name);
    } else if (role === 'field' && (isReply || !/^[A-Z]/.test(name)) && !fields.get(name)?.type) {
      const type = isGiven ? typeOfEntry(tree, site) : typeOfUse(tree, site);
      if (type || !fields.has(name)) fields.set(name, type ? { name, site, type } : { name, site });
    }
  }
  for (const name of functions ?? []) fields.delete(name);
  return isReply || (plumbing * 12 <= fields.size && (functions?.size ?? 0) * 4 <= fields.size) ? fields : undefined;
}

function isCalled({ tree, bindings }: Evaluator, read: Node): boolean {
  if (tree.kind(read) === Kind.Member) return callOf(tree, read) !== 0 || tree.is(read - 1, Kind.Member, 'apply');
  const binding = tree.kind(read) === Kind.Property ? bindings.of(read + 1) : 0;
  return binding !== 0 && bindings.reads(binding).some((use) => callOf(tree, use));
}

const schemaSites = tabled((ev, _: undefined) => new Set(findSchemas(ev).map(({ site }) => site)));

export type Seen = Omit<Sighting, 'names'>;

/** A table of texts or of further tables, such as a translation file, is not a record. Nor is an event for analytics. */
function isRecord(ev: Evaluator, object: Node): boolean {
  const { tree } = ev;
  let [all, tables] = [0, 0];
  for (let entry = tree.first(object); entry; entry = tree.next(entry)) {
    const kind = tree.kind(entry + 1);
    all++;
    if (kind === Kind.String ? tree.text(entry + 1) : kind === Kind.Object && tree.size(entry + 1) > 1) tables++;
  }
  if (tables * 3 > all * 2 || isProps(ev, object) || schemaSites(ev, undefined).has(object)) return false;
  return !/^(?:track|capture|log)/i.test(methodName(tree, tree.parent(object)));
}

function isProps(ev: Evaluator, object: Node): boolean {
  const { tree } = ev;
  // Svelte's `new Card({props:{…}})`
  const isGiven = (alias: Node): boolean =>
    tree.is(alias - 1, Kind.Property, 'props') && tree.kind(tree.parent(tree.parent(alias - 1))) === Kind.New;
  return (
    behaviourAt(ev, tree.parent(object)) === 'element' ||
    (tree.kind(object - 2) === Kind.Declarator ? aliasesOf(ev, object).some(isGiven) : isGiven(object))
  );
}

/** The fields of the thing that a reply is, without those of its wrapping: `{success, orders, total}` has none. */
function unwrapped(place: Place, fields: ReadonlyMap<string, FieldFact>): Map<string, FieldFact> {
  const names = [...fields.keys()].filter((name) => !OUTCOME_FIELDS.has(name));
  const holdsData = (name: string): boolean => {
    const member = place.memberNamed(name)?.self;
    return (
      Boolean(member?.element?.self.reads) ||
      (member?.reads?.length ?? 0) > 2 ||
      (names.length < 5 && /[^s]s$/.test(name))
    );
  };
  const own = names.filter((name) => !ENVELOPE_FIELDS.has(name) && !holdsData(name));
  const isThing = names.some((name) => IDENTITY_FIELD.test(name)) || own.length * 2 > names.length || own.length > 2;
  return new Map(isThing ? names.map((name) => [name, fields.get(name)!]) : []);
}

/** The keys of what the app's own wrapper gives in a reply's stead: `const request=build(url)`, then `request.id`. */
function wrapperKeys(ev: Evaluator, call: Node): string[] {
  const { tree } = ev;
  if (tree.kind(tree.parent(call)) !== Kind.Declarator) return [];
  const objects = alternativesOf(ev.valueOf(call)).filter((value) => value.kind === 'object');
  return objects.flatMap(({ node }) => tree.children(node).map((entry) => tree.text(entry)));
}

/** What the code reads from a place and gives it. */
export function fieldsOfPlace(ev: Evaluator, place: Place): Map<string, FieldFact> | undefined {
  const { reads = [], literals = [] } = place;
  const given = literals.flatMap((object) => (isRecord(ev, object) ? ev.tree.children(object) : []));
  const fields = fieldsAmong(ev, given.length ? [...given, ...reads] : reads, place.root.kind === 'reply');
  if (place.kind !== 'element' && place.kind !== 'parameter') fields?.delete('value');
  if (place.kind === 'reply' || place.kind === 'result') for (const name of ['data', 'body']) fields?.delete(name);
  if (place.kind === 'reply' && fields?.size) for (const name of wrapperKeys(ev, place.node)) fields.delete(name);
  return fields;
}

function ofPlace(ev: Evaluator, place: Place): Seen | undefined {
  const { reads, literals } = place;
  if ((!reads && !literals) || place.self !== place || place.kind === 'self' || place.root.kind === 'foreign')
    return undefined;
  // One field of something without a name says nothing.
  const { tree } = ev;
  const isGlimpse = !literals && reads!.every((read) => tree.text(read) === tree.text(reads![0]!));
  const isStray = reads?.length === 1 && !place.names && !place.owner;
  if (isGlimpse && (isStray || isCalled(ev, reads![0]!) || !nounsOf(ev, place).length)) return undefined;
  // A route's parameters hold the ids of several things, and are none of them.
  const isRouteParameters = place.key === 'params' && place.root.kind !== 'reply';
  if (isRouteParameters || STORE_HOOK.test(place.key) || place.names?.includes(PROPS)) return undefined;
  const all = fieldsOfPlace(ev, place);
  const fields = all && place.kind === 'reply' ? unwrapped(place, all) : all;
  const [first] = fields?.values() ?? [];
  if (!fields || !first || fields.size > MOST_FIELDS) return undefined;
  // What has nothing but a `value` is a ref to the thing.
  if (fields.size === 1 && first.name === 'value') return undefined;
  const requests = requestsOf(place);
  const from = requests.length ? 'reply' : reads ? 'reads' : 'literal';
  const nouns = nounsOf(ev, place);
  return {
    from,
    site: first.site,
    fields,
    nouns: nouns.length ? nouns : nounsFromShape(ev, place, fields),
    requests,
    added: addedKeys(tree, place),
    isProjected: isProjection(tree, place),
    place,
  };
}

/** A field that one line of code adds to the bodies of many resources is the wrapper's, not theirs. */
function ofBodies(ev: Evaluator, requests: readonly RequestFact[]): Seen[] {
  const sent = requests.flatMap((request) => request.body.map(({ site }) => ({ site, request })));
  const bySite = groupBy(sent, ({ site }) => site);
  const isOwn = ({ name, site }: FieldFact): boolean =>
    roleOfName(ev, name) === 'field' &&
    new Set(
      bySite
        .get(site)!
        .slice(0, 40)
        .map(({ request }) => resourceOfRequest(ev, request)?.noun),
    ).size < 5;
  return requests.flatMap((request): Seen[] => {
    // A client's own settings can be mistaken for part of a body.
    const settings = request.body.filter(({ name }) => name === 'baseURL').map(({ site }) => ev.tree.parent(site));
    const sends = request.body.filter(({ site }) => !settings.includes(ev.tree.parent(site)));
    const fields = new Map(sends.filter(isOwn).map((field) => [field.name, field]));
    // A change to many at once: `{ids, data}`.
    const picks = ['ids', 'keys'].find((name) => fields.has(name));
    if (picks && fields.size < 3 && fields.has('data')) return [];
    if ([...fields.keys()].every((name) => CHANGE.test(name))) return [];
    const resource = resourceOfRequest(ev, request);
    const nouns = resource && !resource.isAction ? [resource.noun] : [];
    return request.anchor ? [{ from: 'body', site: request.anchor, fields, nouns, requests: [request] }] : [];
  });
}

function ofSchema(ev: Evaluator, { site, name, fields }: Schema): Seen | undefined {
  if (fields.filter((field) => roleOfName(ev, field.name) === 'plumbing').length * 4 > fields.length) return undefined;
  const nouns = [nounOfKey(name ?? '')].filter(Boolean);
  return { from: 'schema', site, fields: new Map(fields.map((field) => [field.name, field])), nouns, requests: [] };
}

/** A column with an empty heading holds buttons or a picture. */
function isUntitled(tree: Tree, column: Node): boolean {
  return COLUMN_TITLES.some((key) => tree.is(propertyValue(tree, column, key), Kind.String, ''));
}

/** `[{header:"Starts",accessorKey:"startDate"},…]` */
function ofColumns({ tree, origins }: Evaluator, list: Node): Seen | undefined {
  if (tree.kind(list + 1) !== Kind.Object || tree.size(list) < 12 || origins.isLibrary(list)) return undefined;
  const columns = tree.children(list).filter((column) => tree.kind(column) === Kind.Object);
  if (!columns.slice(0, 3).some((column) => hasAnyKey(tree, column, COLUMN_SIGNS))) return undefined;
  const fields = new Map<string, FieldFact>();
  for (const column of columns) {
    const site = valueUnder(tree, column, COLUMN_KEYS);
    const name = tree.kind(site) === Kind.String ? /^[a-z_]\w*/.exec(tree.text(site))?.[0] : undefined;
    if (name && !/^actions?$/.test(name) && !isUntitled(tree, column)) fields.set(name, { name, site });
  }
  return fields.size > 1 ? { from: 'columns', site: list, fields, nouns: [], requests: [] } : undefined;
}

/** Gives a place to each literal that may be a default object or a payload, though nothing reads from it. */
function placeLiterals(places: Places): void {
  const { ev, tree } = places;
  for (const object of tree.all(Kind.Object)) {
    if (tree.size(object) < 9 || tree.size(object) > 600 || ev.origins.isLibrary(object) || !tree.child(object, 3))
      continue;
    const holder = tree.parent(object);
    if (tree.kind(holder) === Kind.Array || !isRecord(ev, object)) continue;
    const place = places.of(object);
    if (tree.kind(holder) === Kind.Property && !tree.has(holder, Flag.Computed)) place?.addName(tree.text(holder));
  }
}

export function findSightings(places: Places, requests: readonly RequestFact[], replies: readonly Reply[]): Sighting[] {
  const { ev, tree } = places;
  placeLiterals(places);
  const sightings: Sighting[] = [];
  const add = (seen: Seen | undefined, sentBy?: RequestFact): void => {
    if (!seen) return;
    const { from, site, fields, nouns, requests: served, added, isProjected, place, isDeclared, shape } = seen;
    sightings.push({
      from,
      site,
      fields,
      names: [...fields.keys()].sort(),
      nouns,
      requests: served,
      sentBy,
      added,
      isProjected,
      isListed: seen.isListed ?? place?.kind === 'element',
      isDeclared,
      shape,
      place,
    });
  };
  const senders = new Map(requests.flatMap((request) => request.body.map(({ site }) => [site, request] as const)));
  for (const place of places.all) {
    const seen = ofPlace(ev, place);
    add(seen, seen?.from === 'literal' ? senders.get(seen.site) : undefined);
  }
  for (const seen of wireSightings(ev, replies)) {
    const fields = new Map([...seen.fields].filter(([name]) => seen.isDeclared || roleOfName(ev, name) === 'field'));
    if (fields.size <= MOST_FIELDS) add({ ...seen, fields });
  }
  for (const body of ofBodies(ev, requests)) add(body);
  for (const schema of findSchemas(ev)) add(ofSchema(ev, schema));
  for (const list of tree.all(Kind.Array)) add(ofColumns(ev, list));
  return sightings;
}
