import type { Ranges } from './ranges.ts';

export interface ImportEntry {
  readonly binding: number;
  readonly specifier: string;
  /** `*` for the whole module. */
  readonly name: string;
}

export type ExportEntry =
  | { readonly name: string; readonly node: number }
  | { readonly name: string; readonly specifier: string; readonly imported: string };

export interface ModuleSyntax {
  readonly imports: ImportEntry[];
  readonly exports: ExportEntry[];
  /** The specifiers of `export * from`. */
  readonly stars: string[];
  /** Every static specifier, with where it stands. */
  readonly specifiers: { readonly text: string; readonly start: number; readonly end: number }[];
}

export interface ParseProblem {
  readonly message: string;
  readonly offset: number;
  /** Whether the statements around the fault were still read. */
  readonly recovered: boolean;
}

/** One script's tree as columns, numbered from 0, so that it passes between threads without a copy. */
export interface FlatScript extends ModuleSyntax {
  readonly kinds: Uint8Array<ArrayBuffer>;
  readonly flags: Uint8Array<ArrayBuffer>;
  /** The count of nodes in each subtree, its root included. */
  readonly sizes: Int32Array<ArrayBuffer>;
  /** An index into `strings`, a binding's number or an integer, by kind. */
  readonly data: Int32Array<ArrayBuffer>;
  readonly ranges: Ranges;
  readonly strings: string[];
  /** For each string, its key in `Words`. */
  readonly keys: Int32Array<ArrayBuffer>;
  /** For each binding in turn: its kind, the node that declares it, and the function or program that holds it. */
  readonly bindings: Int32Array<ArrayBuffer>;
  readonly problem?: ParseProblem;
}

export function buffersOf(script: FlatScript): ArrayBuffer[] {
  const { kinds, flags, sizes, data, ranges, keys, bindings } = script;
  return [kinds, flags, sizes, data, ranges.bytes, ranges.blocks, keys, bindings].map((column) => column.buffer);
}
