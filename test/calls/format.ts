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

export const callsOf = (spec: Spec) => spec.points.calls.findings.map(formatCall).sort();
