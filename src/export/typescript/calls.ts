// Each call's request and replies as one member of an interface.
import { definitionName } from '../../engine/spec/ids.ts';
import type { Call, JsonShape, Spec } from '../../engine/spec/types.ts';
import { createNamer } from '../identifiers.ts';
import { callLabel } from '../labels.ts';
import { definitionOf } from '../shape-rows.ts';
import { comment, key, literal, remarksOn, union, type Names } from './syntax.ts';

type Entities = ReadonlyMap<string, string>;

const PLAIN: Readonly<Record<string, string>> = {
  integer: 'number',
  array: 'unknown[]',
  object: 'Record<string, unknown>',
  'date-time': 'string | number',
  binary: 'Blob',
};

const block = (members: readonly string[], indent: string): string =>
  `{\n${members.map((member) => `${indent}  ${member};\n`).join('')}${indent}}`;

function objectType(shape: JsonShape, entities: Entities, indent: string): string {
  const entity = entities.get(definitionOf(shape) ?? '');
  // An entity has the flat fields already.
  const fields = Object.entries(shape.properties ?? {}).filter(
    ([, field]) => !entity || (field.properties ?? field.items ?? field.additionalProperties),
  );
  if (fields.length === 0) return entity ?? PLAIN['object']!;
  const members = fields.map(
    ([name, field]) =>
      `${key(name)}${shape.required?.includes(name) ? '' : '?'}: ${typeOf(field, entities, `${indent}  `)}`,
  );
  return `${entity ? `Omit<${entity}, ${union(fields.map(([name]) => name))}> & ` : ''}${block(members, indent)}`;
}

function typeOf(shape: JsonShape, entities: Entities, indent: string): string {
  const { items, additionalProperties: entries, format = '', type = [] } = shape;
  if (shape.contentMediaType) return 'string';
  if (items) return `Array<${typeOf(items, entities, indent)}>`;
  if (shape.properties ?? shape.$ref) return objectType(shape, entities, indent);
  if (entries) return `Record<string, ${typeOf(entries, entities, indent)}>`;
  if (shape.enum) return union(shape.enum);
  return (
    PLAIN[format] ??
    ([type]
      .flat()
      .map((one) => PLAIN[one] ?? one)
      .join(' | ') ||
      'unknown')
  );
}

function contractOf(call: Call, entities: Entities): string {
  const texts = (names: readonly string[], required?: string[]): JsonShape | undefined =>
    names.length > 0
      ? { properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])), required }
      : undefined;
  const flat =
    call.body.length > 0 ? { properties: Object.fromEntries(call.body.map(({ name }) => [name, {}])) } : undefined;
  const parts = {
    parameters: texts(call.parameters, call.parameters),
    query: texts(call.query),
    body: call.bodySchema ?? flat,
    reply: call.replySchema ?? {},
    failure: call.failureSchema,
  };
  const members = Object.entries(parts).flatMap(([name, shape]) =>
    shape ? `${name}: ${typeOf(shape, entities, '    ')}` : [],
  );
  return block(members, '  ');
}

export function callDeclarations({ points }: Spec, names: Names): string[] {
  const entities = new Map(points.entities.findings.map((entity) => [definitionName(entity.name), names.get(entity)!]));
  const unique = createNamer([], ' ');
  const members = points.calls.findings.map((call) => {
    const remarks = comment([call.encoding && `The body is ${call.encoding}.`, ...remarksOn(call)], '  ');
    return `${remarks}  ${literal(unique(callLabel(call)))}: ${contractOf(call, entities)};\n`;
  });
  return members.length > 0 ? [`export interface Calls {\n${members.join('')}}`] : [];
}
