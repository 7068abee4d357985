// How the app signs a user in, and keeps them so. A part that is absent is not shown.
import { z } from 'zod';
import { evidenceSchema } from './finding.ts';
import { shapeSchema } from './shapes.ts';

const step = z.object({ evidence: z.array(evidenceSchema) });
const call = z.string().describe("A call's id.");
const leadsTo = z.string().optional().describe('The path of the screen that follows.');

export const sessionSchema = z.object({
  start: z.array(step.extend({ call, leadsTo })).optional().describe('The calls that tell at start who is signed in.'),
  signIn: z.array(step.extend({ call, returns: z.array(z.string()), leadsTo })).optional(),
  stored: z
    .array(
      step.extend({
        place: z.enum(['localStorage', 'sessionStorage', 'cookie']),
        key: z.string(),
        holds: z.string().optional().describe("The path in the sign-in reply; empty for the whole reply."),
        json: z.boolean().optional().describe('Whether it is stored as JSON.'),
      }),
    )
    .optional(),
  sent: z
    .array(
      step.extend({
        in: z.enum(['header', 'query', 'cookie']),
        name: z.string().optional(),
        scheme: z.string().optional().describe('Such as "Bearer".'),
      }),
    )
    .optional(),
  claims: z.array(step.extend({ name: z.string(), schema: shapeSchema.optional() })).optional().describe('What is read from a decoded token.'),
  refresh: step.extend({ call }).optional(),
  unauthorised: step.extend({ does: z.string(), leadsTo }).optional().describe('What a 401 does.'),
  signOut: step.extend({ call: call.optional(), clears: z.array(z.string()), leadsTo }).optional(),
  notShown: z.array(z.string()).describe('What only the server knows.'),
});
