import type { Evaluator } from '../../evaluate/evaluator.ts';
import type { Span } from '../../input/types.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import { Kind } from '../../syntax/kinds.ts';
import { mainPage } from './page-words.ts';

export interface Language {
  /** As the input writes it, such as `pt-BR`. */
  readonly code: string;
  /** A place in a file, or the path of a file that is named after the language. */
  readonly place: Span | string;
}

const CODES = `af am ar az be bg bn br bs ca cs cy da de el en eo es et eu fa fi fo fr ga gl gu he hi hr hu hy id is it ja ka
  kk km kn ko ku lt lv mk ml mn mr ms mt my nb ne nl nn no pa pl pt ro ru si sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`;
const CODE = `(?:${CODES.split(/\s+/).join('|')})(?:[-_](?:[A-Za-z]{2}|[A-Z][a-z]{3}|\\d{3}))?`;
const FOLDER = '(?:locales?|i18n|l10n|langs?|languages|translations?|messages)';
/** `locales/de/common.json` and `i18n/de.json` */
const CATALOGUE = new RegExp(`(?:^|/)${FOLDER}/(${CODE})(?:/[\\w/.-]+)?\\.(?:json|ya?ml|po|m?[jt]s)$`);
/** In a bundler's table of files, such as `{"./de.json":12,"./en.json":13}`, the folder may be left out. */
const IN_TABLE = new RegExp(`^\\.[\\w./-]*/(${CODE})\\.(?:json|ya?ml|po)$`);

/** The languages that the app has a catalogue for, or else the one that its page declares. */
export function languagesOf({ tree, origins, program: { input } }: Evaluator): Language[] {
  const files = input.paths.flatMap((path) => {
    const code = path.endsWith('.json') ? CATALOGUE.exec(path)?.[1] : undefined;
    return code ? [{ code, place: path }] : [];
  });
  const keys = tree.texts.flatMap((text) => {
    const code =
      text.length < 100 && text.includes('/') ? (IN_TABLE.exec(text) ?? CATALOGUE.exec(text))?.[1] : undefined;
    if (!code) return [];
    // Libraries have tables of locales too, but as scripts.
    const [key] = tree.named(text, Kind.Property).filter((node) => !/[jt]s$/.test(text) || !origins.isLibrary(node));
    return key ? [{ code, place: tree.span(key) }] : [];
  });
  const catalogued = uniqueBy<Language>([...files, ...keys], ({ code }) => code);
  // `id.json` alone is no Indonesian.
  if (catalogued.length > 1) return catalogued.toSorted((a, b) => compareText(a.code, b.code));
  const lang = mainPage(input)
    ?.elements.find(({ tag }) => tag === 'html')
    ?.attributes.get('lang');
  return lang && /^[a-z]{2,3}(?:-\w+)*$/i.test(lang.value) ? [{ code: lang.value, place: lang.span }] : [];
}
