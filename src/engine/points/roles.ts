import type { Reading } from '../flow/reading.ts';
import type { RoleFact } from '../concepts/roles/roles.ts';
import { compareText, findingId, routeId } from '../spec/ids.ts';
import type { Role } from '../spec/types.ts';
import { callIdsOf } from './call-links.ts';
import { distinctEvidence, type Extracted, type Sited } from './extracted.ts';

const sorted = (texts: readonly string[]): string[] => [...new Set(texts)].sort(compareText);

function roleFrom(
  reading: Reading,
  { name, kind, declared, tests, routes, requests, controls }: RoleFact,
): Sited<Role> {
  const finding: Role = {
    id: findingId('roles', name),
    name,
    kind,
    gates: {
      routes: sorted(routes.filter((route) => route.role !== 'layout').map((route) => routeId(route.path))),
      calls: callIdsOf(requests),
      controls: sorted(controls),
    },
    certainty: tests.length ? 'derived' : 'inferred',
    evidence: distinctEvidence([
      reading.evidenceAt(declared),
      ...tests.slice(0, 5).map((site) => reading.evidenceAt(site, 'tested here')),
    ]),
  };
  return { finding, sites: tests };
}

export function extractRoles(reading: Reading, facts: readonly RoleFact[]): Extracted<Role> {
  return { findings: facts.map((fact) => roleFrom(reading, fact)) };
}
