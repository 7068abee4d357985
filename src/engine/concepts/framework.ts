// A framework that ties code together by names or conventions, and the concepts that it declares.
import type { Evaluator } from '../evaluate/evaluator.ts';
import type { Semantics } from '../evaluate/semantics.ts';
import type { FieldFact } from '../flow/fields.ts';
import type { Reading, Site } from '../flow/reading.ts';
import type { RequestFact, Sender } from './requests/request.ts';
import type { RouteRecord } from './routes/route.ts';
import type { RuleFact } from './rules/rule.ts';
import type { ViewReader } from './views/view.ts';

/** A kind of record that a data layer declares, such as a Backbone or an Ember Data model. */
export interface DeclaredRecord {
  readonly name: string;
  readonly site: Site;
  readonly fields: readonly FieldFact[];
  readonly relations: readonly { readonly field: string; readonly record: string; readonly many: boolean }[];
  /** The requests that carry it, each with the keys that lead to it on the wire: `["hulls", "[]"]`. */
  readonly carriedBy: readonly {
    readonly request: RequestFact;
    readonly in: 'body' | 'reply';
    readonly under: readonly string[];
  }[];
}

interface Concepts {
  /** Places whose address is evaluated and followed through callers, like any client's. */
  senders(ev: Evaluator): readonly Sender[];
  /** Requests whose address the framework makes itself. */
  requests(ev: Evaluator): readonly RequestFact[];
  routes(ev: Evaluator): readonly RouteRecord[];
  records(ev: Evaluator): readonly DeclaredRecord[];
  /** Rules that are not written on a view, such as a model's own. */
  rules(reading: Reading): readonly RuleFact[];
  templates: ViewReader;
}

export interface Framework extends Semantics, Partial<Concepts> {
  isUsed(ev: Evaluator): boolean;
}

export function frameworksOf(ev: Evaluator): readonly (Semantics & Partial<Concepts>)[] {
  return ev.frameworks;
}
