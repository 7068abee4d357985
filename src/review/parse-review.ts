import { z } from 'zod';
import { specSchema } from '../engine/spec/schema.ts';
import type { Point } from '../engine/spec/types.ts';
import { REVIEW_FORMAT, REVIEW_KIND, type Review } from './review.ts';

/** A review file that cannot be used. The message is one line for the user. */
export class ReviewError extends Error {
  override readonly name = 'ReviewError';
}

const points = specSchema.shape.points.shape;
const own = <P extends Point, Finding extends z.ZodType>(
  point: P,
  schema: z.ZodObject<{ findings: z.ZodArray<Finding> }>,
): z.ZodObject<{ point: z.ZodLiteral<P>; finding: Finding }> =>
  z.object({ point: z.literal(point), finding: schema.shape.findings.element });

const headSchema = z.object({ kind: z.literal(REVIEW_KIND), format: z.number() });

// Strict, so that a misspelt key is refused and what it holds is not dropped.
const reviewSchema = z.strictObject({
  kind: z.literal(REVIEW_KIND),
  format: z.literal(REVIEW_FORMAT),
  app: z.string().optional(),
  purpose: z.string().optional(),
  remarks: z
    .array(
      z.strictObject({
        id: z.string(),
        label: z.string(),
        status: z.enum(['confirmed', 'rejected']).optional(),
        name: z.string().optional(),
        note: z.string().optional(),
      }),
    )
    .refine((remarks) => new Set(remarks.map(({ id }) => id)).size === remarks.length, 'two remarks have the same id'),
  added: z.array(
    z.discriminatedUnion('point', [
      own('purpose', points.purpose),
      own('routes', points.routes),
      own('entities', points.entities),
      own('states', points.states),
      own('validation', points.validation),
      own('roles', points.roles),
      own('calls', points.calls),
      own('errors', points.errors),
      own('constants', points.constants),
    ]),
  ),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new ReviewError('The review is not valid JSON: it may be cut short or damaged. Use another copy of it.');
  }
}

export function parseReview(text: string): Review {
  const json = parseJson(text);
  const head = headSchema.safeParse(json);
  if (!head.success) throw new ReviewError('This is not a review file. Save one from the Review page of the web app.');
  if (head.data.format !== REVIEW_FORMAT) {
    throw new ReviewError(
      `The review has format ${head.data.format}, and this version of asbuilt reads format ${REVIEW_FORMAT}. Update asbuilt.`,
    );
  }
  const review = reviewSchema.safeParse(json);
  if (review.success) return review.data;
  const [issue] = review.error.issues;
  throw new ReviewError(`The review is damaged at ${issue?.path.join('.') || 'its top level'}: ${issue?.message}.`);
}
