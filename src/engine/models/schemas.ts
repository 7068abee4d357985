// The words that schema libraries share: zod, yup, valibot, Joi, superstruct and those that follow them.
import type { Field, Rule } from '../spec/types.ts';

/** Builders' names are compared in lower case, without `Zod` and without underscores. */
export const BUILDER_TYPES: ReadonlyMap<string, Field['type']> = new Map(
  (
    [
      ['string', 'string email url uuid enum nativeenum picklist enums'],
      ['number', 'number int integer bigint'],
      ['boolean', 'boolean bool'],
      ['date', 'date datetime'],
      ['array', 'array tuple set'],
      ['object', 'object strictobject looseobject record'],
      ['file', 'file'],
      [undefined, 'any unknown mixed union literal lazy discriminatedunion'],
    ] as const
  ).flatMap(([type, names]) => names.split(' ').map((name) => [name, type] as const)),
);

export const OBJECT_BUILDERS: ReadonlySet<string> = new Set(['object', 'strictobject', 'looseobject']);

/** Methods that give an object schema its fields, or more of them. */
export const SHAPE_METHODS: ReadonlySet<string> = new Set(['shape', 'keys', 'extend', 'safeExtend', 'append']);

export const OPTIONAL_STEPS: ReadonlySet<string> = new Set(
  'optional exactoptional nullish notrequired default defaulted prefault catch'.split(' '),
);

/** Functions whose first argument is the schema that they add to. */
export const WRAPPERS: ReadonlySet<string> = new Set(
  'optional exactoptional nullish nullable defaulted pipe size pattern nonempty min max refine'.split(' '),
);

export const ENUM_STEPS: ReadonlySet<string> = new Set('enum nativeenum picklist enums oneof valid'.split(' '));

/** Steps that state a rule. `min` and `max` are about length where the type has one. */
export const STEP_RULES: ReadonlyMap<string, Rule['rule']> = new Map(
  (
    [
      ['required', 'required nonempty'],
      ['min', 'min gte minvalue'],
      ['max', 'max lte maxvalue'],
      ['minLength', 'minlength'],
      ['maxLength', 'maxlength'],
      ['pattern', 'regex matches pattern'],
      ['email', 'email'],
      ['url', 'url uri httpurl'],
      ['integer', 'int integer safeint'],
      ['unique', 'unique'],
      ['custom', 'refine test custom check'],
    ] as const
  ).flatMap(([rule, names]) => names.split(' ').map((name) => [name, rule] as const)),
);

/** Steps with no rule of their own in the specification, and the words for each. `{}` is the argument. */
export const STEP_WORDS: ReadonlyMap<string, string> = new Map([
  ['positive', 'greater than 0'],
  ['negative', 'less than 0'],
  ['gt', 'greater than {}'],
  ['morethan', 'greater than {}'],
  ['greater', 'greater than {}'],
  ['lt', 'less than {}'],
  ['lessthan', 'less than {}'],
  ['less', 'less than {}'],
  ['multipleof', 'a multiple of {}'],
  ['startswith', 'starts with {}'],
  ['endswith', 'ends with {}'],
  ['uuid', 'a UUID'],
  ['alphanum', 'letters and digits only'],
]);

/** The keywords of JSON Schema that take a bound or a pattern. */
export const KEYWORD_RULES: ReadonlyMap<string, Rule['rule']> = new Map([
  ['minLength', 'minLength'],
  ['maxLength', 'maxLength'],
  ['minItems', 'minLength'],
  ['maxItems', 'maxLength'],
  ['minimum', 'min'],
  ['maximum', 'max'],
  ['pattern', 'pattern'],
]);
