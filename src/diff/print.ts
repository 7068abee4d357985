import { groupBy } from '../engine/spec/grouping.ts';
import type { Finding } from '../engine/spec/types.ts';
import { POINT_TITLES } from '../engine/spec/vocabulary.ts';
import { placeOf } from '../export/labels.ts';
import { code, document, heading, table, text } from '../export/markdown/syntax.ts';
import { counted, oneLine } from '../export/text.ts';
import type { Change, PointDiff, SpecDiff } from './types.ts';

const SIGNS = { added: '+', removed: '-', changed: '~', unknown: '?' } as const;
const KINDS = ['added', 'removed', 'changed', 'unknown'] as const;

interface Line {
  readonly kind: keyof typeof SIGNS;
  readonly label: string;
  readonly details: readonly string[];
  readonly old?: Finding;
  readonly new?: Finding;
  readonly reason?: string;
}

/** Such as "field added: total" or "value: 8 → 12". */
export function describeChange(change: Change): string {
  if (change.old === undefined) return `${change.what} added: ${change.new}`;
  if (change.new === undefined) return `${change.what} removed: ${change.old}`;
  return `${change.what}: ${change.old} → ${change.new}`;
}

function describeDoubt(change: Change): string {
  return `${change.what} only in the ${change.old === undefined ? 'new' : 'old'} app: ${change.old ?? change.new}`;
}

function linesOf({ added, removed, changed, unknown }: PointDiff): Line[] {
  return [
    ...added.map(({ label, finding }): Line => ({ kind: 'added', label, details: [], new: finding })),
    ...removed.map(({ label, finding }): Line => ({ kind: 'removed', label, details: [], old: finding })),
    ...changed.map((entry): Line => ({ ...entry, kind: 'changed', details: entry.changes.map(describeChange) })),
    ...unknown.map((entry): Line => {
      const details = entry.changes?.map(describeDoubt) ?? [`only in the ${entry.old ? 'old' : 'new'} app`];
      return { ...entry, kind: 'unknown', details };
    }),
  ];
}

function verdictOf({ agree, totals }: SpecDiff): string {
  if (!agree) return `${[...KINDS, 'unchanged' as const].map((kind) => `${totals[kind]} ${kind}`).join(', ')}.`;
  const verdict = `No differences in ${counted(totals.unchanged, 'finding')}`;
  return totals.unknown > 0 ? `${verdict}; ${totals.unknown} more could not be compared.` : `${verdict}.`;
}

function coverageOf({ coverage: { covered, total } }: PointDiff): string {
  return total === 0 ? '' : `${covered} of ${total} (${Math.floor((100 * covered) / total)}%)`;
}

function placeIn(finding: Finding | undefined): string {
  const first = finding?.evidence[0];
  return first ? placeOf(first) : '';
}

/** Many findings are unknown for one reason, which is said once. */
function reasonsOf(lines: readonly Line[]): string[] {
  return [...groupBy(lines, ({ reason }) => reason)].flatMap(([reason, group]) =>
    reason === undefined ? [] : `${group.length} unknown. ${reason}`,
  );
}

export function diffToText(result: SpecDiff): string {
  const sections = result.points.flatMap((point) => {
    const lines = linesOf(point);
    if (lines.length === 0) return [];
    const coverage = coverageOf(point);
    return [
      POINT_TITLES[point.point] + (coverage && `: the new app covers ${coverage}`),
      ...lines.flatMap((line) => [
        `  ${SIGNS[line.kind]} ${oneLine(line.label)}  ${oneLine(placeIn(line.new ?? line.old))}`.trimEnd(),
        ...line.details.map((detail) => `      ${oneLine(detail)}`),
      ]),
      ...reasonsOf(lines).map((reason) => `  ${oneLine(reason)}`),
      '',
    ];
  });
  return `${[...sections, verdictOf(result)].join('\n')}\n`;
}

export function diffToMarkdown(result: SpecDiff): string {
  const names = [...new Set([result.old.name, result.new.name])].filter((name) => name !== null);
  const summary = table(
    ['Point', 'Added', 'Removed', 'Changed', 'Unknown', 'Covered by the new app'],
    result.points.map((point) => [
      POINT_TITLES[point.point],
      ...KINDS.map((kind) => String(point[kind].length)),
      coverageOf(point),
    ]),
  );
  const sections = result.points.flatMap((point) => {
    const lines = linesOf(point);
    if (lines.length === 0) return [];
    const rows = lines.map((line) => [
      line.kind,
      code(line.label),
      line.details.map(text).join('<br>'),
      code(placeIn(line.old)),
      code(placeIn(line.new)),
    ]);
    return [
      heading(2, POINT_TITLES[point.point]),
      table(['Change', 'Finding', 'Details', 'Old evidence', 'New evidence'], rows),
      ...reasonsOf(lines).map(text),
    ];
  });
  const title = names.length > 0 ? `Changes: ${names.map(text).join(' to ')}` : 'Changes';
  return document([heading(1, title), verdictOf(result), summary, ...sections]);
}
