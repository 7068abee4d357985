// `{type:"object",required:["name"],properties:{name:{type:"string",maxLength:40}}}`
import { definitionOf } from '../../evaluate/definitions.ts';
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { BUILDER_TYPES, KEYWORD_RULES } from '../../models/schemas.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { propertyValue } from '../../syntax/shapes.ts';
import { asNumber, patternAt, scalarAt, scalarsAt } from '../../flow/literals.ts';
import type { Check, SchemaField } from './schema.ts';

function fieldFrom(ev: Evaluator, property: Node, required: Node, demanded: readonly unknown[]): SchemaField {
  const { tree } = ev;
  const name = tree.text(property);
  const entry = (key: string): Node => propertyValue(tree, definitionOf(ev, property + 1), key);
  const checks: Check[] = [];
  const isRequired = demanded.includes(name) || tree.kind(entry('required')) === Kind.True;
  if (isRequired) checks.push({ rule: 'required', site: demanded.includes(name) ? required : property });
  for (const [keyword, rule] of KEYWORD_RULES) {
    const given = entry(keyword);
    const value = rule === 'pattern' ? patternAt(ev, given) : asNumber(scalarAt(ev, given));
    if (value !== undefined) checks.push({ rule, value, site: given - 1 });
  }
  const [typeName, format] = [tree.text(entry('type')), tree.text(entry('format'))];
  if (typeName === 'integer') checks.push({ rule: 'integer', site: property });
  if (/^(?:email|ur[il])$/.test(format)) checks.push({ rule: format === 'email' ? format : 'url', site: property });
  const values = scalarsAt(ev, entry('enum'));
  if (values.length) checks.push({ rule: 'oneOf', value: values, site: entry('enum') - 1 });
  const type = format.startsWith('date') ? 'date' : BUILDER_TYPES.get(typeName);
  return {
    name,
    site: property,
    ...(type && { type }),
    ...(required && !isRequired && { optional: true }),
    ...(values.length && { values }),
    checks,
  };
}

/** The fields under a `properties` entry, if it is a JSON Schema's. */
export function jsonFields(ev: Evaluator, properties: Node): SchemaField[] {
  const { tree } = ev;
  const schema = tree.parent(properties);
  const type = propertyValue(tree, schema, 'type');
  if (tree.kind(properties + 1) !== Kind.Object || (type && tree.text(type) !== 'object')) return [];
  const required = propertyValue(tree, schema, 'required');
  const demanded = tree.kind(required) === Kind.Array ? scalarsAt(ev, required) : [];
  const fields = tree
    .children(properties + 1)
    .filter((entry) => tree.kind(entry) === Kind.Property && tree.text(entry))
    .map((entry) => fieldFrom(ev, entry, required && required - 1, demanded));
  return fields.filter((field) => field.type).length * 2 > fields.length ? fields : [];
}
