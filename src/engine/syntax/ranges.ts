// Where each node stands in its script. That is seldom asked, so it is kept small: about 2.5 bytes a node in place of 8.
import { grown } from './columns.ts';

export interface Ranges {
  /** For each node in turn, seven bits to a byte: how far its start is from that of the node before, and its length. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where each block of nodes begins in `bytes`. Its first node counts from 0, so a block can be read alone. */
  readonly blocks: Int32Array<ArrayBuffer>;
}

const BLOCK = 32;
const MORE = 0x80;
const USUAL_BYTES = 3;
const MOST_BYTES = 10;

export class RangeWriter {
  private bytes: Uint8Array<ArrayBuffer>;
  private readonly blocks: Int32Array<ArrayBuffer>;
  private used = 0;
  private lastStart = 0;

  constructor(mostNodes: number) {
    this.bytes = new Uint8Array(mostNodes * USUAL_BYTES + MOST_BYTES);
    this.blocks = new Int32Array(Math.ceil(mostNodes / BLOCK));
  }

  /** Nodes must be added in order, from 0. */
  add(node: number, start: number, end: number): void {
    if (this.used + MOST_BYTES > this.bytes.length) this.bytes = grown(this.bytes, this.bytes.length * 2);
    if (node % BLOCK === 0) {
      this.blocks[node / BLOCK] = this.used;
      this.lastStart = 0;
    }
    const step = start - this.lastStart;
    this.lastStart = start;
    // The sign goes to the lowest bit, so that a short step back is a small number too.
    this.write((step << 1) ^ (step >> 31));
    this.write(Math.max(0, end - start));
  }

  finish(nodes: number): Ranges {
    return { bytes: this.bytes.slice(0, this.used), blocks: this.blocks.slice(0, Math.ceil(nodes / BLOCK)) };
  }

  private write(number: number): void {
    let rest = number;
    for (; rest >= MORE; rest >>= 7) this.bytes[this.used++] = rest | MORE;
    this.bytes[this.used++] = rest;
  }
}

export function rangeOf({ bytes, blocks }: Ranges, node: number): { readonly start: number; readonly end: number } {
  let at = blocks[Math.floor(node / BLOCK)] ?? 0;
  const read = (): number => {
    for (let number = 0, shift = 0; ; shift += 7) {
      const byte = bytes[at++] ?? 0;
      number |= (byte & ~MORE) << shift;
      if (byte < MORE) return number;
    }
  };
  let start = 0;
  let length = 0;
  for (let left = node % BLOCK; left >= 0; left--) {
    const step = read();
    start += (step >> 1) ^ -(step & 1);
    length = read();
  }
  return { start, end: start + length };
}
