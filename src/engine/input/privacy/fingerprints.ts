const BITS = 2 ** 26;
const PROBES = 5;

/**
 * A set of texts that takes 8 MB however many it holds (a Bloom filter), so that no value is ever left out for room.
 * It can only err towards hiding: with a million values, two other texts in a million pass as held.
 */
export class Fingerprints {
  private readonly bits = new Uint8Array(BITS / 8);

  add(text: string): void {
    this.probe(text, true);
  }

  has(text: string): boolean {
    return this.probe(text, false);
  }

  private probe(text: string, isAdding: boolean): boolean {
    let place = 0x811c9dc5;
    let step = text.length;
    for (let at = 0; at < text.length; at++) {
      place = Math.imul(place ^ text.charCodeAt(at), 0x01000193);
      step = Math.imul(step ^ text.charCodeAt(at), 0x5bd1e995);
      step ^= step >>> 15;
    }
    place ^= place >>> 16;
    for (let turn = 0; turn < PROBES; turn++) {
      place = (place + (step | 1)) & (BITS - 1);
      if (isAdding) this.bits[place >>> 3]! |= 1 << (place & 7);
      else if (!(this.bits[place >>> 3]! & (1 << (place & 7)))) return false;
    }
    return true;
  }
}
