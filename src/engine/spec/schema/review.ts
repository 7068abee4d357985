// What a review leaves in a specification.
import { z } from 'zod';

export const remarkSchema = z
    .object({
      status: z.enum(['confirmed', 'added']).optional(),
      name: z.string().optional().describe("The reviewer's name for the finding."),
      note: z.string().optional(),
    });

export const reviewSummarySchema = z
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
      rejections: z
        .array(z.object({ id: z.string(), label: z.string(), name: z.string().optional(), note: z.string().optional() }))
        .optional()
        .describe('The findings that were rejected and left out, with what the reviewer said of them.'),
    })
;
