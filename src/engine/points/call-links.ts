import type { RequestFact } from '../concepts/requests/request.ts';
import { callId, compareText } from '../spec/ids.ts';

/** The ids of the calls that some requests are, in order and each once. */
export function callIdsOf(requests: readonly RequestFact[]): string[] {
  return [...new Set(requests.map(callId))].sort(compareText);
}
