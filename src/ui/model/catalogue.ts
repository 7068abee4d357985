import type { Evidence, Field, JsonShape, Point, Spec } from '../../engine/spec/types.ts';
import { POINTS } from '../../engine/spec/vocabulary.ts';
import { findingsOf, type PointFinding } from '../../review/review.ts';
import { labelOf, summaryOf } from './wording.ts';

export type Entry<P extends Point = Point> = Extract<PointFinding, { point: P }> & {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  /** Label, summary and what the details hold, in lower case. */
  readonly searchText: string;
};

/** A specification's findings, ready to be listed, looked up and followed. */
export interface Catalogue {
  readonly entries: readonly Entry[];
  readonly get: (id: string | undefined) => Entry | undefined;
  readonly of: <P extends Point>(point: P) => readonly Entry<P>[];
  /** The findings that this one links to or that link to it. */
  readonly linked: (id: string, point?: Point) => Entry[];
}

function linksOf({ point, finding }: PointFinding): readonly (string | undefined)[] {
  switch (point) {
    case 'purpose':
      return [];
    case 'routes':
      return finding.uses ? Object.values(finding.uses).flat() : [];
    case 'entities':
      return finding.relations.map(({ entity }) => entity);
    case 'states':
      return [finding.entity, ...finding.transitions.map(({ call }) => call)];
    case 'validation':
      return [finding.entity];
    case 'roles':
      return [...finding.gates.routes, ...finding.gates.calls];
    case 'calls':
      return [...(finding.entities ?? []), ...(finding.screens ?? [])];
    case 'errors':
    case 'constants':
      return finding.calls ?? [];
  }
}

function namesIn(shape: JsonShape | undefined): string[] {
  if (!shape) return [];
  const members = Object.entries(shape.properties ?? {}).flatMap(([name, member]) => [name, ...namesIn(member)]);
  return [...members, ...namesIn(shape.items), ...namesIn(shape.additionalProperties)];
}

/** What only a finding's panel shows. */
function detailWords({ point, finding }: PointFinding): readonly (string | number | boolean | undefined)[] {
  const ofFields = (fields: readonly Field[] = []): (string | number | boolean)[] =>
    fields.flatMap(({ name, values = [] }) => [name, ...values]);
  switch (point) {
    case 'calls': {
      const { body, reply, headers, statuses = [], bodySchema, replySchema } = finding;
      return [
        ...ofFields(body),
        ...ofFields(reply),
        ...headers,
        ...statuses,
        ...namesIn(bodySchema),
        ...namesIn(replySchema),
      ];
    }
    case 'entities':
      return ofFields(finding.fields);
    case 'states':
      return finding.transitions.flatMap(({ action, guard }) => [action, guard]);
    case 'constants':
      return [finding.value];
    default:
      return [];
  }
}

export function entryOf(found: PointFinding): Entry {
  const label = labelOf(found);
  const summary = summaryOf(found);
  const searchText = [label, summary, ...detailWords(found)].join(' ').toLowerCase();
  return { ...found, id: found.finding.id, label, summary, searchText };
}

/** A finding's evidence, followed by that of its transitions. */
export function evidenceOf({ point, finding }: PointFinding): Evidence[] {
  if (point !== 'states') return finding.evidence;
  const steps = finding.transitions.flatMap(({ from, to, evidence = [] }) =>
    evidence.map((step) => ({ ...step, note: `${from ?? '…'} → ${to}` })),
  );
  return [...finding.evidence, ...steps];
}

export function createCatalogue(spec: Spec): Catalogue {
  const entries = findingsOf(spec).map(entryOf);
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const byPoint = new Map(POINTS.map((point) => [point, entries.filter((entry) => entry.point === point)]));
  const links = new Map<string, Set<Entry>>();
  const link = (from: Entry, to: Entry): void =>
    void links.set(from.id, (links.get(from.id) ?? new Set<Entry>()).add(to));
  for (const entry of entries) {
    for (const id of linksOf(entry)) {
      const other = id === undefined ? undefined : byId.get(id);
      if (!other || other === entry) continue;
      link(entry, other);
      link(other, entry);
    }
  }
  // A screen uses the entities of its calls and of its forms.
  for (const route of byPoint.get('routes') ?? []) {
    const used = [...(links.get(route.id) ?? [])].filter(({ point }) => point === 'calls' || point === 'validation');
    for (const entity of used.flatMap(linksOf).flatMap((id) => (id === undefined ? [] : (byId.get(id) ?? [])))) {
      if (entity.point !== 'entities') continue;
      link(route, entity);
      link(entity, route);
    }
  }
  return {
    entries,
    get: (id) => (id === undefined ? undefined : byId.get(id)),
    of: <P extends Point>(point: P) => (byPoint.get(point) ?? []) as Entry<P>[],
    linked: (id, point) => [...(links.get(id) ?? [])].filter((entry) => !point || entry.point === point),
  };
}
