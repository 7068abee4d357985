// Which parts of a recorded address are values, and not the app's own words.
import pluralize from 'pluralize';
import { hostOf, siteOf } from '../hosts.ts';
import { blank } from '../mask.ts';
import { decodePath } from '../names.ts';
import type { Words } from '../types.ts';
import { isCommonText } from './common-words.ts';
import { namesPeople } from './key-meanings.ts';
import { isName } from './spelling.ts';

export const FORMAT_SUFFIX = /\.(json|xml|csv|pdf|html?|php|aspx?|jsp|do|cgi|txt|zip|docx?|xlsx?|png|jpe?g)$/i;
const VERSION = /^v\d+([.a-z]+\d*)?$|^\d\.\d$/i;
/** `oauth2`, `s3`, `2fa`, `i18n`: a word with one short number in it. */
const WORD_WITH_NUMBER = /^([a-z_-]+\d{1,2}[a-z]*|\d[a-z]{2})$/i;
const ORIGIN = /^((?:[a-z]+:)?(?:\\?\/){2})([^/\\]*)/i;

function isCollection(word: string): boolean {
  return /^[a-z_-]{3,}$/i.test(word) && pluralize.isPlural(word);
}

/** `ann.lee` or `Ann_Lee`, as against `order.total` and `X-Shop`. */
export function isSpelledAsPerson(name: string, words: Words): boolean {
  if (/\p{Lu}\p{Ll}+[_.]\p{Lu}\p{Ll}/u.test(name) && !isCommonText(name)) return true;
  return /^\p{Ll}+(\.\p{Ll}+)+\d*$/u.test(name) && !name.split('.').some((part) => words.isKnown(part));
}

/** `segment` is decoded, and has lost the suffix that names its format. */
export function isValueSegment(segment: string, previous: string, isLast: boolean, words: Words): boolean {
  if (words.isPrivate(segment)) return true;
  if (segment === '' || VERSION.test(segment) || segment === '.well-known') return false;
  if (!isName(segment) || /[-_]\d+$/.test(segment) || isSpelledAsPerson(segment, words)) return true;
  if (/\d/.test(segment) && !WORD_WITH_NUMBER.test(segment)) return true;
  if (!isCollection(previous) && !namesPeople(previous)) return false;
  if (words.isId(segment) || segment.includes('.')) return true;
  // After `users`, only a word such as `me` or `search` is not somebody.
  if (namesPeople(previous) && (isCollection(previous) || /^(u|by-.*)$/.test(previous)))
    return !(isLast ? words.isKnown(segment) : isCommonText(segment));
  return (!isLast || words.hasCode) && !words.isKnown(segment) && !isCollection(segment);
}

/** A host with `hole` for each label that can name a person or a tenant. */
export function shownHost(host: string, words: Words, hole: (label: string) => string = () => '{name}'): string {
  const labels = host.split('.');
  const inSite = labels.length - siteOf(host).split('.').length;
  const isShown = (label: string, at: number): boolean =>
    !words.isPrivate(label) && (at >= inSite || label.length < 3 || words.isKnown(label));
  return labels.map((label, at) => (isShown(label, at) ? label : hole(label))).join('.');
}

export function shownOrigin(origin: string, words: Words): string {
  const host = hostOf(origin);
  return origin.replace(`//${host}`, () => `//${shownHost(host, words)}`);
}

/** Whether the name of a field, a header or a query's key can be shown. */
export function isShownName(name: string, words: Words): boolean {
  return !words.isPrivate(name) && !name.split(/[[\]:]/).some((part) => isSpelledAsPerson(part, words));
}

function maskedQuery(query: string, words: Words): string {
  return query.replace(
    /(^\?|&(?:amp;)?)([^&=]*)(=?)([^&]*)/g,
    (_, joint: string, key: string, is: string, value: string) => {
      const isKey = (is !== '' || isCommonText(key)) && isName(decodePath(key)) && isShownName(decodePath(key), words);
      const isWord = /^[a-z_]+$/.test(value) && isCommonText(value);
      return joint + (isKey ? key : blank(key)) + is + (isWord ? value : blank(value));
    },
  );
}

/** An address as it is written in a page or a script, with its values masked. `isStrict` also masks unknown words. */
export function maskedAddress(written: string, words: Words, isStrict: boolean): string {
  if (/^(?!https?:|wss?:)[a-z][a-z-]+:|\\(?!\/)/i.test(written)) return blank(written);
  const [origin = '', scheme = '', authority = ''] = ORIGIN.exec(written) ?? [];
  const host = authority.replace(/^.*@/, blank).replace(/[^:•]+/, (name) => shownHost(name, words, blank));
  const [path = '', query = ''] = written.slice(origin.length).split(/(?=\?)(.*)/s);
  const parts = path.split(/(\\?\/|#!?)/);
  const isScript = /\.([cm]?js|css|webmanifest)$/i.test(path);
  const masked = parts.map((part, at) => {
    // Separators, and the holes of a route or a template.
    if (at % 2 === 1 || /^(\.{1,2}|\*|:\w+|\[[.\w]+\]|\{+[\w.]+\}+)$/.test(part)) return part;
    const suffix = FORMAT_SUFFIX.exec(part)?.[0] ?? '';
    const stem = part.slice(0, part.length - suffix.length);
    const text = decodePath(stem);
    if (isScript) return words.isPrivate(text) ? blank(part) : part;
    const isValue = isValueSegment(text, parts[at - 2] ?? '', at === parts.length - 1, words);
    return isValue || (isStrict && !words.isKnown(text)) ? blank(stem) + suffix : part;
  });
  return scheme + host + masked.join('') + maskedQuery(query, words);
}
