// A framework that ties code together by names or conventions, and the concepts that it declares.

import type { Evaluator } from '../evaluate/evaluator.ts';
import type { Semantics } from '../evaluate/semantics.ts';
import { Shape } from '../flow/shape.ts';
import type { Node } from '../syntax/kinds.ts';
import type { Sender } from './requests/request.ts';
import type { RouteRecord } from './routes/route.ts';

/** A kind of record that a data layer declares, such as a Backbone or an Ember Data model. */
export interface DeclaredRecord {
  readonly name: string;
  readonly shape: Shape;
}

interface Concepts {
  /** Places whose address is evaluated and followed through callers, like any client's. */
  senders(ev: Evaluator): readonly Sender[];
  /** The expressions that it hands an HTTP client to. */
  clients(ev: Evaluator): readonly Node[];
  routes(ev: Evaluator): readonly RouteRecord[];
  records(ev: Evaluator): readonly DeclaredRecord[];
}

export interface Framework extends Semantics, Partial<Concepts> {
  isUsed(ev: Evaluator): boolean;
}

export function frameworksOf(ev: Evaluator): readonly (Semantics & Partial<Concepts>)[] {
  return ev.frameworks;
}
