import type { Field, Rule } from '../../spec/types.ts';
import type { Site } from '../../flow/reading.ts';

/** One thing that a value must satisfy. */
export interface Check {
  readonly rule: Rule['rule'];
  readonly value?: Rule['value'];
  readonly site: Site;
  /** The expression that gives its message. */
  readonly message?: Site;
  /** For a `custom` check: the function that says whether a value is good. */
  readonly test?: Site;
}

export interface SchemaField {
  readonly name: string;
  readonly site: Site;
  readonly type?: Field['type'];
  readonly optional?: boolean;
  readonly values?: Field['values'];
  /** Only what is written out. That a field is not optional is no check. */
  readonly checks: readonly Check[];
}

/** An object schema, in whichever library. */
export interface Schema {
  /** The object that lists its fields. */
  readonly site: Site;
  /** The whole expression, with the methods that are chained to it. */
  readonly whole: Site;
  /** The key, export or title that names it, where one survived. */
  readonly name?: string | undefined;
  readonly fields: readonly SchemaField[];
}
