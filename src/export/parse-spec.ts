import { specSchema } from '../engine/spec/schema.ts';
import type { Spec } from '../engine/spec/types.ts';
import { FORMAT } from '../engine/spec/vocabulary.ts';
import { SpecError } from './spec-error.ts';

const REMEDY = "Make it again from the app's files.";

function assertSpec(value: unknown, name: string): asserts value is Spec {
  const format = typeof value === 'object' && value !== null && 'format' in value ? value.format : undefined;
  if (typeof format !== 'number') throw new SpecError(`${name} is not a specification: it has no format number.`);
  if (format > FORMAT) {
    throw new SpecError(`${name} has format ${format}, and this asbuilt reads format ${FORMAT}. Update asbuilt.`);
  }
  const issue = specSchema.safeParse(value).error?.issues[0];
  if (issue) throw new SpecError(`${name} is damaged at ${issue.path.join('.')} (${issue.message}). ${REMEDY}`);
}

/**
 * Reads a saved specification, or throws a `SpecError` that calls the file `name`.
 * Fields that this version does not know are kept, so another tool's additions survive a round trip.
 */
export function parseSpec(text: string, name = 'The file'): Spec {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new SpecError(`${name} is cut short or is not valid JSON. ${REMEDY}`, { cause });
  }
  assertSpec(value, name);
  return value;
}
