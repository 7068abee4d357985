import { compareText } from '../../spec/ids.ts';
import { catalogueOf } from '../messages/catalogue.ts';
import type { Reading } from '../../flow/reading.ts';
import { mainPage } from './page-words.ts';
import type { Quoted } from './quoted.ts';

const FEWEST_WITHOUT_ENGLISH = 20;

/** The languages that the app has a catalogue for, or else the one that its page declares. */
export function languagesOf(reading: Reading): Quoted[] {
  const { languages, messages } = catalogueOf(reading);
  const catalogued = languages
    .filter(({ language }) => language)
    .map(({ language, span }) => ({ text: language, span, note: `the catalogue for ${language}` }));
  // `{ml:…,mr:…}` are margins and `{lt:…}` is a comparison.
  const isReal = messages.size >= FEWEST_WITHOUT_ENGLISH || catalogued.some(({ text }) => text.startsWith('en'));
  if (catalogued.length && isReal) return catalogued.toSorted((a, b) => compareText(a.text, b.text));
  const html = mainPage(reading.ev.program.input)?.elements.find(({ tag }) => tag === 'html');
  const lang = html?.attributes.get('lang');
  if (!lang || !/^[a-z]{2,3}(?:-\w+)*$/i.test(lang.value)) return [];
  return [{ text: lang.value, span: lang.span, note: "the page's language" }];
}
