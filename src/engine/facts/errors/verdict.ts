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
} from '../../models/errors.ts';
import type { Setting } from './settings.ts';

export interface Signs {
  /** In English, where the app has it. */
  readonly text: string;
  readonly key: string | undefined;
  readonly setting: Setting;
  /** What it depends on: a caught failure, a flag that is named for one, some condition, or nothing. */
  readonly cause: 'failure' | 'flag' | 'condition' | 'none';
  /** Whether it is thrown to a `catch` nearby, as code that means to show it does. */
  readonly isCaught: boolean;
  readonly isSurelyApp: boolean;
}

const LONGEST = 320;
const LATEST_FAILURE = 32;
/** A longer text that only sounds like a complaint is an explanation. */
const LONGEST_COMPLAINT = 140;

export function tidy(text: string): string {
  return text
    .replace(/<\/?(?:a|b|i|p|br|em|strong|code|span|div|ul|li|\d+)\b[^>]*>/g, (tag) =>
      /^<(?:br|p|li)\b/.test(tag) ? ' ' : '',
    )
    .replace(/\s+/g, ' ')
    .trim();
}

function wordsOf(text: string): string {
  return text.replace(/\{[\w.]*\}/g, '#').replaceAll('’', "'");
}

/** A heading such as "Error", or a text that is nearly all holes, tells a reader nothing. */
function saysSomething(text: string, key: string | undefined): boolean {
  const words = text.replace(/\{[\w.]*\}/g, '').match(/[\p{L}']{2,}/gu) ?? [];
  return (
    (words.length > (text.endsWith(':') ? 2 : 1) || /\p{Script=Han}{3}/u.test(text)) &&
    text.length < LONGEST &&
    (key !== undefined || /^[\p{Lu}\p{Lo}\d{"'`*]/u.test(text))
  );
}

/** Deep in a sentence, the same words describe what a feature does. */
function tellsOfFailure(words: string): boolean {
  const at = words.search(FAILURE_WORDS);
  return at >= 0 && (at < LATEST_FAILURE || words.length - at < LATEST_FAILURE / 2);
}

function keySays(key: string | undefined): 'error' | 'label' | undefined {
  const last = key?.split('.').at(-1) ?? '';
  if (LABEL_NAME.test(last.replace(/^.*(?:_|(?=[A-Z][a-z]))/, '')) && !ERROR_NAME.test(last)) return 'label';
  if (key && CALM_KEY.test(key)) return 'label';
  return key && ((ERROR_NAME.test(key) && !ERROR_THING.test(key)) || /invalid|validation/i.test(key))
    ? 'error'
    : undefined;
}

export function judge({ text, key, setting, cause, isCaught, isSurelyApp }: Signs): 'derived' | 'inferred' | undefined {
  const words = wordsOf(text);
  if (!saysSomething(text, key) || (!key && setting !== 'error' && DEVELOPER_WORDS.test(words))) return undefined;
  const fails = tellsOfFailure(words);
  const complains = fails || (COMPLAINT_WORDS.test(words) && text.length < LONGEST_COMPLAINT);
  if (NO_FAILURE_WORDS.test(words) && !(fails && setting === 'error')) return undefined;
  if (!isSurelyApp && !key) return undefined;
  const isSentence = words.split(' ').length > 3;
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
      return key || cause === 'flag' ? 'derived' : isCaught && complains ? 'inferred' : undefined;
    case 'passed':
      return fails ||
        (complains &&
          (cause === 'none' ? RULE_WORDS.test(words) : isSentence || !/failed|expired|already|^required/i.test(words)))
        ? 'inferred'
        : undefined;
    case 'shown':
      return (fails && (isSentence || cause !== 'none')) || (complains && cause === 'flag') ? 'inferred' : undefined;
    default:
      return fails && isSentence ? 'inferred' : undefined;
  }
}

export function isListedError(key: string, text: string): boolean {
  const words = wordsOf(text);
  if (!saysSomething(text, key) || NO_FAILURE_WORDS.test(words) || keySays(key) === 'label') return false;
  const isListed = /(?:^|\.)errors?\./i.test(key);
  const isSentence = words.split(' ').length > 3;
  return (
    tellsOfFailure(words) ||
    (keySays(key) === 'error' &&
      ((isListed && isSentence) || (COMPLAINT_WORDS.test(words) && (isListed || isSentence))))
  );
}
