// Entities, and the shapes of what calls send and get back.
import { z } from 'zod';
import { evidenceSchema, finding, scalar } from './finding.ts';

/** The part of JSON Schema 2020-12 that shapes use. `{}` is a value whose type is not shown. */
export interface JsonShape {
  $ref?: string;
  type?: JsonType | JsonType[];
  format?: string;
  contentMediaType?: string;
  properties?: Record<string, JsonShape>;
  required?: string[];
  items?: JsonShape;
  additionalProperties?: JsonShape;
  enum?: (string | number | boolean)[];
  examples?: (string | number | boolean)[];
  default?: unknown;
  'x-optional'?: boolean;
  'x-separators'?: string[];
  'x-evidence'?: z.infer<typeof evidenceSchema>;
}

const jsonType = z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object', 'null']);
type JsonType = z.infer<typeof jsonType>;

export const shapeSchema: z.ZodType<JsonShape> = z.lazy(() =>
  z.object({
    $ref: z.string().optional().describe("`#/$defs/Name`, in the specification's own `$defs`."),
    type: z.union([jsonType, z.array(jsonType)]).optional(),
    format: z.string().optional(),
    contentMediaType: z.string().optional().describe('For a text that the app parses as JSON.'),
    properties: z.record(z.string(), shapeSchema).optional(),
    required: z.array(z.string()).optional(),
    items: shapeSchema.optional(),
    additionalProperties: shapeSchema.optional().describe('The values of a map that is keyed at run time.'),
    enum: z.array(scalar).optional(),
    examples: z.array(scalar).optional().describe('Values that the code sends or tests for. There may be others.'),
    'x-separators': z.array(z.string()).optional().describe('What the app cuts a text at, so that it must hold them.'),
    'x-optional': z.boolean().optional().describe('Whether the code that reads it allows for its absence.'),
    default: z.unknown().optional().describe('What the app starts with, before any reply.'),
    'x-evidence': evidenceSchema.optional().describe('Where the field is read or written.'),
  }),
);

export const fieldSchema = z.object({
  name: z.string(),
  type: z.enum(['string', 'number', 'boolean', 'date', 'array', 'object', 'file']).optional(),
  optional: z.boolean().optional(),
  values: z.array(scalar).optional(),
  travels: z.array(z.enum(['sent', 'received', 'form'])).optional().describe("Where an entity's field was seen."),
});

export const entitySchema = finding.extend({
  name: z.string(),
  fields: z.array(fieldSchema),
  relations: z.array(
    z.object({ field: z.string(), entity: z.string().describe("An entity's id."), many: z.boolean() }),
  ),
});

