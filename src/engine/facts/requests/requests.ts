import type { Evaluator } from '../../evaluate/evaluator.ts';
import { findHttpRequests } from './http-requests.ts';
import type { RequestFact, UnresolvedRequest } from './request.ts';

export interface Requests {
  readonly requests: readonly RequestFact[];
  readonly unresolved: readonly UnresolvedRequest[];
}

export function findRequests(ev: Evaluator): Requests {
  return findHttpRequests(ev);
}
