// The app's translations, and how a key is looked up in them.
import { tabled } from '../../evaluate/evaluator.ts';
import type { Span } from '../../input/types.ts';
import { PLURAL_SUFFIXES } from '../../models/translations.ts';
import { addTo, uniqueBy } from '../../spec/grouping.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Reading } from '../../flow/reading.ts';
import type { Message } from './message.ts';
import { FALLBACK, keyPartsOf, readFallback, type ReadTables, readTables, tablesFor } from './table-choice.ts';
import { labelledTables } from './tables.ts';

export interface Translation extends Message {
  readonly key: string;
  /** The English text, by which a message can be told for what it is in any language. */
  readonly english: string;
}

/** The app's translations in one language. */
export interface Catalogue {
  readonly messages: ReadonlyMap<string, Translation>;
  /** The messages by their keys without one or more leading parts, as a scoped translator asks for them. */
  readonly endings: ReadonlyMap<string, readonly Translation[]>;
  /** i18next's counted messages, by their keys without `_other`. */
  readonly counted: ReadonlyMap<string, Translation>;
  /** The names at the top of the tables. */
  readonly sections: ReadonlySet<string>;
  /** Each language that the app's tables are named for, such as `pt-br`. */
  readonly languages: readonly { readonly language: string; readonly span: Span }[];
  /** Says so when the language asked for is not there, or not all of it. */
  readonly note?: string;
}

/** vue-i18n's `@:key` and i18next's `$t(key)` stand for another message. */
const LINK = /@:([\w.]*\w)|\$t\(([\w.]+)\)/g;

const SAMPLED_KEYS = 10;

function endingsOf(messages: Iterable<Translation>): Map<string, Translation[]> {
  const endings = new Map<string, Translation[]>();
  for (const message of messages) {
    for (let dot = message.key.indexOf('.'); dot >= 0; dot = message.key.indexOf('.', dot + 1)) {
      addTo(endings, message.key.slice(dot + 1), message);
    }
  }
  return endings;
}

/** Where a message has several forms, that of the first suffix wins. */
function countedOf(messages: readonly Translation[]): Map<string, Translation> {
  const counted = new Map<string, Translation>();
  for (const suffix of PLURAL_SUFFIXES.toReversed()) {
    for (const message of messages) {
      if (message.key.endsWith(suffix)) counted.set(message.key.slice(0, -suffix.length), message);
    }
  }
  return counted;
}

function noteOn(asked: string, own: ReadTables, base: ReadTables): string | undefined {
  const language = base.main?.language;
  const other = language?.startsWith(FALLBACK) ? 'English' : `"${language}"`;
  if (own.main) {
    const isWhole = own === base || [...base.entries.keys()].every((key) => own.entries.has(key));
    return isWhole ? undefined : `Messages that the app has not translated into "${asked}" are given in ${other}.`;
  }
  if (!language && asked === FALLBACK) return undefined;
  return `The app has no messages in "${asked}", so they are given ${language ? `in ${other}` : 'as shipped'}.`;
}

const catalogueIn = tabled((ev, asked: string): Catalogue => {
  const locale = asked.toLowerCase().replace('_', '-');
  const tables = labelledTables(ev);
  const base = readFallback(ev, tables);
  const isBase = locale === FALLBACK && base.main?.language.startsWith(FALLBACK);
  const own = isBase ? base : readTables(ev, tablesFor(tables, locale));
  const written = [...base.entries.keys()];
  // With gettext and its like, a key is the text in the language that the app was written in.
  const areTexts = !isBase && written.filter((key) => key.includes(' ')).length > written.length / 3;
  const fallback = areTexts
    ? new Map([...base.entries].map(([key, entry]) => [key, { ...entry, text: key }]))
    : base.entries;
  const entries = isBase ? base.entries : new Map([...fallback, ...own.entries]);
  const messages = new Map<string, Translation>();
  for (const [key, { text, span }] of entries) {
    const linked = text.replace(LINK, (link, vue?: string, next?: string) => entries.get(vue ?? next!)?.text ?? link);
    messages.set(key, { text: linked, key, span, english: fallback.get(key)?.text ?? text });
  }
  const siblings = tables.filter((table) => table.group === base.main?.group);
  return {
    messages,
    endings: endingsOf(messages.values()),
    counted: countedOf([...messages.values()]),
    sections: new Set([...entries.values()].map((entry) => keyPartsOf(entry)[0]!)),
    languages: uniqueBy(siblings, (table) => table.language).map(({ language, span }) => ({ language, span })),
    note: areTexts && locale === FALLBACK ? undefined : noteOn(asked, own, base),
  };
});

export function catalogueOf({ ev, locale }: Reading): Catalogue {
  return catalogueIn(ev, locale);
}

/** The message under exactly this key. i18next's `cart:title` is `cart.title`. */
export function translationOf(reading: Reading, key: string): Translation | undefined {
  const { messages, counted } = catalogueOf(reading);
  if (!messages.size) return undefined;
  const found = messages.get(key) ?? counted.get(key);
  if (found || !key.includes(':')) return found;
  return /^[\w-]+:[^:]+$/.test(key) ? translationOf(reading, key.replace(':', '.')) : undefined;
}

/** Whether an Object is the catalogue, or the same table in another language. */
export function isTranslationTable(reading: Reading, object: Node): boolean {
  const { tree } = reading.ev;
  const { sections } = catalogueOf(reading);
  let [seen, known] = [0, 0];
  for (let entry = tree.first(object); entry && seen < SAMPLED_KEYS; entry = tree.next(entry), seen++) {
    const isData = [Kind.String, Kind.Object, Kind.Array].includes(tree.kind(entry + 1));
    if (isData && sections.has(tree.text(entry))) known++;
  }
  return seen >= Math.min(SAMPLED_KEYS, sections.size) && known > seen * 0.7;
}
