import type { AppInput } from '../input/types.ts';
import { addTo } from '../spec/grouping.ts';
import { compareText } from '../spec/ids.ts';
import type { Call, Spec } from '../spec/types.ts';
import { observedCall } from './observed-calls.ts';
import { typedEntity } from './observed-entities.ts';
import { observedErrors } from './observed-errors.ts';
import { withMaskedAsParameters, withPaths } from './readdress.ts';
import { basesOf, sightingsOf, type Sighting } from './sightings.ts';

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
export function withTraffic(given: Spec, { traffic, pages }: Pick<AppInput, 'traffic' | 'pages'>): Spec {
  if (!traffic) return given;
  const spec = withMaskedAsParameters(given);
  const { calls, entities, errors } = spec.points;
  const byCall = sightingsOf(calls.findings, traffic, basesOf(pages));
  const sightings = [...byCall.values()];
  const unseen = calls.findings
    .filter(({ id }) => !byCall.has(id))
    .map((call): Call => ({ ...call, seenIn: call.seenIn ?? 'code' }));
  const byEntity = new Map<string, Sighting[]>();
  for (const sighting of sightings) for (const id of sighting.call.entities ?? []) addTo(byEntity, id, sighting);
  const typed = entities.findings.map((entity) => typedEntity(entity, byEntity.get(entity.id) ?? []));
  const points = {
    ...spec.points,
    calls: replaced(calls, [...unseen, ...sightings.map(observedCall)]),
    entities: { ...entities, findings: typed },
    errors: replaced(errors, observedErrors(errors.findings, sightings)),
  };
  const wholePaths = sightings.flatMap(({ call, under }) => (under ? [[call.id, under + call.path] as const] : []));
  return withPaths({ ...spec, points }, new Map(wholePaths));
}
