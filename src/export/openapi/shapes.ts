import { definitionName } from '../../engine/spec/ids.ts';
import type { JsonShape, Session } from '../../engine/spec/types.ts';
import { createNamer } from '../identifiers.ts';
import { definitionOf } from '../shape-rows.ts';
import { plainFieldSchema, type Component, type JsonObject } from './schemas.ts';

export type ShapeWriter = (shape: JsonShape) => JsonObject;

/** Writes shapes with their references turned to the document's components. */
export function shapeWriter(components: Iterable<Component>): ShapeWriter {
  const names = new Map([...components].map(({ entity, name }) => [definitionName(entity), name]));
  const write: ShapeWriter = (shape) => {
    const {
      $ref: _,
      'x-evidence': evidence,
      'x-optional': isOptional,
      properties,
      items,
      additionalProperties,
      ...rest
    } = shape;
    const component = names.get(definitionOf(shape) ?? '');
    const own =
      shape.format === 'date-time'
        ? { ...rest, format: undefined, ...plainFieldSchema({ name: '', type: 'date' }) }
        : rest;
    return {
      ...(component && !isOptional && { $ref: `#/components/schemas/${component}` }),
      ...(component && isOptional && { anyOf: [{ $ref: `#/components/schemas/${component}` }, { type: 'null' }] }),
      ...own,
      ...(isOptional && own.type && { type: [...new Set([own.type, 'null'].flat())] }),
      ...(own.type === 'array' && { items: {} }),
      ...(properties && {
        properties: Object.fromEntries(Object.entries(properties).map(([name, one]) => [name, write(one)])),
      }),
      ...(items && { items: write(items) }),
      ...(additionalProperties && { additionalProperties: write(additionalProperties) }),
      'x-asbuilt-evidence': evidence && [evidence],
    };
  };
  return write;
}

/** How the session's credential is sent. Which calls demand it, only the server knows. */
export function securitySchemesOf(session: Session | undefined): Record<string, JsonObject> {
  const unique = createNamer();
  const schemes = (session?.sent ?? []).flatMap(({ in: place, name, scheme = '' }): [string, JsonObject][] => {
    if (/^authorization$/i.test(name ?? '') && /^(?:bearer|basic)$/i.test(scheme)) {
      return [[unique(scheme.toLowerCase()), { type: 'http', scheme: scheme.toLowerCase() }]];
    }
    return name ? [[unique(place), { type: 'apiKey', in: place, name }]] : [];
  });
  return Object.fromEntries(schemes);
}
