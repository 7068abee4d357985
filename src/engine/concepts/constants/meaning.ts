import type { Constant } from '../../spec/types.ts';
import type { Node } from '../../syntax/kinds.ts';
import type { Reading } from '../../flow/reading.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Unit } from './units.ts';

/** What one use says a number is. */
export interface Meaning {
  readonly kind: Constant['kind'];
  /** What sort of number it is: "refetch interval". */
  readonly what: string;
  /** What it belongs to, with its preposition: "of GET /api/orders". Empty if nothing shows. */
  readonly whose: string;
  readonly unit?: Unit;
  readonly requests?: readonly RequestFact[];
  /** The code that shows it. */
  readonly site: Node;
  /** Whether it rests on a name alone, and not on what is done with the number. */
  readonly inferred: boolean;
  /** Whether the authors gave the number a name of its own, which then needs no subject. */
  readonly isNamed?: boolean;
}

export interface Surroundings {
  readonly reading: Reading;
  readonly within: RequestsWithin;
}
