// States, rules, roles, errors and constants.
import { z } from 'zod';
import { RULES } from '../vocabulary.ts';
import { evidenceSchema, finding, ids, scalar } from './finding.ts';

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

