import type { Evaluator } from '../evaluate/evaluator.ts';
import type { Quote } from '../input/quote.ts';
import type { Evidence } from '../spec/types.ts';
import type { Node } from '../syntax/kinds.ts';

/** A place in the code. Extractors pass these on without looking into them. */
export type Site = Node;

/** What every fact finder and extractor is given. */
export interface Reading {
  readonly ev: Evaluator;
  /** The language to resolve translation keys in. */
  readonly locale: string;
  readonly quote: Quote;
  evidenceAt(site: Site, note?: string): Evidence;
}
