// Which of the tables that were found are the app's own, in the language that was asked for.
import type { Evaluator } from '../../evaluate/evaluator.ts';
import { TABLE_WRAPPERS } from '../../models/translations.ts';
import { compareText } from '../../spec/ids.ts';
import { Kind } from '../../syntax/kinds.ts';
import type { Entry } from './json-entries.ts';
import { languageOf, type Table, unlabelledTables } from './tables.ts';

export const FALLBACK = 'en';
/** How many of a table's keys the app must name, so that a library's table or a list of countries is not taken. */
const FEWEST_USED = 3;
const SHARE_USED = 0.3;

export interface ReadTables {
  readonly entries: ReadonlyMap<string, Entry>;
  /** The largest of the tables. */
  readonly main?: Table;
}

export function keyPartsOf({ path }: Entry): string[] {
  return path.slice(path.findIndex((part) => !TABLE_WRAPPERS.has(part) && !languageOf(part)));
}

const keyOf = (entry: Entry): string => keyPartsOf(entry).join('.');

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
export function tablesFor(tables: readonly Table[], locale: string): Table[] {
  const [base] = locale.split('-');
  const rank = ({ language }: Table): number => [`${base}-${base}`, `${base}-us`, base, locale].indexOf(language);
  const kin = tables.filter((table) => table.language.split('-')[0] === base);
  const main = kin.filter((table) => rank(table) >= 0);
  return (main.length ? main : kin).toSorted((a, b) => rank(b) - rank(a) || compareText(a.language, b.language));
}

export function readTables(ev: Evaluator, tables: readonly Table[]): ReadTables {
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
export function readFallback(ev: Evaluator, tables: readonly Table[]): ReadTables {
  const languages = [...new Set(tables.map((table) => table.language))].sort(compareText);
  for (const language of [FALLBACK, ...languages]) {
    const read = readTables(ev, tablesFor(tables, language));
    if (read.main) return read;
  }
  return readTables(ev, unlabelledTables(ev));
}
