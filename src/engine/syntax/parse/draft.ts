import { grown } from '../columns.ts';
import type { ModuleSyntax } from '../flat-script.ts';
import type { Kind } from '../kinds.ts';
import { type Word, Words } from '../words.ts';
import { FIXED_WORDS } from './tokens.ts';

/** A node of a draft. 0 stands for none. */
export type Part = number;

/** What a draft says of scopes, beside a node's own flags. The finished tree does not keep these. */
export const enum Scoping {
  /** The node opens a scope. */
  Opens = 1 << 8,
  /** `var` declares in the scope that it opens. */
  HoldsVars = 1 << 9,
  /** A ForEach whose target is declared, not assigned. */
  Declares = 1 << 10,
  /** A Declarator or ForEach that declares with `var`. */
  Var = 1 << 11,
}

const enum Cell {
  Kind,
  Data,
  Start,
  End,
  First,
  Next,
  Width,
}

/** Dense code has a node for every four characters. Room that is never written costs no memory. */
const CHARACTERS_PER_NODE = 3;
const KIND_BITS = 8;

/**
 * One script's nodes as they are parsed: children before parents, each tied to its first child and next sibling.
 * Names are not bound yet, and a pattern still looks like the literal that it is written as.
 * The memory is used again for the next script.
 */
export class Draft {
  words = new Words();
  /** As in a finished script, but an import's `binding` is still its local Word, and an export's `node` a Part. */
  module: ModuleSyntax = { imports: [], exports: [], stars: [], specifiers: [] };
  private cells = new Int32Array(0);
  private used: number = Cell.Width;
  private readonly waiting: Part[] = [];
  private waitingCount = 0;

  /** With the scripts that are to come, the memory is taken once. */
  constructor(sources: readonly string[] = []) {
    this.reserve(sources.reduce((longest, { length }) => Math.max(longest, length), 0));
  }

  private reserve(characters: number): void {
    const room = (Math.ceil(characters / CHARACTERS_PER_NODE) + 16) * Cell.Width;
    if (room > this.cells.length) this.cells = new Int32Array(room);
  }

  begin(characters: number): void {
    this.reserve(characters);
    this.used = Cell.Width;
    this.waitingCount = 0;
    this.words = new Words(FIXED_WORDS);
    this.module = { imports: [], exports: [], stars: [], specifiers: [] };
  }

  get count(): number {
    return this.used / Cell.Width - 1;
  }

  /** `first` leads to the other children: see `pair` and `listFrom`. */
  add(kind: Kind, start: number, end: number, first: Part = 0, data: Word = 0, flags = 0): Part {
    const part = this.used;
    this.used = part + Cell.Width;
    if (this.used > this.cells.length) this.cells = grown(this.cells, this.cells.length * 2);
    const { cells } = this;
    cells[part + Cell.Kind] = kind | (flags << KIND_BITS);
    cells[part + Cell.Data] = data;
    cells[part + Cell.Start] = start;
    cells[part + Cell.End] = end;
    cells[part + Cell.First] = first;
    cells[part + Cell.Next] = 0;
    return part;
  }

  /** Puts `second`, and what follows it, after `first`, which it returns. */
  pair(first: Part, second: Part): Part {
    this.cells[first + Cell.Next] = second;
    return first;
  }

  /** Starts a list. Lists nest: `push` adds to the innermost. */
  mark(): number {
    return this.waitingCount;
  }

  push(part: Part): void {
    this.waiting[this.waitingCount++] = part;
  }

  /** Ends the list that began at `mark`, and returns its first part. */
  listFrom(mark: number): Part {
    let first = 0;
    while (this.waitingCount > mark) first = this.pair(this.waiting[--this.waitingCount]!, first);
    return first;
  }

  kind(part: Part): Kind {
    return this.cells[part + Cell.Kind]! & ((1 << KIND_BITS) - 1);
  }

  flags(part: Part): number {
    return this.cells[part + Cell.Kind]! >> KIND_BITS;
  }

  data(part: Part): number {
    return this.cells[part + Cell.Data]!;
  }

  start(part: Part): number {
    return this.cells[part + Cell.Start]!;
  }

  end(part: Part): number {
    return this.cells[part + Cell.End]!;
  }

  first(part: Part): Part {
    return this.cells[part + Cell.First]!;
  }

  next(part: Part): Part {
    return this.cells[part + Cell.Next]!;
  }

  setData(part: Part, data: number): void {
    this.cells[part + Cell.Data] = data;
  }

  setRange(part: Part, start: number, end: number): void {
    this.cells[part + Cell.Start] = start;
    this.cells[part + Cell.End] = end;
  }
}
