import type { AppInput } from '../input/types.ts';
import { compareText } from '../spec/ids.ts';
import type { Call, Spec } from '../spec/types.ts';
import { observedCall, sightingsOf } from './observed-calls.ts';
import { typedEntity } from './observed-entities.ts';
import { observedErrors } from './observed-errors.ts';

interface Findings<Finding> {
  findings: Finding[];
  notShown?: string;
  note?: string;
}

function replaced<Finding extends { id: string }>(point: Findings<Finding>, findings: Finding[]): Findings<Finding> {
  if (findings.length === 0) return point;
  const { notShown: _, ...rest } = point;
  return { ...rest, findings: findings.toSorted((a, b) => compareText(a.id, b.id)) };
}

/** Adds what a recording witnessed to what the code showed. Without a recording the specification is returned as it is. */
export function withTraffic(spec: Spec, { traffic }: Pick<AppInput, 'traffic'>): Spec {
  if (!traffic) return spec;
  const { calls, entities, errors } = spec.points;
  const byCall = sightingsOf(calls.findings, traffic);
  const sightings = [...byCall.values()];
  const unseen = calls.findings.filter(({ id }) => !byCall.has(id)).map((call): Call => ({ ...call, seenIn: 'code' }));
  return {
    ...spec,
    points: {
      ...spec.points,
      calls: replaced(calls, [...unseen, ...sightings.map((sighting) => observedCall(sighting, traffic))]),
      entities: { ...entities, findings: entities.findings.map((entity) => typedEntity(entity, sightings)) },
      errors: replaced(errors, observedErrors(errors.findings, sightings, traffic)),
    },
  };
}
