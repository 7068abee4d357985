// What the page and the worker say to each other.
import type { CodeChoices } from '../engine/origin/choices.ts';
import type { Progress } from '../engine/spec/types.ts';
import type { Packed } from '../report/packing.ts';

export interface GivenFile {
  /** With `/` between folders, relative to what the user gave. */
  readonly path: string;
  readonly blob: Blob;
  /** True if the user chose this very file, rather than a folder that holds it. */
  readonly given?: boolean;
}

export type { CodeChoices };

export interface Request {
  readonly files: readonly GivenFile[];
  readonly locale?: string;
  readonly code?: CodeChoices;
}

/** The first worker gets the request and a port to each other worker. Each of those gets `help` and its port. */
export type Order = Request | 'help';

/** A run sends progress, then `spec`, then `excerpts`, so that the user can read while those are being cut. */
export type Reply =
  | { readonly kind: 'progress'; readonly progress: Progress }
  /** As JSON, which crosses to the page and into storage faster than its objects would. */
  | { readonly kind: 'spec'; readonly json: string; readonly id: string }
  /** A saved specification has none. */
  | { readonly kind: 'excerpts'; readonly packed: Packed | undefined }
  | { readonly kind: 'failure'; readonly message: string };
