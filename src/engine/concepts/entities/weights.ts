// How much a field says of whose it is.
import { AMBIGUOUS_FIELDS, COMMON_FIELDS, ENVELOPE_FIELDS } from '../../lexicon/data-words.ts';

export function weightOf(field: string): number {
  const isCommon = COMMON_FIELDS.has(field) || ENVELOPE_FIELDS.has(field) || AMBIGUOUS_FIELDS.has(field);
  // Who made a thing, and when, is recorded alike for all.
  return isCommon || field.startsWith('created_') ? 0.3 : 1;
}

export function weightOfAll(fields: Iterable<string>): number {
  let weight = 0;
  for (const field of fields) weight += weightOf(field);
  return weight;
}
