import type { Kind } from './kinds.ts';

type Column = Uint8Array<ArrayBuffer> | Int32Array<ArrayBuffer>;

/** Returns a copy of a column with room for `length` entries. */
export function grown<T extends Column>(column: T, length: number): T {
  const larger = column instanceof Uint8Array ? new Uint8Array(length) : new Int32Array(length);
  larger.set(column);
  return larger as T;
}

export function positionsOf(column: Uint8Array, value: number): Int32Array {
  let positions = new Int32Array(1024);
  let count = 0;
  for (let at = column.indexOf(value); at >= 0; at = column.indexOf(value, at + 1)) {
    if (count === positions.length) positions = grown(positions, count * 2);
    positions[count++] = at;
  }
  return positions.slice(0, count);
}

/** Nodes grouped by a number, in two flat arrays: a counting sort. */
export class Groups {
  private readonly offsets: Int32Array;
  private readonly members: Int32Array;

  /** Groups the positions in `keys` by their key. Key 0 is no group, nor is a node of a kind that is not wanted. */
  constructor(keys: Int32Array, keyCount: number, only?: { kinds: Uint8Array; wanted: (kind: Kind) => boolean }) {
    const kinds = only?.kinds ?? new Uint8Array(keys.length);
    const masks = Int32Array.from({ length: 256 }, (_, kind) => ((only?.wanted(kind) ?? true) ? -1 : 0));
    this.offsets = groupStarts(keys, kinds, masks, keyCount);
    this.members = fillGroups(keys, kinds, masks, this.offsets);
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

// These two run over every node. A mask turns an unwanted key into 0, which is quicker than a branch that cannot be foreseen.

/** Where each group will start, one place to the right: filling a group moves that on to the start of the next. */
function groupStarts(keys: Int32Array, kinds: Uint8Array, masks: Int32Array, keyCount: number): Int32Array {
  const offsets = new Int32Array(keyCount + 2);
  for (let node = 1; node < keys.length; node++) offsets[(keys[node]! & masks[kinds[node]!]!) + 2]!++;
  // Key 0 has one place, which all its nodes overwrite.
  offsets[2] = 1;
  for (let key = 3; key < offsets.length; key++) offsets[key]! += offsets[key - 1]!;
  return offsets;
}

function fillGroups(keys: Int32Array, kinds: Uint8Array, masks: Int32Array, offsets: Int32Array): Int32Array {
  const members = new Int32Array(offsets.at(-1)!);
  for (let node = 1; node < keys.length; node++) {
    const key = keys[node]! & masks[kinds[node]!]!;
    const at = offsets[key + 1]!;
    members[at] = node;
    offsets[key + 1] = at + ((0 - key) >>> 31);
  }
  offsets.fill(1, 0, 2);
  return members;
}
