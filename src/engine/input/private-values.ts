import { isRecord } from './json.ts';
import { MASK } from './mask.ts';
import { looksRandom } from './secrets.ts';

const MOST_VALUES = 100_000;
const MOST_MASKED = 2000;
const LONGEST_VALUE = 4096;
const DEEPEST = 8;

const CREDENTIAL =
  /(^|_)(token|secret|password|passwd|pwd|passphrase|api_?key|auth|authorization|session(_?id)?|sid|jwt|[cx]srf|signature|otp|cookie)$/;
const PERSONAL =
  /(^|_)((first|last|full|given|family|display|user|nick|sur)_?name|login|handle|e?_?mail|phone|mobile|address|street|ssn|iban|birth\w*)$/;
const IDENTIFYING = /(^|_)(id|uid|slug)$/;
const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}(\.[a-z\d-]{1,63}){0,4}\.[a-z]{2,24}\b/gi;
const FILLED_TAG = /<(input|meta)\b[^<>]{0,2000}>/gi;
const TAG_VALUE = /(?<=\s(?:value|content)=)("[^"]*"|'[^']*')/gi;
const NAMED_STRING = /\b([\w-]{2,40})["']?\s?[:=]\s?("[^"\n]{1,500}"|'[^'\n]{1,500}')/g;
/** Accounts are often named after their role, and those words must stay usable as roles, fields and paths. */
const COMMON_WORD =
  /^(admin(istrator)?|user|guest|owner|test|demo|root|default|password|email|me|required|invalid|true|false|null)$/i;

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toLowerCase();
}

/** Whether a key reads as a name that a programmer chose, and not as an id, an address or a token. */
export function isName(key: string): boolean {
  if (!/^[@$_]{0,2}\p{L}[\p{L}\d_$.:[\]-]{0,63}$/u.test(key) || /\d{4}/.test(key)) return false;
  return !(key.length >= 8 && /\d/.test(key) && looksRandom(key));
}

/** The values in a recording that belong to the person who made it. They are kept only to keep them out of the output. */
export class PrivateValues {
  private readonly credentials = new Set<string>();
  private readonly personal = new Set<string>();
  private readonly ids = new Set<string>();
  /** A long recording repeats a few hundred names millions of times. */
  private readonly setsByName = new Map<string, Set<string> | undefined>();

  /** Notes a header, cookie, parameter or field. */
  add(name: string, value: string): void {
    const set = this.setFor(name);
    if (!set || set.size >= MOST_VALUES || value.length < 3 || value.length > LONGEST_VALUE) return;
    if (COMMON_WORD.test(value) || value.toLowerCase() === name.toLowerCase()) return;
    set.add(set === this.credentials ? value.replace(/^(Bearer|Basic|Token) /i, '') : value);
  }

  addCookie(value: string): void {
    // Short cookies are settings, such as `theme=dark`.
    if (value.length >= 8) this.add('cookie', value);
  }

  addJson(value: unknown, depth = 0): void {
    if (depth > DEEPEST) return;
    if (Array.isArray(value)) for (const item of value) this.addJson(item, depth + 1);
    if (!isRecord(value)) return;
    const isPerson = 'email' in value || 'username' in value || 'role' in value || 'avatar' in value;
    for (const [name, field] of Object.entries(value)) {
      if (typeof field === 'string') this.add(isPerson && name === 'name' ? 'full_name' : name, field);
      else this.addJson(field, depth + 1);
    }
  }

  isPrivate(text: string): boolean {
    return this.credentials.has(text) || this.personal.has(text);
  }

  isId(text: string): boolean {
    return this.ids.has(text);
  }

  /** Returns a function that masks the recording's credentials in code. Plain words stay: code is full of them. */
  codeMask(): (code: string) => string {
    return maskOf([...this.credentials].filter((value) => value.length >= 8 && /\d/.test(value) && /\D/.test(value)));
  }

  /** A server can write the user into a page, so there personal values and form tokens are masked too. */
  pageMask(): (html: string) => string {
    const mask = maskOf([...this.credentials, ...this.personal]);
    return (html) =>
      mask(html).replace(EMAIL, blank).replace(FILLED_TAG, blankTag).replace(NAMED_STRING, blankIfPrivate);
  }

  private setFor(name: string): Set<string> | undefined {
    if (this.setsByName.has(name)) return this.setsByName.get(name);
    const set = this.classify(snakeCase(name));
    if (this.setsByName.size < MOST_VALUES) this.setsByName.set(name, set);
    return set;
  }

  private classify(words: string): Set<string> | undefined {
    if (CREDENTIAL.test(words)) return this.credentials;
    if (PERSONAL.test(words)) return this.personal;
    return IDENTIFYING.test(words) || words === 'name' ? this.ids : undefined;
  }
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, MASK);
}

function blankInside(quoted: string): string {
  return quoted.charAt(0) + blank(quoted.slice(1, -1)) + quoted.slice(-1);
}

/** What a server filled in: a field's value, or a token in a <meta>. Buttons and options are the app's own words. */
function blankTag(tag: string, name: string): string {
  const rest = tag.replace(TAG_VALUE, '');
  const isFilled = /meta/i.test(name) ? /[cx]srf|token|user/i.test(rest) : !/submit|button|radio|checkbox/i.test(rest);
  return isFilled ? tag.replace(TAG_VALUE, blankInside) : tag;
}

function blankIfPrivate(pair: string, name: string, quoted: string): string {
  const words = snakeCase(name);
  // login: "/auth/login" is a setting.
  const isPrivate = (CREDENTIAL.test(words) || PERSONAL.test(words)) && !/^.(\/|https?:)/.test(quoted);
  return isPrivate ? pair.slice(0, -quoted.length) + blankInside(quoted) : pair;
}

function maskOf(values: readonly string[]): (text: string) => string {
  if (values.length === 0) return (text) => text;
  const literals = values
    .slice(0, MOST_MASKED)
    .toSorted((a, b) => b.length - a.length)
    .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = new RegExp(`(?<![A-Za-z\\d])(?:${literals.join('|')})(?![A-Za-z\\d])`, 'g');
  return (text) => text.replace(pattern, blank);
}
