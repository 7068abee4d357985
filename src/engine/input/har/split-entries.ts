// A recording can be larger than the longest string, so it is cut into its entries as bytes, and each is parsed alone.
import { wideEncodingOf } from '../decode.ts';
import { joined, type Bytes } from '../entry.ts';
import { parseJson } from '../json.ts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const COMMA = 0x2c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

/** Within `{ "log": { "entries": [`. */
const LIST_DEPTH = 3;
/** Room for "entries" with every letter escaped. */
const LONGEST_KEY = 64;

/** Bytes gathered across chunks, given up once they pass a limit. */
class Capture {
  private readonly parts: Bytes[] = [];
  private length = 0;
  private from: number;
  private readonly limit: number;

  constructor(from: number, limit: number) {
    this.from = from;
    this.limit = limit;
  }

  keep(chunk: Bytes, to: number): void {
    this.length += to - this.from;
    if (this.length > this.limit) this.parts.length = 0;
    else this.parts.push(chunk.subarray(this.from, to));
    this.from = 0;
  }

  finish(chunk: Bytes, to: number): Bytes | undefined {
    this.keep(chunk, to);
    return this.length > this.limit ? undefined : joined(this.parts);
  }
}

/** Finds the items of `log.entries` in UTF-8 or any encoding that keeps ASCII as it is. */
export class EntrySplitter {
  /** How far the list has been read. `open` at the end of the input means that it was cut short. */
  list: 'not-found' | 'open' | 'closed' = 'not-found';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private lastString: unknown;
  /** The key being read at each of the two outer depths. */
  private readonly keys: unknown[] = [];
  private key: Capture | undefined;
  private entry: Capture | undefined;
  private readonly entryLimit: number;

  constructor(entryLimit: number) {
    this.entryLimit = entryLimit;
  }

  /** The entries that end in this chunk, with undefined for one past the limit. */
  push(chunk: Bytes): (Bytes | undefined)[] {
    const entries: (Bytes | undefined)[] = [];
    for (let at = 0; at < chunk.length && this.list !== 'closed'; at++) {
      if (this.inString) {
        at = this.endOfString(chunk, at);
        continue;
      }
      const byte = chunk[at];
      if (byte === QUOTE) {
        this.inString = true;
        if (this.depth < LIST_DEPTH) this.key = new Capture(at, LONGEST_KEY);
      } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) {
        this.enter(byte, at);
      } else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) {
        this.depth--;
        if (this.list === 'open' && this.depth < LIST_DEPTH) this.list = 'closed';
        if (this.entry && this.depth === LIST_DEPTH) {
          entries.push(this.entry.finish(chunk, at + 1));
          this.entry = undefined;
        }
      } else if (this.depth > 0 && this.depth < LIST_DEPTH && (byte === COLON || byte === COMMA)) {
        this.keys[this.depth] = byte === COLON ? this.lastString : undefined;
      }
    }
    this.key?.keep(chunk, chunk.length);
    this.entry?.keep(chunk, chunk.length);
    return entries;
  }

  private enter(byte: number, at: number): void {
    if (this.list === 'open' && this.depth === LIST_DEPTH) this.entry = new Capture(at, this.entryLimit);
    this.depth++;
    if (this.depth > 0 && this.depth < LIST_DEPTH) this.keys[this.depth] = undefined;
    const isEntries = this.depth === LIST_DEPTH && this.keys[1] === 'log' && this.keys[2] === 'entries';
    if (isEntries && byte === OPEN_BRACKET) this.list = 'open';
  }

  /** The index of the closing quote, or of the chunk's end. Nearly all of a recording's bytes pass through here. */
  private endOfString(chunk: Bytes, from: number): number {
    const start = this.escaped ? from + 1 : from;
    const isEscaped = (at: number): boolean => {
      let before = at;
      while (before > start && chunk[before - 1] === BACKSLASH) before--;
      return (at - before) % 2 === 1;
    };
    let quote = chunk.indexOf(QUOTE, start);
    while (quote >= 0 && isEscaped(quote)) quote = chunk.indexOf(QUOTE, quote + 1);
    this.escaped = quote < 0 && isEscaped(chunk.length);
    if (quote < 0) return chunk.length;
    this.inString = false;
    if (this.key) this.lastString = parseJson(new TextDecoder().decode(this.key.finish(chunk, quote + 1)));
    this.key = undefined;
    return quote;
  }
}

/** Turns UTF-16 into UTF-8, and passes other encodings on. */
export async function* narrowed(chunks: AsyncIterable<Bytes>): AsyncGenerator<Bytes> {
  const encoder = new TextEncoder();
  let decoder: TextDecoder | undefined;
  let isFirst = true;
  for await (const chunk of chunks) {
    const encoding = isFirst && wideEncodingOf(chunk);
    if (encoding) decoder = new TextDecoder(encoding);
    isFirst = false;
    yield decoder ? encoder.encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
}
