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

  /** `keyOf` gives 0 for a node that belongs to no group. */
  constructor(keyCount: number, nodeCount: number, keyOf: (node: number) => number) {
    const offsets = new Int32Array(keyCount + 2);
    for (let node = 1; node < nodeCount; node++) {
      const key = keyOf(node);
      if (key) offsets[key + 2]!++;
    }
    for (let key = 2; key < offsets.length; key++) offsets[key]! += offsets[key - 1]!;
    this.members = new Int32Array(offsets.at(-1)!);
    for (let node = 1; node < nodeCount; node++) {
      const key = keyOf(node);
      if (key) this.members[offsets[key + 1]!++] = node;
    }
    this.offsets = offsets;
  }

  get(key: number): Int32Array {
    return this.members.subarray(this.offsets[key] ?? 0, this.offsets[key + 1] ?? 0);
  }
}
