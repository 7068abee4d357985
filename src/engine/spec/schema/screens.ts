// Routes, and what their screens show.
import { z } from 'zod';
import { evidenceSchema, finding, ids, scalar } from './finding.ts';

export const accessSchema = z
  .array(ids)
  .describe('Lists of ids of roles and permissions. Every list must be met, by any one of its members.');

export const partSchema = z.object({
  kind: z.enum(['section', 'heading', 'text', 'tabs', 'tab', 'table', 'column', 'list', 'form', 'field', 'button', 'link', 'menu', 'dialog', 'empty', 'loading']),
  text: z.string().optional().describe('What the user reads, translated.'),
  evidence: z.array(evidenceSchema),
  when: z.string().optional().describe('The condition under which it shows.'),
  access: accessSchema.optional(),
  shows: z.string().optional().describe('The field of a reply that it displays.'),
  field: z
    .object({
      name: z.string().optional(),
      input: z.string().describe('Such as "text", "password", "select" or "checkbox".'),
      options: z.array(z.string()).optional(),
      default: scalar.optional(),
      rules: ids.optional(),
    })
    .optional(),
  does: z
    .object({
      confirmation: z.string().optional().describe('What the user is asked first.'),
      calls: ids.optional(),
      message: z.string().optional().describe('What the user is told afterwards.'),
      opens: z.string().optional().describe('The path of the screen that it leads to.'),
      dialog: z.string().optional().describe('The title of the dialog that it opens.'),
    })
    .optional(),
  get children() {
    return z.array(partSchema).optional();
  },
});

/** What a layout shows and calls on all the screens inside it. */
export const shellSchema = z.object({
  id: z.string(),
  name: z.string(),
  contents: z.array(partSchema),
  calls: ids,
});

export const routingSchema = z.object({
  mode: z.enum(['history', 'hash', 'memory']).optional(),
  base: z.string().optional().describe('What the router puts before every path.'),
  evidence: z.array(evidenceSchema),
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
  access: accessSchema.optional().describe('Who may open it.'),
  contents: z.array(partSchema).optional().describe("What it shows, in the order of the markup. The shell's parts are not repeated."),
  shells: ids.optional().describe('The ids of the shells around it, outermost first.'),
  leadsTo: ids.optional().describe('The ids of the routes that its links and controls open.'),
  gaps: ids.optional().describe('The ids of the gaps in its own code.'),
});

