import type { Call, Spec } from '../../src/engine/spec/types.ts';

export function formatCall({ protocol, method, origin, path, operation }: Call) {
  const parts = [
    protocol === 'http' ? '' : protocol,
    method,
    (origin ?? '') + (path ?? ''),
    operation?.type,
    operation?.name,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A call with its query names, its encoding and its body's fields. */
export function formatRequest(call: Call) {
  const query = call.query.length > 0 ? `?${call.query.toSorted().join('&')}` : '';
  const fields = call.body.map(({ name }) => name).sort();
  return formatCall(call) + query + (fields.length > 0 ? ` ${call.encoding}{${fields.join()}}` : '');
}

export const requestsOf = (spec: Spec) => spec.points.calls.findings.map(formatRequest).sort();

export const callsOf = (spec: Spec) => spec.points.calls.findings.map(formatCall).sort();
