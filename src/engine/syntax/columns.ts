import type { Kind } from './kinds.ts';

type Column = Uint8Array<ArrayBuffer> | Int32Array<ArrayBuffer>;

/** Returns a copy of a column with room for `length` entries. */
export function grown<T extends Column>(column: T, length: number): T {
  const larger = column instanceof Uint8Array ? new Uint8Array(length) : new Int32Array(length);
  larger.set(column);
  return larger as T;
}

/** Gives each distinct string a number. 0 is the empty string. */
export class StringTable {
  readonly strings: string[] = [''];
  private readonly numbers = new Map<string, number>([['', 0]]);

  add(text: string): number {
    let number = this.numbers.get(text);
    if (number === undefined) {
      number = this.strings.push(text) - 1;
      this.numbers.set(text, number);
    }
    return number;
  }

  find(text: string): number | undefined {
    return this.numbers.get(text);
  }
}

/** Nodes grouped by a number, in two flat arrays: a counting sort. */
export class Groups {
  private readonly offsets: Int32Array;
  private readonly members: Int32Array;

  /** Groups the positions in `keys` by their key. Key 0 is no group, nor is a node of a kind that is not wanted. */
  constructor(
    keys: Uint8Array | Int32Array,
    keyCount: number,
    only?: { kinds: Uint8Array; wanted: (kind: Kind) => boolean },
  ) {
    const kinds = only?.kinds ?? new Uint8Array(keys.length);
    const marked = Uint8Array.from({ length: 256 }, (_, kind) => Number(only?.wanted(kind) ?? true));
    const offsets = new Int32Array(keyCount + 2);
    for (let node = 1; node < kinds.length; node++) {
      if (marked[kinds[node]!] && keys[node]) offsets[keys[node]! + 2]!++;
    }
    for (let key = 2; key < offsets.length; key++) offsets[key]! += offsets[key - 1]!;
    const members = new Int32Array(offsets.at(-1)!);
    for (let node = 1; node < kinds.length; node++) {
      if (marked[kinds[node]!] && keys[node]) members[offsets[keys[node]! + 1]!++] = node;
    }
    this.offsets = offsets;
    this.members = members;
  }

  /** A plain array, which is quicker to make than a view when it is short. */
  list(key: number): number[] {
    const nodes: number[] = [];
    for (let at = this.offsets[key] ?? 0, end = this.offsets[key + 1] ?? 0; at < end; at++)
      nodes.push(this.members[at]!);
    return nodes;
  }

  get(key: number): Int32Array {
    return this.members.subarray(this.offsets[key] ?? 0, this.offsets[key + 1] ?? 0);
  }
}
