// The file of `--replies`: `{ "GET /api/orders": { "status": 200, "body": [] } }`.
import { z } from 'zod';
import { CommandError, messageOf } from '../cli/command-error.ts';
import { groupBy } from '../engine/spec/grouping.ts';
import type { Call } from '../engine/spec/types.ts';
import { nearMatches } from '../export/near-matches.ts';
import { pathShape } from '../export/paths.ts';
import type { Answer } from './backend.ts';

const overridesSchema = z.record(
  z.string(),
  z.strictObject({ status: z.int().min(200).max(599).optional(), body: z.unknown().optional() }),
);

/** By the ids of the calls. A key is a method and a path, or an operation's name. */
export function parseOverrides(text: string, file: string, calls: readonly Call[]): Map<string, Partial<Answer>> {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch (error) {
    throw new CommandError(`${file} is not valid JSON: ${messageOf(error)}.`);
  }
  const { data, error } = overridesSchema.safeParse(given);
  if (error)
    throw new CommandError(
      `${file} is wrong at ${error.issues[0]!.path.join(' > ') || 'its top'}: ${error.issues[0]!.message}.`,
    );
  const byKey = groupBy(calls, (call) => call.operation?.name ?? pathShape(`${call.method} ${call.path}`));
  return new Map(
    Object.entries(data).flatMap(([key, answer]) => {
      const named = byKey.get(key) ?? byKey.get(pathShape(key));
      if (!named)
        throw new CommandError(
          `${file} is wrong at ${key}: the app makes no such call. ${nearMatches(key, byKey.keys())}`,
        );
      return named.map(({ id }) => [id, answer] as const);
    }),
  );
}
