import { isRecord } from '../json.ts';
import { RECORDING_LIMITS } from '../limits.ts';
import { blank } from '../mask.ts';
import { decodePath } from '../names.ts';
import { Fingerprints } from './fingerprints.ts';
import { meaningOf, namesPeople, namesThings, type Meaning } from './key-meanings.ts';
import { folded } from './spelling.ts';

const SHORTEST = 3;
const LONGEST = 4096;
const REMEMBERED_KEYS = 100_000;
const PERSON_FIELDS = ['email', 'username', 'userName', 'phone', 'firstName', 'first_name', 'role', 'avatar'];
/** Long enough, and with a digit: a credential that no code holds by chance. */
const TOKEN = /(?<![\w.~+/=%-])[\w.~+/=%-]{8,}/g;

type Holder = 'person' | 'thing' | 'unknown';

interface Key {
  readonly meaning: Meaning;
  readonly holds: Holder;
}

/** The values in a recording that belong to people. Only their fingerprints are kept, to keep them out of the output. */
export class PrivateValues {
  private readonly prints = new Fingerprints();
  /** A long recording repeats a few hundred keys millions of times. */
  private readonly keys = new Map<string, Key>();
  private hasTokens = false;

  /** Notes a header, parameter or field. */
  add(key: string, value: string, holder: Holder = 'unknown'): void {
    const { meaning } = this.keyOf(key);
    if (meaning === 'other' || value.length < SHORTEST || value.length > LONGEST) return;
    if (meaning === 'credential') return this.addCredential(value.replace(/^(Bearer|Basic|Token) /i, ''));
    if (meaning === 'id') return this.prints.add(`id ${value}`);
    if (meaning === 'contact') return this.addPersonal(value.replace(/@.*/s, ''));
    if (meaning === 'person' || (meaning === 'name' && holder === 'person')) return this.addPerson(value);
    this.prints.add(`id ${value}`);
    if (holder !== 'thing' && value.includes(' ')) this.prints.add(`caption ${folded(value)}`);
  }

  /** A cookie that is a plain word is a setting, such as `last_tab=dashboard`, unless its name says otherwise. */
  addCookie(name: string, value: string): void {
    this.add(name, decodePath(value));
    if (value.length >= 8 && !/^[a-z_-]{1,24}$/i.test(value)) this.addCredential(value);
  }

  /** `key` is what the value stands under: a field, or the last word of the path. */
  addJson(value: unknown, key: string, holder: Holder = 'unknown', depth = 0): void {
    if (typeof value === 'string') return depth > 0 ? this.add(key, value, holder) : undefined;
    if (typeof value !== 'object' || depth > RECORDING_LIMITS.depth) return;
    if (Array.isArray(value)) for (const item of value) this.addJson(item, key, holder, depth + 1);
    if (!isRecord(value)) return;
    let { holds } = this.keyOf(key);
    // An envelope passes on what it was asked for: /users gives { data: [ … ] }.
    if (holds === 'unknown' && /^(data|items|results?|rows|list|nodes?|edges|content)$/.test(key)) holds = holder;
    if (holds !== 'thing' ? PERSON_FIELDS.some((field) => field in value) : 'username' in value) holds = 'person';
    for (const field in value) this.addJson(value[field], field, holds, depth + 1);
  }

  /** Whether a folded text is the whole of a credential or a personal value. */
  isValue(text: string): boolean {
    return this.prints.has(`value ${text}`);
  }

  /** Whether a folded word is a part of somebody's name. */
  isPartOfName(word: string): boolean {
    return this.prints.has(`part ${word}`);
  }

  /** Whether a folded text is the name or title, of several words, of something that is not plainly the app's own. */
  isCaption(text: string): boolean {
    return this.prints.has(`caption ${text}`);
  }

  isId(text: string): boolean {
    return this.prints.has(`id ${text}`);
  }

  /** Masks the recording's credentials in code. Plain words stay: code is full of them. */
  maskTokens(code: string): string {
    if (!this.hasTokens) return code;
    const masked = (text: string): string => (this.prints.has(`token ${text}`) ? blank(text) : text);
    return code.replace(TOKEN, (run) => (/\d/.test(run) ? masked(run).replace(/[^=/]{8,}/g, masked) : run));
  }

  private addCredential(value: string): void {
    this.addPersonal(value);
    if (value.length < 8 || !/\d/.test(value) || !/\D/.test(value)) return;
    this.prints.add(`token ${value}`);
    this.hasTokens = true;
  }

  private addPersonal(value: string): void {
    const text = folded(value);
    if (text.length >= SHORTEST || /\p{Lo}{2}/u.test(text)) this.prints.add(`value ${text}`);
  }

  private addPerson(value: string): void {
    // login: "/auth/login" is a setting.
    if (/^(\/|https?:)/.test(value)) return;
    const name = value.replace(/(?<=.)@.*/s, '');
    this.addPersonal(name);
    for (const part of name.match(/\p{L}{3,}/gu) ?? []) this.prints.add(`part ${folded(part)}`);
  }

  private keyOf(name: string): Key {
    let key = this.keys.get(name);
    if (key) return key;
    key = { meaning: meaningOf(name), holds: namesPeople(name) ? 'person' : namesThings(name) ? 'thing' : 'unknown' };
    if (this.keys.size < REMEMBERED_KEYS) this.keys.set(name, key);
    return key;
  }
}
