// The shapes of what calls send and get back, as JSON Schema.
import type { EntityFacts } from '../concepts/entities/entities.ts';
import { titleOf } from '../concepts/entities/names.ts';
import type { Reply } from '../concepts/replies/replies.ts';
import type { Reading } from '../flow/reading.ts';
import { eitherShape, fieldsOfShape, Shape, sumOf, type ValueType } from '../flow/shape.ts';
import { groupBy } from '../spec/grouping.ts';
import { callId, compareText, definitionName } from '../spec/ids.ts';
import type { Call, Entity, Field, JsonShape } from '../spec/types.ts';
import type { Extracted } from './extracted.ts';

interface Sources extends Reading {
  readonly things: EntityFacts | undefined;
}

const FORMATS: Partial<Record<ValueType, JsonShape>> = {
  date: { type: 'string', format: 'date-time' },
  file: { type: 'string', format: 'binary' },
};

/** A field that is sent has exactly the values seen. One that is received may have others than those that are tested for. */
export function schemaOf(reading: Sources, shape: Shape, side: 'sent' | 'received'): JsonShape {
  const { type, items, entries } = shape;
  const fields = [...shape.fields].sort(([a], [b]) => compareText(a, b));
  const required = side === 'sent' ? fields.filter(([, field]) => !field.optional).map(([name]) => name) : [];
  const values = [...shape.values]
    .filter((value) => typeof value !== 'boolean' && value !== '')
    .sort((a, b) => compareText(String(a), String(b)));
  const separators = [...new Set([...shape.separators].sort(([a], [b]) => a - b).map(([, text]) => text))];
  const isClosed = side === 'sent' && !shape.isOpen && values.length > 1;
  const property = (field: Shape): JsonShape => ({
    ...schemaOf(reading, field, side),
    ...(side === 'received' && field.optional && { 'x-optional': true }),
    ...(field.site > 0 && { 'x-evidence': reading.evidenceAt(field.site) }),
  });
  const thing = side === 'received' ? reading.things?.thingOf.get(shape.identity) : undefined;
  return {
    ...(thing && { $ref: `#/$defs/${definitionName(titleOf(thing.noun))}` }),
    ...(type && (FORMATS[type] ?? { type: type as JsonShape['type'] })),
    ...(shape.holdsJson && { contentMediaType: 'application/json' }),
    ...(separators.length > 0 && { 'x-separators': separators }),
    ...(!type && shape.hasLength && shape.isEmpty && { type: ['array', 'string'] }),
    ...(fields.length > 0 && {
      properties: Object.fromEntries(fields.map(([name, field]) => [name, property(field)])),
    }),
    ...(required.length > 0 && { required }),
    ...(items && { items: schemaOf(reading, items, side) }),
    ...(entries && !items && { additionalProperties: schemaOf(reading, entries, side) }),
    ...(values.length > 0 && shape.isEmpty && (isClosed ? { enum: values } : { examples: values })),
  };
}

function flatReply(shape: Shape): Field[] {
  const fields = fieldsOfShape(shape.items ?? shape).map(({ site: _, ...field }) => field);
  return fields.sort((a, b) => compareText(a.name, b.name));
}

function contractOf(reading: Sources, replies: readonly Reply[]): Partial<Call> {
  const body = eitherShape(replies.flatMap(({ request, echo }) => echo ?? request.bodyShape ?? []));
  const success = sumOf(replies.map((reply) => reply.success));
  const failure = sumOf(replies.map((reply) => reply.failure));
  const reply = flatReply(success);
  return {
    ...(!body.isEmpty && { bodySchema: schemaOf(reading, body, 'sent') }),
    ...((!success.isEmpty || success.type) && { replySchema: schemaOf(reading, success, 'received') }),
    ...(!failure.isEmpty && { failureSchema: schemaOf(reading, failure, 'received') }),
    ...(reply.length > 0 && { reply }),
  };
}

export function withContracts(reading: Sources, calls: Extracted<Call>, replies: readonly Reply[]): Extracted<Call> {
  const byCall = groupBy(replies, ({ request }) => callId(request));
  const findings = calls.findings.map(({ finding, sites }) => ({
    sites,
    finding: { ...finding, ...contractOf(reading, byCall.get(finding.id) ?? []) },
  }));
  return { ...calls, findings };
}

/** Each entity with all the fields that it is known to have. A reply that refers to one lists those that are read from it. */
export function definitionsOf(entities: readonly Entity[]): Record<string, JsonShape> {
  const schemaOfField = ({ type }: Field): JsonShape =>
    type ? (FORMATS[type] ?? { type: type as JsonShape['type'] }) : {};
  return Object.fromEntries(
    entities.map(({ name, fields }) => [
      definitionName(name),
      { type: 'object', properties: Object.fromEntries(fields.map((field) => [field.name, schemaOfField(field)])) },
    ]),
  );
}
