// How forms, inputs and their rules are spelled.
import type { RuleName } from '../spec/types.ts';

const words = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

/** Entries that hold more of an input's attributes: Vue 2's data, MUI's slots, form builders' options. */
export const NESTED_ATTRIBUTES = words(
  'attrs props domProps inputProps InputProps slotProps htmlInput input properties templateOptions componentProps fieldProps',
);

export const VALUE_ATTRIBUTES = ['modelValue', 'model-value', 'value', 'defaultValue'];
export const NAME_ATTRIBUTES = [
  'name',
  'formControlName',
  'formcontrolname',
  'prop',
  'field',
  'fieldName',
  'dataIndex',
];
export const LABEL_ATTRIBUTES = ['label', 'aria-label', 'ariaLabel', 'labelText', 'title'];
export const RULE_ATTRIBUTES = words(
  'rules rule validationRules validation-rules validators validation validate validator',
);
export const CHANGE_ATTRIBUTE = /^(?:on(?:\w*Change|Input|Update:[\w-]+)|set[A-Z]\w*)$/;
export const BOUND_ATTRIBUTE = /^(?:required|isRequired|min|max|(?:min|max)-?length|pattern)$/i;

export const NATIVE_INPUTS = ['input', 'textarea', 'select'];
export const INPUT_TAG = /input|text-?(?:area|field)|select|slider|combobox|autocomplete|form-?item|picker/i;
export const INPUT_TYPES = words('text number email url tel password range date time textarea select file search');

/** Controls that steer the view and hold no data. */
export const VIEW_CONTROL =
  /^(?:search\w*|filter|query|q|page|current ?page|volume|seek|zoom|progress|current ?time)$|^search /i;

/** Names that say nothing of which field is meant. */
export const VAGUE_FIELD =
  /^(?:value|modelValue|model-value|model|current|target|state|props|data|form|input|field|length|item|val|text|errors?|message|children|default|root|general|global|submit|inputValue|selected|all|get|result|count|total|size)$/i;

/** Methods whose result still stands for what the user typed. */
export const TIDYING = words('trim trimStart trimEnd toLowerCase toUpperCase toString normalize valueOf');
export const CONVERTING = words('Number String parseInt parseFloat Boolean');

/** Functions that say whether a form may be sent. */
export const FORM_TEST =
  /^(?:valid|validate(?:Form)?|(?:is)?(?:Form)?Valid|formValid|can(?:Submit|Save|Continue|Proceed))$/;

/** What a button does when being disabled says nothing of what is valid. */
export const NOT_SUBMITTING =
  /\b(?:clear|reset|cancel|copy|discard|undo|revert|close|prev|previous|back|search|download|preview|check(?! out| in))\b/i;

/** Text under such a key helps or names, and complains of nothing. */
export const HINT_KEY = /placeholder|label|class|hint|tooltip|^(?:description|messages|title|alt)$/i;

export const ERROR_HOLDER = /err|invalid|warn|alert|danger|fail/i;

/** What a message says is wrong, in English. The first that fits counts. */
export const RULES_BY_WORDING: readonly (readonly [RuleName, RegExp])[] = [
  [
    'unique',
    /already (?:exists?|in use|taken|used|been (?:taken|used|added)|added|registered)|must be unique|duplicate/i,
  ],
  ['matches', /(?:passwords?|emails?|pins?|confirmation)\b.*(?:n[o']t match|must match|mismatch)/i],
  ['email', /valid e-?mail|e-?mail(?: address)? is (?:invalid|not valid)/i],
  ['url', /valid (?:\w+ )?url|url is (?:invalid|not valid)/i],
  ['minLength', /(?:at least|minimum(?: of)?|min\.?) \S+ (?:char|letters)|too short/i],
  [
    'maxLength',
    /(?:at most|maximum(?: of)?|max\.?|exceeds?|(?:more|longer|less|fewer) than) \S+ char|char\w+ or (?:fewer|less)|too long\b(?! to)/i,
  ],
  ['integer', /whole number|(?:an|positive) integer/i],
  ['required', /(?:is|are) required|^required|(?:not|n't) be (?:empty|blank)|(?:is|are) mandatory/i],
  ['pattern', /only (?:contain|letters|numbers|digits|lowercase|alpha)|(?:contain|use) only|invalid char/i],
];

/** A message that turns an input down, whatever the rule. */
export const COMPLAINT =
  /\b(?:must|required|invalid|valid|should|at least|at most|too (?:short|long|large|big|many|small)|cannot|can't|can not|not allowed|already|match|only|exceeds?|empty|between|missing)\b/i;

/** A complaint only where it is shown as an error. Elsewhere it is a placeholder or a button. */
export const REQUEST = /^(?:please )?(?:enter|select|choose|provide|pick|specify|give|fill|type) /i;

/** Words about how much or how many. */
export const QUANTITY =
  /\b(?:at (?:least|most)|too|exceeds?|between|than|char\w+|m(?:in|ax)(?:imum)?|positive|negative|limit|range|number)\b/i;

/** Rules that libraries and apps call by name, in lower case with only the letters kept. */
export const RULES_BY_NAME: ReadonlyMap<string, RuleName> = new Map(
  (
    [
      ['required', 'required requiredtrue isrequired notempty isnotempty notblank'],
      ['minLength', 'minlength minlen'],
      ['maxLength', 'maxlength maxlen'],
      ['min', 'min minvalue minimum'],
      ['max', 'max maxvalue maximum'],
      ['pattern', 'pattern regex matchregex regexp'],
      ['email', 'email validemail isemail'],
      ['url', 'url validurl isurl'],
      ['integer', 'integer isint isinteger'],
      ['matches', 'sameas confirmed equalto'],
      ['oneOf', 'oneof enum'],
    ] as const
  ).flatMap(([rule, names]) => names.split(' ').map((name) => [name, rule] as const)),
);
