// How translation libraries are called, and how their catalogues are laid out.

/** Functions that take a key first and give its text. */
export const TRANSLATORS: ReadonlySet<string> = new Set(
  't $t tc $tc tr _ __ _t translate $translate instant baseText gettext $gettext formatMessage i18n localize'.split(
    ' ',
  ),
);

/** Where a descriptor or a `<Trans>` element holds its key. */
export const KEY_OPTIONS: readonly string[] = ['i18nKey', 'keypath', 'id'];

/** Where it holds the text for when the catalogue has none. */
export const DEFAULT_OPTIONS: readonly string[] = ['defaultMessage', 'defaultValue', 'defaults'];

/** Methods that take a language, then perhaps a namespace, then a table. */
export const TABLE_SETTERS: readonly string[] = [
  'load',
  'setTranslation',
  'translations',
  'setLocaleMessage',
  'mergeLocaleMessage',
  'addResourceBundle',
  'addResources',
];

/** Levels of a table that are no part of its keys. */
export const TABLE_WRAPPERS: ReadonlySet<string> = new Set(['default', 'messages', 'translation', 'translations']);

/** i18next keeps a counted message under its key and one of these. */
export const PLURAL_SUFFIXES: readonly string[] = ['_other', '_plural', '_one'];

/** ISO 639-1 codes that apps are translated into. `id`, `is`, `my` and `to` are left out: they are commoner as words. */
export const LANGUAGES: ReadonlySet<string> = new Set(
  (
    'af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy it ja ka kk km kn ko ' +
    'lt lv mk ml mn mr ms nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh'
  ).split(' '),
);
