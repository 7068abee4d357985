import { ASCII, FIXED_WORDS } from './tokens.ts';

/** A name, an operator or the value of a string, as its place in `Words.texts`. */
export type Word = number;

const MULTIPLIER = 131;
/** No two ASCII texts of one length up to this have the same hash. */
const LONGEST_EXACT = 4;
const NOT_ASCII = 1 << 30;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
/** A slot holds a hash, a length and a word. */
const SLOT = 3;
/** Only texts that were made to share a hash need more tries than this. */
const MOST_TRIES = 256;

export const hashWith = (hash: number, code: number): number => (Math.imul(hash, MULTIPLIER) + code) | 0;

/** Numbers the distinct texts of one script. Unlike a Map, it finds a part of the source without first copying it. */
export class Words {
  readonly texts: string[] = [''];
  private bits = 9;
  private slots = new Int32Array(SLOT << this.bits);
  /** Takes over from the slots when they are too crowded, since a Map's hash cannot be foreseen. */
  private byText: Map<string, Word> | undefined;

  constructor() {
    for (const text of FIXED_WORDS) this.add(text);
  }

  add(text: string): Word {
    let hash = 0;
    let codes = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      hash = hashWith(hash, code);
      codes |= code;
    }
    return this.addPart(text, 0, text.length, hash, codes < ASCII);
  }

  /** `hash` is `hashWith` over the part's characters, from 0. */
  addPart(source: string, start: number, end: number, hash: number, isAscii: boolean): Word {
    const length = end - start;
    if (length === 0) return 0;
    if (this.byText) return this.addToMap(source.slice(start, end));
    const key = isAscii ? hash : hash | NOT_ASCII;
    const { slots } = this;
    let slot = this.firstSlot(key);
    for (let word, tries = 0; (word = slots[slot + 2]!) !== 0; slot = this.nextSlot(slot)) {
      if (++tries > MOST_TRIES) return this.addToMap(source.slice(start, end));
      if (slots[slot] !== key || slots[slot + 1] !== length) continue;
      if ((isAscii && length <= LONGEST_EXACT) || standsAt(this.texts[word]!, source, start)) return word;
    }
    const word = this.texts.push(source.slice(start, end)) - 1;
    slots[slot] = key;
    slots[slot + 1] = length;
    slots[slot + 2] = word;
    if (word * 2 > 1 << this.bits) this.grow();
    return word;
  }

  private addToMap(text: string): Word {
    this.byText ??= new Map(this.texts.map((known, word) => [known, word]));
    if (!this.byText.has(text)) this.byText.set(text, this.texts.push(text) - 1);
    return this.byText.get(text)!;
  }

  private firstSlot(key: number): number {
    return (Math.imul(key, GOLDEN_RATIO) >>> (32 - this.bits)) * SLOT;
  }

  private nextSlot(slot: number): number {
    return slot + SLOT === this.slots.length ? 0 : slot + SLOT;
  }

  private grow(): void {
    const old = this.slots;
    this.bits += 2;
    const slots = (this.slots = new Int32Array(SLOT << this.bits));
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      let slot = this.firstSlot(old[from]!);
      while (slots[slot + 2] !== 0) slot = this.nextSlot(slot);
      for (let cell = 0; cell < SLOT; cell++) slots[slot + cell] = old[from + cell]!;
    }
  }
}

function standsAt(text: string, source: string, start: number): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) !== source.charCodeAt(start + at)) return false;
  return true;
}
