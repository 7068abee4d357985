import type { Evaluator } from '../../evaluate/evaluator.ts';
import { findOperations } from './graphql.ts';
import { findHttpRequests } from './http-requests.ts';
import { findProcedures } from './procedures.ts';
import type { RequestFact } from './request.ts';
import { findSocketEvents } from './socket-events.ts';
import { findStreamEvents } from './stream-events.ts';

export function findRequests(ev: Evaluator): RequestFact[] {
  const requests = findHttpRequests(ev);
  return [
    ...requests,

    ...findProcedures(ev),
    ...findOperations(ev, requests),
    ...findSocketEvents(ev),
    ...findStreamEvents(ev, requests),
  ];
}
