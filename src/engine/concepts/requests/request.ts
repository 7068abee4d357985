import type { Site } from '../../flow/reading.ts';
import { fieldsOfShape, Shape, type FieldFact } from '../../flow/shape.ts';
import type { ClientModel, Encoding } from '../../models/clients/client-model.ts';
import type { Call } from '../../spec/types.ts';
import type { Lazy, Value } from '../../values/value.ts';

/** What a site sends, as values. */
export interface Sent {
  readonly url: Value;
  readonly method: Value;
  readonly base?: Value;
  readonly body?: Lazy;
  readonly query?: Lazy;
  readonly headers?: Lazy;
  /** How its client sends an object, and what it does whatever the body is. */
  readonly encoding?: Encoding | undefined;
  readonly forcedEncoding?: Encoding | undefined;
  /** Where a data layer declares what goes over the wire. */
  readonly declared?: { readonly body?: Shape | undefined; readonly reply?: Shape | undefined };
  /** Whether its address rests on a name alone. */
  readonly isGuessed?: boolean;
  /** The model of its client, where it has one. */
  readonly model?: ClientModel;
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
  readonly bodyShape?: Shape | undefined;
  readonly encoding?: Encoding | undefined;
  /** Where a document or a model declares it. */
  readonly replyShape?: Shape | undefined;
  readonly model?: ClientModel | undefined;
  readonly headers: readonly string[];
  readonly name?: string;
  readonly inferred: boolean;
  /** The call at which the request becomes this one and no other: inside `deleteOrder`, not inside `request`. */
  readonly anchor: Site;
  /** Every call from where it is sent up to the last caller that was followed. */
  readonly chain: readonly Site[];
  /** The strings that its path is made of. */
  readonly pieces: readonly Site[];
}

/** An operation or an event, before its address is known. */
export function operationAt(
  anchor: Site,
  protocol: Call['protocol'],
  operation: Call['operation'],
  bodyShape?: Shape,
): RequestFact {
  const sent = { query: [], headers: [], body: fieldsOfShape(bodyShape), bodyShape };
  return {
    protocol,
    operation,
    method: null,
    path: null,
    ...sent,
    inferred: false,
    anchor,
    chain: [anchor],
    pieces: [],
  };
}
