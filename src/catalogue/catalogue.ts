import { allParts } from '../engine/spec/parts.ts';
import type { Evidence, Field, JsonShape, Point, Spec } from '../engine/spec/types.ts';
import { POINTS } from '../engine/spec/vocabulary.ts';
import { targetsOf } from '../export/links.ts';
import { shapeRows } from '../export/shape-rows.ts';
import { findingsOf, type PointFinding } from '../review/review.ts';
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

const linksOf = ({ point, finding }: PointFinding): string[] => targetsOf(point, finding);

const namesIn = (shape: JsonShape | undefined): string[] => shapeRows(shape).map(({ name }) => name);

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
    case 'routes':
      return allParts(finding.contents).map(({ text }) => text);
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
      const other = byId.get(id);
      if (!other || other === entry) continue;
      link(entry, other);
      link(other, entry);
    }
  }
  // A screen uses the entities of its calls and of its forms.
  for (const route of byPoint.get('routes') ?? []) {
    const used = [...(links.get(route.id) ?? [])].filter(({ point }) => point === 'calls' || point === 'validation');
    for (const entity of used.flatMap(linksOf).flatMap((id) => byId.get(id) ?? [])) {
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
