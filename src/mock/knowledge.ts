// One reply lists only what is read from it. The rest of the specification tells more of the same records and fields.
import pluralize from 'pluralize';
import { addTo, groupBy } from '../engine/spec/grouping.ts';
import type { JsonShape } from '../engine/spec/schema/shapes.ts';
import type { Spec } from '../engine/spec/types.ts';
import { pascalCase } from '../export/identifiers.ts';
import { isWorded } from './values.ts';

export const kindOf = (schema: JsonShape): string | undefined => schema.$ref?.split('/').at(-1);

const isBare = ({ type, properties, items, additionalProperties }: JsonShape): boolean =>
  typeof type !== 'string' && !properties && !items && !additionalProperties;

const holdsMore = ({ type }: JsonShape): boolean => type === 'object' || type === 'array';

/** What both say, where the first is trusted more. */
function united(own: JsonShape, other: JsonShape): JsonShape {
  if (isBare(own)) return { ...other, ...own, type: other.type ?? own.type };
  if (own.type !== other.type) return own;
  const names = Object.keys({ ...own.properties, ...other.properties });
  const both = (a: JsonShape | undefined, b: JsonShape | undefined): JsonShape | undefined =>
    a && b ? united(a, b) : (a ?? b);
  return {
    ...other,
    ...own,
    items: both(own.items, other.items),
    properties: names.length
      ? Object.fromEntries(names.map((name) => [name, both(own.properties?.[name], other.properties?.[name])!]))
      : undefined,
  };
}

export class Knowledge {
  private readonly byKind = new Map<string, JsonShape>();
  private readonly byName = new Map<string, JsonShape[]>();

  constructor(private readonly spec: Spec) {
    for (const { replySchema, bodySchema } of spec.points.calls.findings)
      for (const schema of [replySchema, bodySchema]) if (schema) this.learn(schema);
  }

  /** A record with all the fields that are read from its kind. */
  record(schema: JsonShape): JsonShape {
    const kind = kindOf(schema);
    if (kind === undefined) return schema;
    const known = united(schema, this.byKind.get(kind) ?? {});
    const defined = Object.entries(this.spec.$defs?.[kind]?.properties ?? {}).filter(
      ([name, { type }]) => !known.properties?.[name] && type !== 'object',
    );
    return { ...known, properties: { ...known.properties, ...Object.fromEntries(defined) } };
  }

  /** A field of no known type has the one that most of its namesakes have. A list named after an entity holds those. */
  field(name: string, schema: JsonShape): JsonShape {
    const kind = pascalCase(pluralize.singular(name), '');
    if (schema.type === 'array' && isBare(schema.items ?? {}) && this.byKind.has(kind))
      return { ...schema, items: this.byKind.get(kind) };
    if (!isBare(schema)) return this.amongListed(name, schema);
    const namesakes = this.byName.get(name) ?? [];
    const typed = namesakes.filter((one) => !isBare(one));
    const most = [...groupBy(typed, ({ type }) => type).values()].find(
      (same) => same.length > typed.length / 2 && (!holdsMore(same[0]!) || same.length >= namesakes.length / 3),
    );
    return this.amongListed(name, most ? united(schema, { ...most[0], enum: undefined }) : schema);
  }

  /** A `room` is one of the `rooms`. */
  private amongListed(name: string, schema: JsonShape): JsonShape {
    const examples = this.byName.get(pluralize.plural(name))?.find(({ items }) => items?.examples)?.items?.examples;
    return examples && !holdsMore(schema) ? { examples, ...schema } : schema;
  }

  private learn(given: JsonShape): void {
    // Where a name is read as a record, it has most often met one in shared code.
    const fields = Object.entries(given.properties ?? {}).map(([name, field]): [string, JsonShape] => [
      name,
      field.type === 'object' && isWorded(name) ? {} : field,
    ]);
    const schema = { ...given, ...(given.properties && { properties: Object.fromEntries(fields) }) };
    const kind = kindOf(schema);
    if (kind !== undefined) this.byKind.set(kind, united(this.byKind.get(kind) ?? {}, schema));
    for (const [name, field] of Object.entries(schema.properties ?? {})) {
      addTo(this.byName, name, field);
      this.learn(field);
    }
    for (const part of [schema.items, schema.additionalProperties]) if (part) this.learn(part);
  }
}
