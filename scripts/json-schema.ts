import { join } from 'node:path';
import { z } from 'zod';
import { evidenceSchema, fieldSchema, partSchema, shapeSchema, specSchema } from '../src/engine/spec/schema.ts';
import { FORMAT } from '../src/engine/spec/vocabulary.ts';
import { ROOT } from './paths.ts';

export const SCHEMA_FILE = join(ROOT, 'schema', 'spec.schema.json');

/** The specification file's JSON Schema, draft 2020-12. Like `parseSpec`, it allows fields that it does not list. */
export function specJsonSchema(): object {
  // These stand in many places, so they are written once under a name.
  const shared = new Map<unknown, string>([
    [evidenceSchema, 'evidence'],
    [fieldSchema, 'field'],
    [partSchema, 'part'],
    [shapeSchema, 'shape'],
  ]);
  const metadata = z.registry<z.GlobalMeta>();
  metadata.get = (schema) => {
    const id = shared.get(schema);
    return id ? { id } : z.globalRegistry.get(schema);
  };
  const { $schema, ...rest } = z.toJSONSchema(specSchema, { io: 'input', metadata });
  return { $schema, title: `asbuilt specification, format ${FORMAT}`, ...rest };
}
