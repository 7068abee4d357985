import type { Site } from '../../flow/reading.ts';
import type { Rule } from '../../spec/types.ts';
import type { Check } from '../schemas/schema.ts';

/** A check, with the field that it is about. */
export interface FieldCheck extends Check {
  readonly field: string;
  /** The component, class or schema that it belongs to. */
  readonly home: Site;
  /** The input, where it is known. */
  readonly input?: Site;
  /** Where the rule is tied to the field, if that is not where it is written. */
  readonly usedAt?: Site;
  /** Whether the field or the rule was taken from wording or from names. */
  readonly inferred?: boolean;
}

export interface RuleFact extends Pick<Rule, 'field' | 'rule' | 'value' | 'message'> {
  readonly form: string;
  /** Where it is written, then where it is used. */
  readonly sites: readonly Site[];

  readonly inferred: boolean;
}

/** A rule and its bound, with no place. */
export type Stated = Pick<Check, 'rule' | 'value'>;
