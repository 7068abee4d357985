import { GENERIC_WORDS, MECHANISM_WORDS } from '../../lexicon/constants.ts';

/** `maxFileSize` and `MAX_FILE_SIZE` are "max file size". */
export function spelledOut(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .replace(/[^A-Za-z\d]+/g, ' ')
    .trim()
    .toLowerCase();
}

/** Whether the words say what a number is for, as "max upload size" does and "max size" does not. */
export function isTelling(words: string): boolean {
  return words.split(' ').some((word) => word.length > 2 && !GENERIC_WORDS.has(word));
}

/** Whether the words need no owner to be understood, as "install retries" does not and "max retries" does. */
export function hasSubject(words: string): boolean {
  return isTelling(words.replace(MECHANISM_WORDS, ''));
}
