// What the words of a message say about its rule and its field.
import { RULES_BY_WORDING } from '../../../lexicon/validation.ts';
import type { Stated } from '../rule.ts';

export function ruleInWords(text: string): Stated | undefined {
  const rule = RULES_BY_WORDING.find(([, pattern]) => pattern.test(text))?.[0];
  if (!rule?.endsWith('Length')) return rule && { rule };
  const bound = /(\d+) (?:char|letters)/.exec(text);
  if (!bound) return undefined;
  return { rule, value: Number(bound[1]) - Number(/(?:less|fewer) than \d/.test(text)) };
}

const FIELD_IN_WORDS = [
  /\bwith (?:this|that|the same) ([a-z]+) already/i,
  /^(?:an? |the |this |that |your |duplicate )?([a-z][\w -]{1,30}?) (?:is|are|must|cannot|can't|can not|can only|may only|should|already|do(?:es)?(?: not|n't))\b/i,
  /^(?:please )?(?:enter|select|choose|provide|pick|specify) (?:an? |the |your )(?:valid )?([a-z][a-z ]{1,24}?)(?: first| for .*| to .*)?[.!]?$/i,
  /^invalid ([a-z][a-z ]{1,20})[.!]?$/i,
];

export function fieldInWords(text: string): string | undefined {
  const words = FIELD_IN_WORDS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  const isVague =
    /^(?:this|that|it|you|there|field|value|input|all|both|at least|one|only|no|following|required|port \d+)\b| (?:and|or) |number$/i.test(
      words ?? '',
    );
  if (!words || isVague || words.split(' ').length > 3) return undefined;
  return words.replace(/^[A-Z](?=[a-z])/, (letter) => letter.toLowerCase()).replace(/^passwords$/, 'password');
}
