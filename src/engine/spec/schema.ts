// The specification file. The types and the published JSON Schema are both made from this source.
import { z } from 'zod';
import { callSchema } from './schema/calls.ts';
import { constantSchema, errorSchema, roleSchema, ruleSchema, stateSchema } from './schema/checks.ts';
import { evidenceSchema, finding } from './schema/finding.ts';
import { reviewSummarySchema } from './schema/review.ts';
import { routeSchema, routingSchema, shellSchema } from './schema/screens.ts';
import { sessionSchema } from './schema/session.ts';
import { entitySchema, shapeSchema } from './schema/shapes.ts';
import { FORMAT, GAP_CAUSES, POINTS } from './vocabulary.ts';

export * from './schema/calls.ts';
export * from './schema/checks.ts';
export * from './schema/finding.ts';
export * from './schema/review.ts';
export * from './schema/screens.ts';
export * from './schema/session.ts';
export * from './schema/shapes.ts';

export const purposeSchema = finding.extend({
  kind: z.enum(['title', 'description', 'navigation', 'noun', 'language', 'stack', 'statement']),
  text: z.string(),
});

export const gapSchema = z.object({
  id: z.string().optional().describe('Unique in this file. Screens name their gaps by it.'),
  point: z.enum(POINTS).nullable().describe('Null when the gap can hide findings of any point.'),
  cause: z.enum(GAP_CAUSES),
  reason: z.string(),
  remedy: z.string().describe('What would close the gap.'),
  partial: z.string().optional().describe('The part that was understood, such as "POST /orders/{?}".'),
  evidence: z.array(evidenceSchema),
});

export const accountSchema = z.object({
  code: z
    .object({ app: z.int(), provenLibrary: z.int(), guessedLibrary: z.int(), repeated: z.int() })
    .describe('Characters of script by how they were read. `repeated` is a second copy of code that was read once.'),
  leads: z
    .record(z.enum(POINTS), z.object({ found: z.int(), open: z.int(), dismissed: z.record(z.string(), z.int()) }))
    .describe('For each point, the places that could hold a finding, by how they ended. Open ones are in `gaps`.'),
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
    routes: point(routeSchema).extend({ routing: routingSchema.optional(), shells: z.array(shellSchema).optional() }),
    entities: point(entitySchema),
    states: point(stateSchema),
    validation: point(ruleSchema),
    roles: point(roleSchema).extend({ session: sessionSchema.optional() }),
    calls: point(callSchema),
    errors: point(errorSchema),
    constants: point(constantSchema),
  }),
  $defs: z.record(z.string(), shapeSchema).optional().describe('The shapes that recur, by name.'),
  gaps: z.array(gapSchema),
  account: accountSchema.optional().describe('What was read, and how every lead ended.'),
  part: z
    .object({
      points: z.array(z.enum(POINTS)).describe('The points that were kept.'),
      screen: z.string().optional().describe('The path of the screen that was kept.'),
    })
    .optional()
    .describe('Present when this is a part cut from a whole specification.'),
  review: reviewSummarySchema.optional().describe('Present when a review was applied.'),
});
