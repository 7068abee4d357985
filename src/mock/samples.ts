// A reply that has the shape which the app reads.
import { allParts } from '../engine/spec/parts.ts';
import type { JsonShape, Spec } from '../engine/spec/types.ts';
import { Identity, tokenWith } from './identity.ts';
import { Knowledge, kindOf } from './knowledge.ts';
import { isJson, type Json, Records, type Row } from './records.ts';
import { IDENTIFIER, type Leaf, leafFor } from './values.ts';

export interface Sampling {
  /** What the reply is about, where its shape does not say. */
  readonly kind: string;
  /** The record that was asked for. */
  readonly row?: Row | undefined;
  readonly isPastLastPage?: boolean;
  /** Whether it tells of the user who is signed in. */
  readonly isOfUser?: boolean;
  readonly isSettings?: boolean;
}

interface Place extends Sampling {
  readonly name: string;
  /** How many lists stand around it. */
  readonly lists: number;
  /** How many records the reply lists. */
  readonly count?: number;
  /** The kinds of the records that stand around it. */
  readonly within?: readonly string[];
  /** Whether the app has a value of its own for each field here. */
  readonly hasDefaults?: boolean;
  readonly isDeclared?: boolean;
}

const DEEPEST = 7;
const DEEPEST_LISTS = 2;
const WHOLE_KINDS = 3;
const NAMING = /^(?:name|slug|key|code|username|title)$/;
const COUNT = /^(?:total|count|total_?(?:items|count|rows|results|records)|(?:items|total)Count)$/i;
const FIRST_PAGE = /^(?:page|pages|current_?page|total_?pages|page_?count|last_?page|start_?page|end_?page)$/i;
const GRANTS = /^(?:\w*permission(?:s|Level)|scopes|globalScopes|authorities|privileges|roles)$/i;
const NEEDED_SETTING = /name$|version|locale$/i;
const NOTHING_YET =
  /^(?:errors?|warnings|conflicts|feedback|banners|notifications?|children|updates|announcements|messages)$/i;

/** The kind of record that a reply lists, or undefined if it lists none. */
export function listedKind(schema: JsonShape | undefined, fallback: string): string | undefined {
  const item = schema?.items ?? schema?.additionalProperties;
  if (item?.properties) return kindOf(item) ?? fallback;
  const lists = Object.entries(schema?.$ref ? {} : (schema?.properties ?? {})).flatMap(
    ([name, field]) => listedKind(field, `${fallback} ${name}`) ?? [],
  );
  return lists[0];
}

export class Sampler {
  /** The names of the fields that some screen displays. */
  private readonly displayed: ReadonlySet<string>;
  private readonly knowledge: Knowledge;
  private token: string | undefined;

  constructor(
    private readonly spec: Spec,
    private readonly records: Records,
    private readonly identity: Identity,
  ) {
    this.knowledge = new Knowledge(spec);
    const parts = spec.points.routes.findings.flatMap(({ contents }) => allParts(contents));
    this.displayed = new Set(parts.flatMap(({ shows }) => shows?.match(/\w+(?=\W*$)/) ?? []));
  }

  sample(schema: JsonShape | undefined, sampling: Sampling): unknown {
    const listed = listedKind(schema, sampling.kind);
    const count = listed === undefined ? 0 : this.records.all(listed).length;
    return (schema && this.value(schema, { ...sampling, name: '', lists: 0, count })) ?? {};
  }

  get credential(): string {
    if (this.token === undefined) {
      this.token = '';
      const claims = this.spec.points.roles.session?.claims ?? [];
      const properties = Object.fromEntries(claims.map(({ name, schema }) => [name, schema ?? {}]));
      this.token = tokenWith(this.object({ properties }, { kind: 'User', name: '', lists: 0, isOfUser: true }));
    }
    return this.token;
  }

  private value(schema: JsonShape, place: Place): unknown {
    // An app has defaults for the settings that it can do without, and a made-up one may break it.
    if (place.isSettings && schema['x-optional'] && !schema.properties && !NEEDED_SETTING.test(place.name))
      return schema.type === 'array' && !schema.items ? [] : undefined;
    if (place.isSettings && place.hasDefaults && schema.properties) return undefined;
    if (schema.contentMediaType) return '{}';
    const granted = place.isOfUser ? this.granted(schema, place) : undefined;
    if (granted !== undefined) return granted;
    if (schema.items || schema.type === 'array') return this.list(schema.items ?? {}, place);
    // Only its length is read, which a list has whatever else it may be.
    if (
      Array.isArray(schema.type) &&
      schema.type.includes('array') &&
      !leafFor({ ...place, schema: {}, index: 1 }, false)
    )
      return [];
    if (schema.properties) return this.object(schema, place);
    if (schema.additionalProperties) return this.map(schema.additionalProperties, place);
    return schema.type === 'object' ? {} : this.leaf(schema, place);
  }

  /** What a field of the user must hold for the app to let them in. */
  private granted(schema: JsonShape, place: Place): unknown {
    const { identity } = this;
    const { name } = place;
    if (/^(?:is_?)?(?:admin|superuser|staff|owner)$/i.test(name) && !schema.properties) return identity.isAdmin;
    if (/level$/i.test(name) && schema.examples?.some((value) => typeof value === 'number')) {
      const levels = schema.examples.filter((value) => typeof value === 'number');
      return identity.isAdmin ? Math.max(...levels) : Math.min(...levels);
    }
    if (/^(?:admin|builder)$/.test(name) && schema.properties)
      return Object.fromEntries(
        Object.entries(schema.properties).flatMap(([key, { type }]) =>
          type && type !== 'boolean' ? [] : [[key, identity.isAdmin]],
        ),
      );
    const named = (item: JsonShape, value: string): unknown => {
      const key = Object.keys(item.properties ?? {}).find((one) => /^(?:permission|name|slug|code|role)$/.test(one));
      return key ? { ...(item.properties?.['id'] && { id: value }), [key]: value } : value;
    };
    if (GRANTS.test(name) && !schema.properties && !schema.additionalProperties)
      return (name === 'roles' ? identity.grants.slice(0, 1) : identity.grants).map((grant) =>
        named(schema.items ?? {}, grant),
      );
    return /^(?:role|privilege)$/.test(name) && identity.role ? named(schema, identity.role) : undefined;
  }

  private rows(item: JsonShape, place: Place): { kind: string; rows: readonly Row[] } {
    const kind = kindOf(item) ?? `${place.kind} ${place.name}`.trim();
    const isEmpty =
      place.isPastLastPage ||
      place.name === 'children' ||
      place.lists >= DEEPEST_LISTS ||
      (NOTHING_YET.test(place.name) && (place.row || place.isOfUser || place.isSettings));
    const all = isEmpty ? [] : this.records.all(kind);
    return { kind, rows: place.lists || place.isSettings ? all.slice(0, 1) : all };
  }

  private list(item: JsonShape, place: Place): unknown[] {
    const { kind, rows } = this.rows(item, place);
    // The user may come as the only entry of a list.
    if (place.isOfUser && !place.lists && /^(?:users?|data|results?)?$/.test(place.name) && item.properties)
      return [this.object(item, place)];
    // What the user holds may stand in a list of memberships.
    const isHeld = place.isOfUser === true && Object.keys(item.properties ?? {}).some((key) => GRANTS.test(key));
    const inner = { ...place, kind, lists: place.lists + 1, isOfUser: isHeld };
    if (item.properties) return rows.map((row) => this.object(item, { ...inner, row }));
    const values = rows.map((row) => this.value(item, { ...inner, row: { ...row, written: {} }, isSettings: false }));
    return [...new Set(values)].filter((value) => value !== undefined);
  }

  private map(entry: JsonShape, place: Place): Json {
    if (!entry.properties || place.isSettings) return {};
    const records = this.list(entry, place).filter(isJson);
    const keyOf = (record: Json): unknown =>
      Object.entries(record).find(([name]) => IDENTIFIER.test(name))?.[1] ?? record['name'];
    return Object.fromEntries(records.map((record, at) => [keyOf(record) ?? at + 1, record]));
  }

  private object(read: JsonShape, outer: Place): Json {
    const kind = kindOf(read) ?? outer.kind;
    const { within = [] } = outer;
    if (within.length > DEEPEST) return {};
    // Records refer to each other in circles, so only the outer ones are given all their fields.
    const isWhole = !within.includes(kind) && new Set(within).size < WHOLE_KINDS;
    const schema = isWhole || !within.length ? this.knowledge.record(read) : read;
    const fields = Object.entries(schema.properties ?? {});
    const own = Object.values(read.properties ?? {});
    const hasDefaults = own.length > 2 && own.every((field) => field['x-optional']);
    // Where nearly every field has a type, a model declares them, and one without is of a kind of its own.
    const isDeclared = own.filter(({ type }) => type).length > Math.max(8, own.length * 0.6);
    // Another kind of record inside this one has the same number, so that references agree.
    const rows = kind === outer.kind || !outer.row ? [] : this.records.all(kind);
    const row = rows.length ? rows[(outer.row!.index - 1) % rows.length] : outer.row;
    const entries = fields.flatMap(([name, given]) => {
      const field = within.length <= WHOLE_KINDS ? this.knowledge.field(name, given) : given;
      const written = row?.written[name];
      const fits =
        written !== undefined && (!field.properties || isJson(written)) && (!field.items || Array.isArray(written));
      const value = fits
        ? written
        : this.value(field, { ...outer, kind, row, name, hasDefaults, isDeclared, within: [...within, kind] });
      if ((IDENTIFIER.test(name) || NAMING.test(name)) && (typeof value === 'string' || typeof value === 'number'))
        row?.known.add(String(value));
      return value === undefined ? [] : [[name, value] as const];
    });
    return Object.fromEntries(entries);
  }

  private leaf(schema: JsonShape, place: Place): Leaf | undefined {
    const { name, kind, row, lists, count, isSettings, isOfUser, isDeclared } = place;
    if (/token$|^jwt$/i.test(name) && !lists) return this.credential;
    if (!lists && COUNT.test(name)) return count;
    if (!lists && FIRST_PAGE.test(name)) return 1;
    const value = leafFor(
      { name, schema, kind, index: row?.index ?? 1 },
      this.displayed.has(name) ||
        (!schema['x-optional'] && !isSettings && !isOfUser && !isDeclared && (lists > 0 || !!schema.type)),
    );
    const isOpen = isSettings && !schema.type && !NEEDED_SETTING.test(name) && !/id$/i.test(name);
    return (isOpen && value !== true) || (isOfUser && name === 'type') ? undefined : value;
  }
}
