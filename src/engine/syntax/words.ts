/** A name, an operator or the value of a string, as its place in `Words.texts`. 0 is the empty text. */
export type Word = number;

export const ASCII = 128;
const MULTIPLIER = 131;
/** No two ASCII texts of one length up to this have the same hash. */
const LONGEST_EXACT = 4;
const NOT_ASCII = 1 << 30;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
/** A slot holds a key, a length and a word. */
const SLOT = 3;
/** Only texts that were made to share a hash need more tries than this. */
const MOST_TRIES = 256;

export const hashWith = (hash: number, code: number): number => (Math.imul(hash, MULTIPLIER) + code) | 0;

/** `hash` is `hashWith` over a text's characters, from 0, and `codes` is all of them joined by `|`. */
export const keyFrom = (hash: number, codes: number): number => (codes < ASCII ? hash : hash | NOT_ASCII);

function keyOf(text: string): number {
  let hash = 0;
  let codes = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    hash = hashWith(hash, code);
    codes |= code;
  }
  return keyFrom(hash, codes);
}

/** Numbers distinct texts. Unlike a Map, it finds a part of a script without copying it, by a key that is made only once. */
export class Words {
  readonly texts: string[] = [''];
  /** By word. */
  readonly keys: number[] = [0];
  private bits = 9;
  private slots = new Int32Array(SLOT << this.bits);
  /** Takes over from the slots when they are too crowded, since a Map's hash cannot be foreseen. */
  private byText: Map<string, Word> | undefined;

  constructor(first: readonly string[] = []) {
    for (const text of first) this.add(text);
  }

  add(text: string, key = keyOf(text)): Word {
    return this.addPart(text, 0, text.length, key);
  }

  /** 0 if the text is not here. */
  find(text: string): Word {
    const slot = this.slotOf(text, 0, text.length, keyOf(text));
    return this.byText ? (this.byText.get(text) ?? 0) : this.slots[slot + 2]!;
  }

  addPart(source: string, start: number, end: number, key: number): Word {
    if (end === start) return 0;
    const slot = this.slotOf(source, start, end, key);
    const { slots, byText } = this;
    const known = byText ? byText.get(source.slice(start, end)) : slots[slot + 2];
    if (known) return known;
    const text = source.slice(start, end);
    const word = this.texts.push(text) - 1;
    this.keys.push(key);
    if (byText) byText.set(text, word);
    else {
      slots[slot] = key;
      slots[slot + 1] = text.length;
      slots[slot + 2] = word;
      if (word * 2 > 1 << this.bits) this.grow();
    }
    return word;
  }

  /** The slot that holds a text, or the empty one where it belongs. It means nothing once `byText` is there. */
  private slotOf(source: string, start: number, end: number, key: number): number {
    const { slots } = this;
    const length = end - start;
    let slot = this.firstSlot(key);
    for (let tries = 0; slots[slot + 2] !== 0 && !this.byText; slot = this.nextSlot(slot)) {
      if (slots[slot] === key && slots[slot + 1] === length) {
        const isExact = length <= LONGEST_EXACT && !(key & NOT_ASCII);
        if (isExact || standsAt(this.texts[slots[slot + 2]!]!, source, start)) break;
      }
      if (++tries > MOST_TRIES) this.byText = new Map(this.texts.map((text, word) => [text, word]));
    }
    return slot;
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
