// What the main thread and the worker say to each other.
import type { Point, Progress, Spec } from '../engine/spec/types.ts';

export const SPEC_FORMATS = ['markdown', 'json', 'openapi', 'types', 'html'] as const;
export const DIFF_FORMATS = ['text', 'markdown', 'json'] as const;

export const EXIT = { done: 0, different: 1, trouble: 2 } as const;

export interface JobOptions {
  readonly inputs: readonly string[];
  readonly out?: string;
  readonly only?: readonly Point[];
  readonly screen?: string;
  readonly review?: string;
  readonly locale?: string;
  readonly threads?: number;
  readonly appCode?: readonly string[];
  readonly libraryCode?: readonly string[];
}

export interface SpecJob extends JobOptions {
  readonly command: 'spec';
  readonly format: (typeof SPEC_FORMATS)[number];
}

export interface DiffJob extends JobOptions {
  readonly command: 'diff';
  readonly inputs: readonly [string, string];
  readonly format: (typeof DIFF_FORMATS)[number];
  readonly strict?: boolean;
}

export type Job = SpecJob | DiffJob;

export interface MockJob extends JobOptions {
  readonly command: 'mock';
  readonly port: number;
  readonly as?: string;
  readonly signedOut?: boolean;
  readonly replies?: string;
  readonly record?: string;
}

export interface McpJob extends JobOptions {
  readonly command: 'mcp';
}

/** How a command that serves gets a specification: from a worker, under the command's own options. */
export type Analyse = (inputs: readonly string[]) => Promise<Spec>;

export interface Outcome {
  readonly text: string;
  readonly exitCode: number;
}

/** How a job speaks to the user while it runs. */
export interface Reporter {
  readonly progress: (progress: Progress) => void;
  readonly warn: (warning: string) => void;
}

export type WorkerMessage =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'warning'; readonly warning: string }
  | { readonly kind: 'outcome'; readonly outcome: Outcome };
