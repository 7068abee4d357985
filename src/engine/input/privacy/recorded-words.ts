import { blank, maskRanges } from '../mask.ts';
import type { Range } from '../secrets.ts';
import type { Words } from '../types.ts';
import { isCommonWord } from './common-words.ts';
import type { PrivateValues } from './private-values.ts';
import { EMAIL, placedWords, wordsOf } from './spelling.ts';

/** The most words that one value is looked for in. */
const LONGEST_VALUE = 12;
const CODE_WORD = /\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}(?!\p{Ll})|\p{Lo}/gu;

/** Tells the app's own words from people's, by what its code spells and what a recording shows as personal. */
export class RecordedWords implements Words {
  readonly hasCode: boolean;
  readonly values: PrivateValues;
  private readonly code: readonly string[];
  private spelled: Set<string> | undefined;
  private readonly verdicts = new Map<string, boolean>();

  /** `code` holds nothing that a server wrote for one user. */
  constructor(values: PrivateValues, code: readonly string[]) {
    this.values = values;
    this.code = code;
    this.hasCode = code.length > 0;
  }

  isKnown(text: string): boolean {
    const words = wordsOf(text);
    return words.length > 0 && words.every((word) => /^(\d{1,4}|[a-z])$/i.test(word) || this.knows(word.toLowerCase()));
  }

  isPrivate(text: string): boolean {
    const verdict = this.verdicts.get(text) ?? this.privateRanges(text, false).length > 0;
    this.verdicts.set(text, verdict);
    return verdict;
  }

  isId(text: string): boolean {
    return this.values.isId(text);
  }

  mask(text: string): string {
    return maskRanges(this.values.maskTokens(text).replace(EMAIL, blank), this.privateRanges(text, false));
  }

  /** A title also names what its page shows, such as one customer or one document. */
  maskTitle(text: string): string {
    return maskRanges(this.mask(text), this.privateRanges(text, true));
  }

  private knows(word: string): boolean {
    if (isCommonWord(word)) return true;
    if (!this.spelled) {
      const distinct = new Set<string>();
      for (const text of this.code) for (const [found] of text.matchAll(CODE_WORD)) distinct.add(found);
      this.spelled = new Set([...distinct].map((found) => found.toLowerCase()));
    }
    return this.spelled.has(word);
  }

  private privateRanges(text: string, withCaptions: boolean): Range[] {
    const words = placedWords(text);
    const ranges: Range[] = [];
    for (const [first, { text: word, start, end }] of words.entries()) {
      if (this.values.isPartOfName(word) && !this.knows(word)) ranges.push([start, end]);
      let run = '';
      let isCommon = true;
      for (const [index, last] of words.slice(first, first + LONGEST_VALUE).entries()) {
        run += last.text;
        // Accounts are often named after their role, and those words must stay usable as roles, fields and paths.
        isCommon &&= isCommonWord(last.text);
        if (isCommon) continue;
        // A title that is nothing but a recorded name is the app's own.
        const mayBeCaption = withCaptions && index + 1 < words.length && this.values.isCaption(run);
        const isCaption = mayBeCaption && !this.code.some((code) => code.includes(text.slice(start, last.end)));
        if (isCaption || this.values.isValue(run)) ranges.push([start, last.end]);
      }
    }
    return ranges;
  }
}
