import type { Call, Field, Spec } from '../../engine/spec/types.ts';
import { createNamer } from '../identifiers.ts';
import { reviewRemarks } from '../labels.ts';
import { linksIn } from '../links.ts';
import { describe, objectSchema, plainFieldSchema, sourceOf, type Component, type JsonObject } from './schemas.ts';
import type { ShapeWriter } from './shapes.ts';

export interface PathTemplate {
  readonly path: string;
  readonly parameters: readonly string[];
}

/** OpenAPI says that a parameter for one of these is ignored. */
const RESERVED_HEADER = /^(accept|content-type|authorization)$/i;

/** A path as OpenAPI wants it: a slash first, no query, and each parameter under a name of its own. */
export function templateOf(path: string): PathTemplate {
  const unique = createNamer();
  const parameters: string[] = [];
  const template = path.replace(/\{([^{}]*)\}|[{}?#\s]/g, (whole, name: string | undefined) => {
    if (name === undefined) return encodeURIComponent(whole);
    parameters.push(unique(name.replace(/[^\w-]/g, '') || 'parameter'));
    return `{${parameters.at(-1)}}`;
  });
  return { path: template.startsWith('/') ? template : `/${template}`, parameters };
}

function parametersOf({ query, headers }: Call, template: PathTemplate): JsonObject[] {
  const ownHeaders = new Map(headers.filter((name) => !RESERVED_HEADER.test(name)).map((n) => [n.toLowerCase(), n]));
  return [
    ...template.parameters.map((name) => ({ name, in: 'path', required: true, schema: {} })),
    ...[...new Set(query)].map((name) => ({ name, in: 'query', schema: {} })),
    ...[...ownHeaders.values()].map((name) => ({ name, in: 'header', schema: {} })),
  ];
}

/** A field takes its type and rules from the call's entity, if just one has it and the call does not contradict it. */
function fieldsSchema(fields: readonly Field[], entities: readonly Component[]): JsonObject {
  return objectSchema(fields, (field) => {
    const own = plainFieldSchema(field);
    const [known, rival] = entities.map((entity) => entity.fields.get(field.name)).filter(Boolean);
    const agrees =
      own.type === undefined || own.type === known?.type || (own.type === 'number' && known?.type === 'integer');
    return known && !rival && agrees ? { ...own, ...known, ...(field.values && own) } : own;
  });
}

const MEDIA_TYPES: Record<NonNullable<Call['encoding']>, string> = {
  json: 'application/json',
  form: 'application/x-www-form-urlencoded',
  multipart: 'multipart/form-data',
  text: 'text/plain',
  binary: 'application/octet-stream',
};

/** The flat fields bring their entity's rules, and the shape what is inside them. */
function bodySchemaOf({ body, bodySchema }: Call, entities: readonly Component[], write: ShapeWriter): JsonObject {
  if (bodySchema && (bodySchema.items || body.length === 0)) return write(bodySchema);
  const flat = fieldsSchema(body, entities);
  const nested = Object.entries(bodySchema?.properties ?? {})
    .filter(([, field]) => field.properties ?? field.items ?? field.additionalProperties)
    .map(([name, field]) => [name, write(field)]);
  return { ...flat, properties: { ...(flat.properties as JsonObject), ...Object.fromEntries(nested) } };
}

function requestBodyOf(call: Call, entities: readonly Component[], write: ShapeWriter): JsonObject | undefined {
  const { body, bodySchema, encoding } = call;
  if (body.length === 0 && !bodySchema && !encoding) return undefined;
  const mediaType = MEDIA_TYPES[encoding ?? (body.some(({ type }) => type === 'file') ? 'multipart' : 'json')];
  return {
    content: { [mediaType]: { schema: body.length > 0 || bodySchema ? bodySchemaOf(call, entities, write) : {} } },
  };
}

function responsesOf(call: Call, spec: Spec, entities: readonly Component[], write: ShapeWriter): JsonObject {
  const errors = linksIn(spec).touching('errors', [call.id]);
  const failure = call.failureSchema && { 'application/json': { schema: write(call.failureSchema) } };
  const statuses = new Set([...(call.statuses ?? []), ...errors.flatMap(({ status }) => status ?? [])]);
  const responses: Record<string, JsonObject> = {};
  for (const status of statuses) {
    if (status < 100 || status > 599) continue;
    const messages = errors.filter((error) => error.status === status).map(({ message }) => message);
    responses[status] = {
      description: describe(messages) ?? 'The app handles this status, or a recording shows it.',
      content: status >= 400 ? failure : undefined,
    };
  }

  const reply = call.replySchema ? write(call.replySchema) : call.reply?.length && fieldsSchema(call.reply, entities);
  const content =
    call.protocol === 'sse' ? { 'text/event-stream': {} } : reply && { 'application/json': { schema: reply } };
  const successes = Object.keys(responses).filter((status) => /^2(?!04)/.test(status));
  for (const status of content ? (successes.length > 0 ? successes : ['2XX']) : []) {
    responses[status] = { description: 'The reply, as far as the app reads it.', content };
  }
  return {
    ...responses,
    default: { description: failure ? 'A failure, as far as the app reads it.' : 'Not shown.', content: failure },
  };
}

export function operationOf(
  call: Call,
  template: PathTemplate,
  spec: Spec,
  components: ReadonlyMap<string, Component>,
  write: ShapeWriter,
): JsonObject {
  const entities = (call.entities ?? []).flatMap((id) => components.get(id) ?? []);
  const screens = linksIn(spec).named('routes', call.screens);
  const roles = linksIn(spec).touching('roles', [call.id]);
  const lists = {
    parameters: parametersOf(call, template),
    'x-asbuilt-headers': call.headers.filter((name) => RESERVED_HEADER.test(name)),
    'x-asbuilt-entities': entities.map(({ name }) => name),
    'x-asbuilt-screens': screens.map(({ path }) => path),
    'x-asbuilt-roles': roles.map(({ name }) => name),
  };
  const { parameters, ...links } = Object.fromEntries(Object.entries(lists).filter(([, items]) => items.length > 0));
  return {
    summary: call.review?.name ?? call.name,
    description: describe(reviewRemarks(call)),
    servers: call.origin === undefined ? undefined : [{ url: call.origin }],
    parameters,
    requestBody: requestBodyOf(call, entities, write),
    responses: responsesOf(call, spec, entities, write),
    'x-asbuilt-base': call.base,
    ...links,
    ...sourceOf(call),
  };
}
