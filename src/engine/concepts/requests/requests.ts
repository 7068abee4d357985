import type { Evaluator } from '../../evaluate/evaluator.ts';
import { frameworksOf } from '../framework.ts';
import { findOperations } from './graphql.ts';
import { findHttpRequests } from './http-requests.ts';
import { formsIn } from './page-forms.ts';
import { findProcedures } from './procedures.ts';
import type { Requests } from './request.ts';
import { findSocketEvents } from './socket-events.ts';
import { findStreamEvents } from './stream-events.ts';

export type { Requests };

export function findRequests(ev: Evaluator): Requests {
  const { requests, unresolved } = findHttpRequests(ev);
  const forms = ev.program.input.pages.flatMap(formsIn);
  return {
    requests: [
      ...requests,
      ...forms,
      ...frameworksOf(ev).flatMap((framework) => framework.requests?.(ev) ?? []),
      ...findProcedures(ev),
      ...findOperations(ev),
      ...findSocketEvents(ev),
      ...findStreamEvents(ev, requests),
    ],
    unresolved,
  };
}
