// The specification file. The types and the published JSON Schema are both made from this source.
import { z } from 'zod';
import { CERTAINTIES, FORMAT, GAP_CAUSES, POINTS, RULES } from './vocabulary.ts';

const position = z.int().min(1);
const ids = z.array(z.string());
const scalar = z.union([z.string(), z.number(), z.boolean()]);

export const evidenceSchema = z.object({
  file: z.string().describe("Relative to the input's root."),
  line: position.optional().describe("Absent when only the file's name is the evidence."),
  column: position.optional().describe('In UTF-16 units.'),
  text: z.string().max(200).optional().describe('What stands there, to the letter, with • for each masked character.'),
  length: position.optional().describe('The length of the whole span, when `text` holds only its start.'),
  source: z.string().optional().describe("The entry in a source map's `sources`, when `file` is that map."),
  note: z.string().optional().describe('What this step contributes, such as "sent here".'),
  original: z
    .object({ source: z.string(), line: position, column: position, name: z.string().optional() })
    .optional()
    .describe('The place in the original source, from a source map.'),
});

const finding = z.object({
  id: z.string().describe('Made from what the finding says, so it is the same in the next build.'),
  certainty: z.enum(CERTAINTIES),
  evidence: z.array(evidenceSchema).describe("Empty only in a reviewer's own finding."),
  review: z
    .object({
      status: z.enum(['confirmed', 'added']).optional(),
      name: z.string().optional().describe("The reviewer's name for the finding."),
      note: z.string().optional(),
    })
    .optional()
    .describe('Present when a review was applied. Rejected findings are left out.'),
});

export const purposeSchema = finding.extend({
  kind: z.enum(['title', 'description', 'navigation', 'noun', 'language', 'stack', 'statement']),
  text: z.string(),
});

export const routeSchema = finding.extend({
  path: z.string().describe('The whole path, with `:name` for a parameter, `:name?` if optional, `*` for the rest.'),
  parameters: z.array(z.string()),
  name: z.string().optional(),
  title: z.string().optional(),
  redirect: z.string().optional(),
  guards: z.array(z.string()).optional(),
  uses: z
    .object({ calls: ids, validation: ids, roles: ids, errors: ids })
    .optional()
    .describe('The ids of what this screen uses.'),
});

export const fieldSchema = z.object({
  name: z.string(),
  type: z.enum(['string', 'number', 'boolean', 'date', 'array', 'object', 'file']).optional(),
  optional: z.boolean().optional(),
  values: z.array(scalar).optional(),
});

export const entitySchema = finding.extend({
  name: z.string(),
  fields: z.array(fieldSchema),
  relations: z.array(
    z.object({ field: z.string(), entity: z.string().describe("An entity's id."), many: z.boolean() }),
  ),
});

export const transitionSchema = z.object({
  from: z.string().nullable().describe('Null when the code does not show the start.'),
  to: z.string(),
  guard: z.string().optional(),
  action: z.string().optional(),
  call: z.string().optional().describe('The id of the call that makes it.'),
  evidence: z.array(evidenceSchema).optional(),
});

export const stateSchema = finding.extend({
  name: z.string(),
  kind: z.enum(['lifecycle', 'enumeration']),
  entity: z.string().optional().describe("An entity's id."),
  field: z.string().optional(),
  values: z.array(z.string()),
  transitions: z.array(transitionSchema),
});

export const ruleSchema = finding.extend({
  field: z.string(),
  rule: z.enum(RULES),
  value: z.union([scalar, z.array(scalar)]).optional(),
  message: z.string().optional(),
  form: z.string().optional().describe('The name of the form or schema that the rule belongs to.'),
  entity: z.string().optional().describe("An entity's id."),
});

export const roleSchema = finding.extend({
  name: z.string(),
  kind: z.enum(['role', 'permission']),
  gates: z.object({ routes: ids, calls: ids, controls: z.array(z.string()).describe('Labels of gated controls.') }),
});

export const callSchema = finding.extend({
  protocol: z.enum(['http', 'graphql', 'sse', 'websocket', 'socket.io']),
  method: z.string().nullable().describe('Null when unknown or when the protocol has none.'),
  path: z.string().nullable().describe('No origin and no query; `{name}` for a part known only at run time.'),
  base: z.string().optional().describe('Names what is put before `path` at run time, where something is.'),
  origin: z.string().optional().describe('Set for a call to a fixed other host.'),
  operation: z
    .object({ type: z.enum(['query', 'mutation', 'subscription', 'emit', 'listen']), name: z.string() })
    .optional()
    .describe('A GraphQL operation or a socket event.'),
  parameters: z.array(z.string()),
  query: z.array(z.string()),
  body: z.array(fieldSchema),
  headers: z.array(z.string()),
  name: z.string().optional().describe("The app's own name for the call, where one survives."),
  statuses: z.array(z.int()).optional().describe('Statuses that the code handles or that a recording shows.'),
  reply: z.array(fieldSchema).optional(),
  seenIn: z.enum(['code', 'traffic', 'both']).optional().describe('Present when the input holds a recording.'),
  entities: ids.optional(),
  screens: ids.optional().describe('The ids of the routes that make this call.'),
});

export const errorSchema = finding.extend({
  kind: z.enum(['message', 'code', 'status']),
  message: z.string(),
  key: z.string().optional().describe('The translation key.'),
  code: z.string().optional(),
  status: z.int().optional(),
  calls: ids.optional().describe('The ids of the calls that raise it.'),
});

export const constantSchema = finding.extend({
  kind: z.enum(['limit', 'page-size', 'timeout', 'interval', 'delay', 'retries', 'default']),
  value: z.number(),
  meaning: z.string(),
  display: z.string().optional().describe('The value with its unit, such as "25 MB" or "30 s".'),
  calls: ids.optional(),
});

export const gapSchema = z.object({
  point: z.enum(POINTS).nullable().describe('Null when the gap can hide findings of any point.'),
  cause: z.enum(GAP_CAUSES),
  reason: z.string(),
  remedy: z.string().describe('What would close the gap.'),
  partial: z.string().optional().describe('The part that was understood, such as "POST /orders/{?}".'),
  evidence: z.array(evidenceSchema),
});

const point = <Finding extends z.ZodType>(findings: Finding) =>
  z.object({
    findings: z.array(findings),
    notShown: z.string().optional().describe('With no findings: why, and which input would show it.'),
    note: z.string().optional().describe('How to read the findings.'),
  });

export const specSchema = z.object({
  format: z.literal(FORMAT),
  app: z.object({
    name: z.string().nullable().describe("The app's title, where the input shows one."),
    stack: z.array(z.string()).describe('The bundlers and libraries that were recognised.'),
  }),
  input: z.object({
    scripts: z.int(),
    characters: z.int(),
    notes: z.array(z.string()).describe('Choices made in reading, such as which folder was taken.'),
  }),
  points: z.object({
    purpose: point(purposeSchema),
    routes: point(routeSchema),
    entities: point(entitySchema),
    states: point(stateSchema),
    validation: point(ruleSchema),
    roles: point(roleSchema),
    calls: point(callSchema),
    errors: point(errorSchema),
    constants: point(constantSchema),
  }),
  gaps: z.array(gapSchema),
  part: z
    .object({
      points: z.array(z.enum(POINTS)).describe('The points that were kept.'),
      screen: z.string().optional().describe('The path of the screen that was kept.'),
    })
    .optional()
    .describe('Present when this is a part cut from a whole specification.'),
  review: z
    .object({
      rejected: z.int().describe('How many findings the reviewer rejected.'),
      orphans: z
        .array(
          z.object({
            id: z.string(),
            label: z.string().describe('What the finding said when it was reviewed.'),
            status: z.enum(['confirmed', 'rejected']).optional(),
            name: z.string().optional(),
            note: z.string().optional(),
          }),
        )
        .describe('What the reviewer said of findings that this build does not have.'),
    })
    .optional()
    .describe('Present when a review was applied.'),
});
