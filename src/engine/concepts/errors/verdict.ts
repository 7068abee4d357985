// Whether a text is an error for users, weighed from its words and from what the code does with it.
import {
  CALM_KEY,
  COMPLAINT_WORDS,
  ERROR_THING,
  DEVELOPER_WORDS,
  ERROR_NAME,
  FAILURE_WORDS,
  LABEL_NAME,
  NO_FAILURE_WORDS,
  RULE_WORDS,
} from '../../lexicon/errors.ts';
import type { Setting } from './settings.ts';

export interface Signs {
  /** In English, where the app has it. */
  readonly text: string;
  readonly key: string | undefined;
  readonly setting: Setting;
  /** What it depends on: a caught failure, a flag that is named for one, some condition, or nothing. */
  readonly cause: 'failure' | 'flag' | 'condition' | 'none';
  /** Whether it ends a handler because something is too long or too short. */
  readonly isRefusal: boolean;
  /** Whether it is thrown to a `catch` nearby, as code that means to show it does. */
  readonly isCaught: boolean;
}

const LONGEST = 320;
const LATEST_FAILURE = 32;
/** A longer text that only sounds like a complaint is an explanation. */
const LONGEST_COMPLAINT = 140;

const HOLE = /\{[\w.]*\}/g;
const WORD = /[\p{L}']{2,}/gu;
const HAN_WORDS = /\p{Script=Han}{3}/u;
/** In scripts that have no spaces. */
const UNSPACED_SENTENCE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{6}/u;
const SENTENCE_START = /^[\p{Lu}\p{Lo}\d{"'`*]/u;

export function tidy(text: string): string {
  return text
    .replace(/<\/?(?:a|b|i|p|br|em|strong|code|span|div|ul|li|\d+)\b[^>]*>/g, (tag) =>
      /^<(?:br|p|li)\b/.test(tag) ? ' ' : '',
    )
    .replace(/\s+/g, ' ')
    .trim();
}

/** As the patterns of `models/errors.ts` expect it: each hole a `#`. */
function withBareHoles(text: string): string {
  return text.replace(HOLE, '#').replaceAll('’', "'");
}

/** A heading such as "Error", or a text that is nearly all holes, tells a reader nothing. */
export function saysSomething(text: string, key: string | undefined): boolean {
  if (text.length >= LONGEST || (key === undefined && !SENTENCE_START.test(text))) return false;
  const words = text.replace(HOLE, '').match(WORD) ?? [];
  return words.length > (text.endsWith(':') ? 2 : 1) || HAN_WORDS.test(text) || UNSPACED_SENTENCE.test(text);
}

/** Deep in a sentence, the same words describe what a feature does. */
function tellsOfFailure(words: string): boolean {
  const at = words.search(FAILURE_WORDS);
  return at >= 0 && (at < LATEST_FAILURE || words.length - at < LATEST_FAILURE / 2);
}

function isErrorKey(key: string): boolean {
  return (ERROR_NAME.test(key) && !ERROR_THING.test(key)) || /invalid|validation/i.test(key);
}

function keySays(key: string | undefined): 'error' | 'label' | undefined {
  if (!key) return undefined;
  const last = key.slice(key.lastIndexOf('.') + 1);
  const lastWord = last.replace(/^.*(?:_|(?=[A-Z][a-z]))/, '');
  if ((LABEL_NAME.test(lastWord) && !ERROR_NAME.test(last)) || CALM_KEY.test(key)) return 'label';
  return isErrorKey(key) ? 'error' : undefined;
}

/** For a text that says something. */
export function judge({ text, key, setting, cause, isCaught, isRefusal }: Signs): 'derived' | 'inferred' | undefined {
  const words = withBareHoles(text);
  if (!key && setting !== 'error' && DEVELOPER_WORDS.test(words)) return undefined;
  const fails = tellsOfFailure(words);
  const complains = fails || (COMPLAINT_WORDS.test(words) && text.length < LONGEST_COMPLAINT);
  if (NO_FAILURE_WORDS.test(words) && !(fails && setting === 'error')) return undefined;

  const isSentence = words.split(' ').length > 3 || UNSPACED_SENTENCE.test(words);
  if (isRefusal && isSentence && (setting === 'passed' || setting === 'notice')) return 'inferred';
  const byKey = keySays(key);
  if (setting === 'error')
    return complains || (byKey !== 'label' && (isSentence || cause !== 'none')) ? 'derived' : undefined;
  if (byKey === 'label' && (CALM_KEY.test(key!) || !fails || !isSentence)) return undefined;
  if (cause === 'failure' && setting !== 'stored' && (complains || (isSentence && setting !== 'shown')))
    return 'derived';
  if (byKey === 'error' && (fails || (isSentence && (complains || /[.!]$/.test(text))))) return 'inferred';
  switch (setting) {
    case 'notice':
      return complains || (cause === 'flag' && isSentence) ? 'derived' : undefined;
    case 'thrown':
      if (key || cause === 'flag') return 'derived';
      return isCaught && complains ? 'inferred' : undefined;
    case 'passed': {
      // A few such words are the name of a state: "Already paid".
      const isState = !isSentence && /failed|expired|already|^required/i.test(words);
      return fails || (complains && (cause === 'none' ? RULE_WORDS.test(words) : !isState)) ? 'inferred' : undefined;
    }
    case 'shown':
      return (fails && (isSentence || cause !== 'none')) || (complains && cause === 'flag') ? 'inferred' : undefined;
    default:
      return fails && isSentence ? 'inferred' : undefined;
  }
}

/** For a message of the catalogue, of which only the key and the words are known. */
export function isListedError(key: string, text: string): boolean {
  const words = withBareHoles(text);
  const fails = tellsOfFailure(words);
  if (!fails && !isErrorKey(key)) return false;
  if (keySays(key) === 'label' || !saysSomething(text, key) || NO_FAILURE_WORDS.test(words)) return false;
  if (fails) return true;
  const isAmongErrors = /(?:^|\.)errors?\./i.test(key);
  const isSentence = words.split(' ').length > 3;
  return (isAmongErrors && isSentence) || (COMPLAINT_WORDS.test(words) && (isAmongErrors || isSentence));
}
