// What all findings have.
import { z } from 'zod';
import { CERTAINTIES } from '../vocabulary.ts';
import { remarkSchema } from './review.ts';

const position = z.int().min(1);
export const ids = z.array(z.string());
export const scalar = z.union([z.string(), z.number(), z.boolean()]);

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

export const finding = z.object({
  id: z.string().describe('Made from what the finding says, so it is the same in the next build.'),
  certainty: z.enum(CERTAINTIES),
  evidence: z.array(evidenceSchema).describe("Empty only in a reviewer's own finding."),
  review: remarkSchema
    .optional()
    .describe('Present when a review was applied. Rejected findings are left out.'),
});

