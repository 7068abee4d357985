import { type Evaluator, tabled } from '../../evaluate/evaluator.ts';
import type { Span } from '../../input/types.ts';
import { PLURAL_SUFFIXES, TABLE_WRAPPERS } from '../../models/translations.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { compareText } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import type { Reading } from '../reading.ts';
import type { Entry } from './json-entries.ts';
import type { Message } from './message.ts';
import { labelledTables, languageOf, type Table, unlabelledTables } from './tables.ts';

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

const FALLBACK = 'en';
/** vue-i18n's `@:key` and i18next's `$t(key)` stand for another message. */
const LINK = /@:([\w.]*\w)|\$t\(([\w.]+)\)/g;
/** How many of a table's keys the app must name, so that a library's table or a list of countries is not taken. */
const FEWEST_USED = 3;
const SHARE_USED = 0.3;

function partsOf({ path }: Entry): string[] {
  return path.slice(path.findIndex((part) => !TABLE_WRAPPERS.has(part) && !languageOf(part)));
}

const keyOf = (entry: Entry): string => partsOf(entry).join('.');

function isUsed({ tree, origins }: Evaluator, table: Table, entries: readonly Entry[]): boolean {
  if (table.group === 'files' && table.language) return entries.length > 0;
  const isNamed = (key: string): boolean =>
    tree.named(key, Kind.String).some((node) => {
      const isArgument = tree.kind(tree.parent(node)) === Kind.Call;
      return (isArgument || /[.:]/.test(key)) && !origins.isLibrary(node);
    });
  const needed = Math.min(FEWEST_USED, Math.ceil(entries.length / 2));
  let [keys, words] = [0, 0];
  return entries.some((entry) => {
    if (!table.language && !entry.text.includes(' ')) return false;
    const unscoped = entry.path.length > 2 ? entry.path.slice(1).join('.') : '';
    const key = [keyOf(entry), entry.path.join(':'), unscoped].find((one) => one && isNamed(one));
    if (key && /[.:]/.test(key)) keys++;
    else if (key && table.isOwn) words++;
    // Any app names a few words that a date picker's table has too.
    return keys >= needed || keys + words >= Math.max(needed, entries.length * SHARE_USED);
  });
}

/** The very language first, then its plain or American form, then its other regions. */
function tablesFor(tables: readonly Table[], locale: string): Table[] {
  const [base] = locale.split('-');
  const rank = ({ language }: Table): number => [`${base}-${base}`, `${base}-us`, base, locale].indexOf(language);
  const kin = tables.filter((table) => table.language.split('-')[0] === base);
  const main = kin.filter((table) => rank(table) >= 0);
  return (main.length ? main : kin).toSorted((a, b) => rank(b) - rank(a) || compareText(a.language, b.language));
}

interface Read {
  readonly entries: ReadonlyMap<string, Entry>;
  /** The largest of the tables. */
  readonly main?: Table;
}

function readTables(ev: Evaluator, tables: readonly Table[]): Read {
  const entries = new Map<string, Entry>();
  const used = tables.map((table) => ({ table, all: table.read() })).filter(({ table, all }) => isUsed(ev, table, all));
  const place = ({ language }: Table): number => tables.findIndex((table) => table.language === language);
  used.sort((a, b) => place(a.table) - place(b.table) || b.all.length - a.all.length);
  for (const entry of used.flatMap(({ all }) => all)) {
    const key = keyOf(entry);
    if (!entries.has(key)) entries.set(key, entry);
  }
  return { entries, main: used[0]?.table };
}

/** English; failing that, any language that the app has; failing that, a table that names no language. */
function readFallback(ev: Evaluator, tables: readonly Table[]): Read {
  const languages = [...new Set(tables.map((table) => table.language))].sort(compareText);
  for (const language of [FALLBACK, ...languages]) {
    const read = readTables(ev, tablesFor(tables, language));
    if (read.main) return read;
  }
  return readTables(ev, unlabelledTables(ev));
}

function endingsOf(messages: Iterable<Translation>): Map<string, Translation[]> {
  const endings = new Map<string, Translation[]>();
  for (const message of messages) {
    for (let dot = message.key.indexOf('.'); dot >= 0; dot = message.key.indexOf('.', dot + 1)) {
      const ending = message.key.slice(dot + 1);
      if (endings.has(ending)) endings.get(ending)!.push(message);
      else endings.set(ending, [message]);
    }
  }
  return endings;
}

function noteOn(asked: string, own: Read, base: Read): string | undefined {
  const language = base.main?.language;
  const other = language?.startsWith(FALLBACK) ? 'English' : `"${language}"`;
  if (own.main) {
    const isWhole = [...base.entries.keys()].every((key) => own.entries.has(key));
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
  const entries = new Map([...base.entries, ...own.entries]);
  const messages = new Map<string, Translation>();
  for (const [key, { text, span }] of entries) {
    const linked = text.replace(LINK, (link, vue?: string, next?: string) => entries.get(vue ?? next!)?.text ?? link);
    messages.set(key, { text: linked, key, span, english: base.entries.get(key)?.text ?? text });
  }
  const siblings = tables.filter((table) => table.group === base.main?.group);
  return {
    messages,
    endings: endingsOf(messages.values()),
    counted: new Map(
      PLURAL_SUFFIXES.toReversed().flatMap((suffix) =>
        [...messages]
          .filter(([key]) => key.endsWith(suffix))
          .map(([key, message]) => [key.slice(0, -suffix.length), message] as const),
      ),
    ),
    sections: new Set([...entries.values()].map((entry) => partsOf(entry)[0]!)),
    languages: uniqueBy(siblings, (table) => table.language).map(({ language, span }) => ({ language, span })),
    note: noteOn(asked, own, base),
  };
});

export function catalogueOf({ ev, locale }: Reading): Catalogue {
  return catalogueIn(ev, locale);
}

/** The message under exactly this key. i18next's `cart:title` is `cart.title`. */
export function translationOf(reading: Reading, key: string): Translation | undefined {
  const { messages, counted } = catalogueOf(reading);
  if (!messages.size) return undefined;
  return (
    messages.get(key) ??
    counted.get(key) ??
    (/^[\w-]+:[^:]+$/.test(key) ? translationOf(reading, key.replace(':', '.')) : undefined)
  );
}

const SAMPLED_KEYS = 10;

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
