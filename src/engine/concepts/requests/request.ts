import type { Call, GapCause } from '../../spec/types.ts';
import type { Lazy, Value } from '../../values/value.ts';
import type { FieldFact } from '../../flow/fields.ts';
import type { Site } from '../../flow/reading.ts';
import type { Span } from '../../input/types.ts';

/** What a site sends, as values. */
export interface Sent {
  readonly url: Value;
  readonly method: Value;
  readonly base?: Value;
  readonly body?: Lazy;
  readonly query?: Lazy;
  readonly headers?: Lazy;
  /** What is called, where a caller could still tell us which client it is. */
  readonly client?: Value;
  /** Whether its shape leaves so little doubt that the URL needs no slash. */
  readonly spelledOut?: boolean;
  /** Whether this is known to be a request, and does not just look like one. */
  readonly certain: boolean;
}

/** A place that may send a request. */
export interface Sender {
  readonly site: Site;
  readonly protocol: Call['protocol'];
  /** Reads it under the evaluator's present assumptions. Undefined when it proves to be no request. */
  read(): Sent | undefined;
}

export interface RequestFact {
  readonly protocol: Call['protocol'];
  readonly method: string | null;
  readonly path: string | null;
  readonly base?: string;
  readonly origin?: string;
  readonly operation?: Call['operation'];
  readonly query: readonly string[];
  readonly body: readonly FieldFact[];
  readonly headers: readonly string[];
  readonly name?: string;
  readonly inferred: boolean;
  /** The call at which the request becomes this one and no other: inside `deleteOrder`, not inside `request`. */
  readonly anchor: Site;
  /** Every call from where it is sent up to the last caller that was followed. */
  readonly chain: readonly Site[];
  /** The strings that its path is made of. */
  readonly pieces: readonly Site[];
  /** For a form in a page, which has no site. */
  readonly span?: Span;
}

/** A request that is surely sent, to an address that could not be worked out. */
export interface UnresolvedRequest {
  readonly site: Site;
  readonly sentAt: Site;
  readonly cause: GapCause;
  readonly partial: string;
}

export interface Requests {
  readonly requests: readonly RequestFact[];
  readonly unresolved: readonly UnresolvedRequest[];
}
