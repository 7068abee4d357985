import { z } from 'zod';
import { finding, ids } from './finding.ts';
import { fieldSchema, shapeSchema } from './shapes.ts';

export const callSchema = finding.extend({
  protocol: z.enum(['http', 'graphql', 'sse', 'websocket', 'socket.io']),
  method: z.string().nullable().describe('Null when unknown or when the protocol has none.'),
  path: z.string().nullable().describe('No origin and no query; `{name}` for a part known only at run time.'),
  base: z.string().optional().describe('Names what is put before `path` at run time, where something is.'),
  origin: z.string().optional().describe('Set for a call to a fixed other host.'),
  operation: z
    .object({ type: z.enum(['query', 'mutation', 'subscription', 'emit', 'listen', 'action', 'unknown']), name: z.string() })
    .optional()
    .describe('One of several on an address: a GraphQL operation, a tRPC or JSON-RPC procedure, an action or an event.'),
  parameters: z.array(z.string()),
  query: z.array(z.string()),
  body: z.array(fieldSchema),
  headers: z.array(z.string()),
  encoding: z.enum(['json', 'form', 'multipart', 'text', 'binary']).optional().describe('How the body is sent.'),
  bodySchema: shapeSchema.optional(),
  replySchema: shapeSchema.optional().describe('The body of a successful reply, from its root.'),
  failureSchema: shapeSchema.optional().describe('The body of a failure.'),
  name: z.string().optional().describe("The app's own name for the call, where one survives."),
  statuses: z.array(z.int()).optional().describe('Statuses that the code handles or that a recording shows.'),
  reply: z.array(fieldSchema).optional(),
  seenIn: z.enum(['code', 'traffic', 'both']).optional().describe('Present when the input holds a recording.'),
  entities: ids.optional(),
  screens: ids.optional().describe('The ids of the routes that make this call.'),
});

