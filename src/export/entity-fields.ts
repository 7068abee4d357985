import type { Entity, Field, Rule, Spec, StateSet } from '../engine/spec/types.ts';
import { linksIn } from './links.ts';

export type Scalar = NonNullable<Field['values']>[number];

/** A field with all that the other points say of it. */
export interface FullField extends Field {
  readonly rules: readonly Rule[];
  readonly states: readonly StateSet[];
  readonly relation?: { readonly target: Entity; readonly many: boolean };
}

/** A state's values are kept as text, even when the field holds numbers. */
export function stateValues({ values }: StateSet, type: Field['type']): Scalar[] {
  const numeric = type !== 'string' && values.every((value) => String(Number(value)) === value && isFinite(+value));
  return numeric ? values.map(Number) : values;
}

/** Only text can be an address or match a pattern. A bound says less: it fits dates, sizes and numbers held as text. */
function typeShownBy(rules: readonly Rule[]): Field['type'] {
  const isText = rules.some(({ rule }) => rule === 'email' || rule === 'url' || rule === 'pattern');
  const isNumber = rules.some(({ rule }) => rule === 'integer');
  return isText === isNumber ? undefined : isText ? 'string' : 'number';
}

export function fullFields(spec: Spec, entity: Entity): FullField[] {
  const { named, touching } = linksIn(spec);
  const ownRules = touching('validation', [entity.id]);
  const ownStates = touching('states', [entity.id]);
  // What a form or a body requires, a reply may still lack.
  const isReceived = entity.fields.some(({ travels }) => travels?.includes('received'));
  const fields = new Map<string, Field>(entity.fields.map((field) => [field.name, field]));
  const added = ownRules.filter(({ review }) => review?.status === 'added');
  for (const { field } of [...entity.relations, ...added]) if (!fields.has(field)) fields.set(field, { name: field });

  return [...fields.values()].map((field) => {
    const rules = ownRules.filter((rule) => rule.field === field.name);
    const states = ownStates.filter((state) => state.field === field.name);
    const values = new Set([
      ...(field.values ?? []),
      ...states.flatMap((state) => stateValues(state, field.type)),
      ...rules.flatMap(({ rule, value }) => (rule === 'oneOf' && Array.isArray(value) ? value : [])),
    ]);
    const link = entity.relations.find((relation) => relation.field === field.name);
    const target = link && named('entities', [link.entity])[0];
    const optional = field.optional ?? (rules.some(({ rule }) => rule === 'required') ? false : undefined);
    return {
      ...field,
      type: field.type ?? typeShownBy(rules),
      optional: isReceived ? optional || undefined : optional,
      values: values.size > 0 ? [...values] : undefined,
      rules,
      states,
      relation: target && { target, many: link.many },
    };
  });
}

/**
 * Whether a related field holds the other entity itself. `customerId` holds only its id, and a field
 * of unknown type could hold either, so only the type can say.
 */
export function embedsRelation({ name, type }: FullField): boolean {
  return (type === 'object' || type === 'array') && !/(^ids?|[_-]ids?|Ids?|IDs?)$/.test(name);
}
