import type { Entity, Field, Finding, Rule, RuleName, Spec } from '../../engine/spec/types.ts';
import { embedsRelation, fullFields, type FullField } from '../entity-fields.ts';
import { createNamer, pascalCase } from '../identifiers.ts';
import { reviewRemarks, shownName } from '../labels.ts';
import { text } from '../markdown/syntax.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export interface Component {
  /** The entity's own name. */
  entity: string;
  readonly name: string;
  readonly fields: ReadonlyMap<string, JsonObject>;
  readonly schema: JsonObject;
}

const TYPE_SCHEMAS: Record<NonNullable<Field['type']>, JsonObject> = {
  string: { type: 'string' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  // `new Date(order.paidAt)` takes ISO text and a count of milliseconds alike.
  date: { type: ['string', 'number'], description: 'A date. How it is written is not shown.' },
  array: { type: 'array', items: {} },
  object: { type: 'object', additionalProperties: true },
  file: { type: 'string', format: 'binary' },
};

/** A description is Markdown, which viewers render, so text from the input is escaped. */
export function describe(paragraphs: readonly string[]): string | undefined {
  return paragraphs.map(text).join('\n\n') || undefined;
}

export function sourceOf(finding: Finding): JsonObject {
  const { id, certainty, evidence, review } = finding;
  return {
    'x-asbuilt-id': id,
    'x-asbuilt-certainty': certainty,
    'x-asbuilt-evidence': evidence,
    'x-asbuilt-review': review,
  };
}

/** From a field's type and values alone. */
export function plainFieldSchema({ type, values }: Field): JsonObject {
  const base = type ? TYPE_SCHEMAS[type] : {};
  if (!values?.length) return base;
  const kinds = [...new Set(values.map((value) => typeof value))];
  const choice = { type: kinds.length === 1 ? kinds[0] : kinds, enum: [...new Set(values)] };
  if (type === 'array') return { ...base, items: choice };
  // Values that contradict the type would make a schema that nothing satisfies.
  return type === undefined || choice.type === type ? choice : base;
}

/** JSON Schema has no flags, and reads a pattern in Unicode mode. The pattern is compiled here, never run. */
function portablePattern(value: Rule['value']): string | undefined {
  if (typeof value !== 'string') return undefined;
  const [, source = value, flags = ''] = /^\/(.*)\/([a-z]*)$/s.exec(value) ?? [];
  if (/[^gu]/.test(flags)) return undefined;
  try {
    RegExp(source, 'u');
    return source;
  } catch {
    return undefined;
  }
}

function keywordsOf({ type, rules }: FullField): JsonObject {
  const has = (name: RuleName): boolean => rules.some(({ rule }) => rule === name);
  // Two forms can disagree, and then neither speaks for the entity.
  const agreed = (name: RuleName): Rule['value'] => {
    const values = new Set(rules.filter(({ rule }) => rule === name).map(({ value }) => value));
    return values.size === 1 ? [...values][0] : undefined;
  };
  const bound = (name: RuleName): number | undefined => {
    const value = agreed(name);
    return typeof value === 'number' ? value : undefined;
  };
  const length = (name: RuleName): number | undefined => {
    const value = bound(name);
    return value !== undefined && Number.isInteger(value) && value >= 0 ? value : undefined;
  };
  const keywords = {
    type: has('integer') && (type ?? 'number') === 'number' ? 'integer' : undefined,
    format: has('email') ? 'email' : has('url') ? 'uri' : undefined,
    [type === 'array' ? 'minItems' : 'minLength']: length('minLength'),
    [type === 'array' ? 'maxItems' : 'maxLength']: length('maxLength'),
    minimum: bound('min'),
    maximum: bound('max'),
    pattern: portablePattern(agreed('pattern')),
  };
  return Object.fromEntries(Object.entries(keywords).filter(([, value]) => value !== undefined));
}

function fieldSchema(field: FullField, names: ReadonlyMap<Entity, string>): JsonObject {
  const target = field.relation && names.get(field.relation.target);
  const reference = { $ref: `#/components/schemas/${target}` };
  const embedded = field.type === 'array' ? { type: 'array', items: reference } : reference;
  const rules = field.rules.map(({ rule, value, message, form, review }) => ({ rule, value, message, form, review }));
  return {
    ...(target && embedsRelation(field) ? embedded : plainFieldSchema(field)),
    ...keywordsOf(field),
    'x-asbuilt-refers-to': target,
    ...(rules.length > 0 && { 'x-asbuilt-rules': rules }),
  };
}

export function objectSchema<F extends Field>(fields: readonly F[], schemaOf: (field: F) => JsonObject): JsonObject {
  const required = [...new Set(fields.filter(({ optional }) => optional === false).map(({ name }) => name))];
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)])),
    ...(required.length > 0 && { required }),
  };
}

/** OpenAPI allows only ASCII here. A name in another script is the component's `title`. */
function componentName(entity: Entity): string {
  const names = [shownName(entity), entity.name].map((name) => pascalCase(name, 'Entity'));
  const spelt = (letter: string): string => `U${letter.codePointAt(0)?.toString(16)}`;
  return names.find((name) => /^\w+$/.test(name)) ?? pascalCase(shownName(entity), 'Entity').replace(/\W/gu, spelt);
}

/** Each entity as a component, by the entity's id. */
export function componentsOf(spec: Spec): Map<string, Component> {
  const unique = createNamer();
  const names = new Map(spec.points.entities.findings.map((one) => [one, unique(componentName(one))]));
  return new Map(
    [...names].map(([entity, name]) => {
      const full = fullFields(spec, entity);
      const fields = new Map(full.map((field) => [field.name, fieldSchema(field, names)]));
      const schema = {
        ...((name !== entity.name || name !== shownName(entity)) && { title: shownName(entity) }),
        description: describe(reviewRemarks(entity)),
        ...objectSchema(full, (field) => fields.get(field.name) ?? {}),
        ...sourceOf(entity),
      };
      return [entity.id, { entity: entity.name, name, fields, schema }];
    }),
  );
}
