// A recording can be larger than the longest string, so it is cut into its entries as bytes, and each is parsed alone.
import { wideEncodingOf } from '../decode.ts';
import { joined, type Bytes } from '../entry.ts';
import { parseJson } from '../json.ts';

const SPACE = 0x20;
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
const LONGEST_CREATOR = 4096;
/** The keys that tools open an entry with. A body cannot hold this, since its quotes are escaped. */
const ENTRY_START =
  /\{\s{0,100}"(startedDateTime|pageref|request|cache|serverIPAddress|_(initiator|connectionId|fromCache|priority|resourceType))"\s?:/;
const LONGEST_ENTRY_START = 128;
const NO_BYTES = new Uint8Array();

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
  /** `log.creator`, which can stand before the list or after it. */
  creator: unknown;
  /** The brackets that are open. */
  private readonly open: number[] = [];
  /** The last byte that was neither a space nor within a string. */
  private previous = 0;
  private inString = false;
  private escaped = false;
  private lastString: unknown;
  /** The key being read at each of the two outer depths. */
  private readonly keys: unknown[] = [];
  private key: Capture | undefined;
  /** An entry while the list is open, and otherwise the creator. */
  private value: Capture | undefined;
  /** After damage, and until the next entry is found: the bytes in which its start may have begun. */
  private skipped: Bytes | undefined;
  /** The end of what came before this chunk. */
  private recent: Bytes = NO_BYTES;
  private readonly entryLimit: number;

  constructor(entryLimit: number) {
    this.entryLimit = entryLimit;
  }

  /** The entries that end in this chunk, with undefined for one past the limit and no bytes for a damaged one. */
  push(next: Bytes): (Bytes | undefined)[] {
    const entries: (Bytes | undefined)[] = [];
    let chunk = this.skipped ? joined([this.skipped, next]) : next;
    for (let at = this.skipped ? this.nextEntry(chunk, 0) : 0; at < chunk.length; at++) {
      if (this.inString) {
        at = this.endOfString(chunk, at);
        continue;
      }
      const byte = chunk[at]!;
      if (byte <= SPACE) continue;
      if (this.list === 'open' && this.isOutOfPlace(byte)) {
        if (this.value) entries.push(NO_BYTES);
        // A string that lost its closing quote has run on over the `{"` that opens the next entry.
        const swallowed = this.previous === QUOTE && this.followsOpening(chunk, at);
        if (swallowed) chunk = joined([Uint8Array.of(OPEN_BRACE, QUOTE), chunk.subarray(at)]);
        at = this.nextEntry(chunk, swallowed ? 0 : at) - 1;
        continue;
      }
      this.previous = byte;
      const depth = this.open.length;
      if (byte === QUOTE) {
        this.inString = true;
        if (depth < LIST_DEPTH) this.key = new Capture(at, LONGEST_KEY);
      } else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) this.enter(byte, at);
      else if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) this.leave(chunk, at, entries);
      else if (depth > 0 && depth < LIST_DEPTH && (byte === COLON || byte === COMMA)) {
        this.keys[depth] = byte === COLON ? this.lastString : undefined;
      }
    }
    this.key?.keep(chunk, chunk.length);
    this.value?.keep(chunk, chunk.length);
    this.recent = this.bytesBefore(chunk, chunk.length);
    return entries;
  }

  private bytesBefore(chunk: Bytes, at: number): Bytes {
    const near = chunk.subarray(Math.max(0, at - LONGEST_ENTRY_START), at);
    return joined([this.recent, near]).subarray(-LONGEST_ENTRY_START);
  }

  private followsOpening(chunk: Bytes, at: number): boolean {
    return /\{\s*"$/.test(new TextDecoder().decode(this.bytesBefore(chunk, at)));
  }

  /** Whether a byte shows that a bracket or a quote before it is missing, or is one too many. */
  private isOutOfPlace(byte: number): boolean {
    const inObject = this.open.at(-1) === OPEN_BRACE;
    if (byte === CLOSE_BRACE || byte === CLOSE_BRACKET) return inObject !== (byte === CLOSE_BRACE);
    if (byte === COLON) return !inObject;
    if (byte === OPEN_BRACE || byte === OPEN_BRACKET) return inObject && this.previous !== COLON;
    return this.previous === QUOTE && byte !== COMMA;
  }

  /** Gives up the entry in hand. Returns where the next one starts, or the chunk's length. */
  private nextEntry(chunk: Bytes, from: number): number {
    this.value = undefined;
    this.open.length = LIST_DEPTH;
    this.previous = COMMA;
    const decoder = new TextDecoder();
    for (let at = chunk.indexOf(OPEN_BRACE, from); at >= 0; at = chunk.indexOf(OPEN_BRACE, at + 1)) {
      if (ENTRY_START.exec(decoder.decode(chunk.subarray(at, at + LONGEST_ENTRY_START)))?.index !== 0) continue;
      this.skipped = undefined;
      return at;
    }
    this.skipped = chunk.slice(Math.max(from, chunk.length - LONGEST_ENTRY_START));
    return chunk.length;
  }

  private enter(byte: number, at: number): void {
    if (this.list === 'open' && this.open.length === LIST_DEPTH) this.value = new Capture(at, this.entryLimit);
    const depth = this.open.push(byte);
    if (depth < LIST_DEPTH) this.keys[depth] = undefined;
    if (depth !== LIST_DEPTH || this.keys[1] !== 'log') return;
    if (this.keys[2] === 'creator') this.value = new Capture(at, LONGEST_CREATOR);
    if (this.keys[2] === 'entries' && byte === OPEN_BRACKET && this.list === 'not-found') this.list = 'open';
  }

  private leave(chunk: Bytes, at: number, entries: (Bytes | undefined)[]): void {
    this.open.pop();
    const isInList = this.list === 'open';
    if (isInList && this.open.length < LIST_DEPTH) this.list = 'closed';
    if (!this.value || this.open.length !== (isInList ? LIST_DEPTH : LIST_DEPTH - 1)) return;
    const bytes = this.value.finish(chunk, at + 1);
    this.value = undefined;
    if (isInList) entries.push(bytes);
    else this.creator = parseJson(new TextDecoder().decode(bytes));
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
