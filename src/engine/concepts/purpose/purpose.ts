import { uniqueBy } from '../../spec/grouping.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import { codeWords } from './code-words.ts';
import { languagesOf } from './languages.ts';
import { navigationLabels } from './navigation.ts';
import { pageWords } from './page-words.ts';
import type { Quoted } from './quoted.ts';
import { stackOf } from './stack.ts';

export interface PurposeFacts {
  /** The app's name first. */
  readonly titles: readonly Quoted[];
  readonly descriptions: readonly Quoted[];
  readonly navigation: readonly Quoted[];
  readonly languages: readonly Quoted[];
  readonly stack: readonly { readonly name: string; readonly node: Site }[];
}

/** Leaves out words that an earlier quotation already holds. */
function withoutRepeats(quotes: readonly Quoted[], said: readonly Quoted[] = []): Quoted[] {
  const distinct = uniqueBy(quotes, ({ text }) => text.toLowerCase());
  return distinct.filter(
    ({ text }, at) =>
      ![...said, ...distinct.slice(0, at)].some((earlier) => earlier.text.toLowerCase().includes(text.toLowerCase())),
  );
}

export function findPurpose(reading: Reading): PurposeFacts {
  const { ev } = reading;
  const page = pageWords(ev.program.input);
  // Beside a page's own title, a name that the code only suggests would be noise.
  const fromCode = page.titles.length ? undefined : codeWords(ev);
  const titles = withoutRepeats(fromCode?.titles ?? page.titles);
  return {
    titles,
    descriptions: withoutRepeats([...page.descriptions, ...(fromCode?.descriptions ?? [])], titles),
    navigation: navigationLabels(reading),
    languages: languagesOf(reading),
    stack: stackOf(ev),
  };
}
