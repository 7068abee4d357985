// What the name of a field, a header or a cookie says about its value.
import { snakeCase } from './spelling.ts';

/** `name` is a person's only where its holder is one. A `caption` is what a user called some thing. */
export type Meaning = 'credential' | 'person' | 'contact' | 'name' | 'caption' | 'id' | 'other';

const PEOPLE =
  'user|member|author|owner|assignee|customer|patient|employee|student|teacher|friend|follower|colleague|contact|sender|recipient|participant|attendee|reviewer|creator|manager|guest|profile|account|viewer|player|staff|person|people';
const PERSON = new RegExp(`(^|_)(${PEOPLE}|me|u|whoami)s?(_(info|data|details|list))?$|_by$|^by_`);
const THING =
  /(^|_)(site|app|application|shop|store|brand|product|categor(y|ies)|collection|department|section|config|setting|menu|nav|tab|tag|role|plan|theme|feature|language)s?$/;

const MEANINGS: readonly (readonly [Meaning, RegExp])[] = [
  [
    'credential',
    /(^|_)(token|secret|password|passwd|pwd|passphrase|api_?key|auth|authorization|session(_?id)?|sid|jwt|[cx]srf|signature|otp|pin|cookie)$/,
  ],
  [
    'person',
    new RegExp(
      `(^|_)((first|last|middle|given|family|nick|sur|${PEOPLE})_?name|login|${PEOPLE})s?$|(?<!sort|order|group)_by$`,
    ),
  ],
  ['contact', /(^|_)(e?_?mail|(tele)?phone(_number)?|tel|mobile|address|street|ssn|iban|birth\w*)s?$/],
  ['name', /^((full|display|real|screen)_?)?name$|^handle$/],
  ['caption', /(^|_)(title|subject|name|filename)$/],
  ['id', /(^|_)(id|uid|slug)s?$/],
];

export function meaningOf(key: string): Meaning {
  const words = snakeCase(key);
  return MEANINGS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'other';
}

/** `users`, `author`, `createdBy`: what stands under this key, or after this part of a path, is a person. */
export function namesPeople(key: string): boolean {
  return PERSON.test(snakeCase(key));
}

/** `categories`, `site`: what stands under this key is the app's own. */
export function namesThings(key: string): boolean {
  return THING.test(snakeCase(key));
}
