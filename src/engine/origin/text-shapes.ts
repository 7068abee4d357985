export type TextShape =
  | 'phrase'
  | 'word'
  | 'path'
  | 'key'
  | 'catalogue'
  | 'operation'
  | 'markup'
  | 'api url'
  | 'scoped class'
  | 'scope id'
  | 'utility classes'
  | 'other';

/** Two words or more, the first with a capital; or a phrase in a script that has no capitals. */
const PHRASE = /^\s?(?:\p{Lu}[\p{Ll}'’]+[ ,.:!?]+\p{L}|\p{Lo}{3})/u;
const QUOTED_PHRASE = /[:[]"\p{Lu}\p{Ll}+ \p{L}/u;
const WORD = /^\s?\p{Lu}\p{Ll}{2,}[ .:!?…]*$/u;
const PATH = /^(?:\/[a-z][a-zA-Z\d_-]{2,}|(?:\/|\.\/)?api\/[a-z]*|\/v\d\/[a-z]*)(?:[/?][\w/:?=&.{}-]*)?$/;
/** Paths of a file system, as compilers and emulated runtimes name them, and of frameworks' own servers. */
const SYSTEM_PATH = /^\/(?:dev|tmp|proc|usr|etc|home|lib|node_modules|index|package|script)\b/;
const API_URL = /^(?:https?|wss?):\/\/(?:api\.|[^/]+\/(?:api|v\d|graphql)\b)/;
const OPERATION = /^\s{0,40}(?:query|mutation|subscription) (?!Introspection)\w+\s*[({]/;
/** A template with words in it, as Svelte, Solid, Lit and AngularJS keep them. */
const MARKUP = /^\s{0,40}<[a-z][^]*>\s?\p{Lu}\p{Ll}+[ <]/u;
const KEY = /^[a-zA-Z][\w-]+(?:[.:][a-zA-Z][\w-]*)+$/;
/** As CSS modules name a class: `_row_1x0ns_12`, `Table_row__a1B2c`, `row-oRtU4Y` */
const SCOPED_CLASS = /^[\w-]+[_-](?=[a-z]*[A-Z\d]\w*[A-Z\d])[a-zA-Z\d]{5,6}$|^_\w+_[a-z\d]{5}_\d+$/;
const SVELTE_SCOPE = /\bsvelte-(?=[a-z]*\d)[a-z\d]{5,7}$/;
const UTILITY_CLASS = /(?:^|[ -])(?:[mp][trblxy]?-\d|d-flex|flex|text-[a-z]+|[wh]-(?:\d|full)|btn|col-\w+|gap-\d) /;

/** What a string looks like, wherever it stands. */
export function shapeOfText(text: string): TextShape {
  if (text.length < 3) return 'other';
  if (text[0] === '{' || text[0] === '[') return QUOTED_PHRASE.test(text) ? 'catalogue' : 'other';
  if (WORD.test(text)) return 'word';
  if (PHRASE.test(text)) return 'phrase';
  if (OPERATION.test(text)) return 'operation';
  if (MARKUP.test(text.slice(0, 1000))) return 'markup';
  if (text.length > 300) return 'other';
  if (SVELTE_SCOPE.test(text)) return 'utility classes';
  if (API_URL.test(text)) return 'api url';
  if (text.includes(' ')) return UTILITY_CLASS.test(`${text} `) ? 'utility classes' : 'other';
  if (PATH.test(text)) return SYSTEM_PATH.test(text) ? 'other' : 'path';
  if (KEY.test(text)) return 'key';
  if (text.startsWith('data-v-')) return 'scope id';
  return SCOPED_CLASS.test(text) ? 'scoped class' : 'other';
}
