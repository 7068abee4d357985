import { groupBy } from '../engine/spec/grouping.ts';
import type { Finding } from '../engine/spec/types.ts';
import { POINT_TITLES } from '../engine/spec/vocabulary.ts';
import { placeOf } from '../export/labels.ts';
import { code, document, heading, table, text } from '../export/markdown/syntax.ts';
import { counted, oneLine } from '../export/text.ts';
import { type Difference, differencesIn, STATUSES } from './differences.ts';
import type { PointDiff, SpecDiff } from './types.ts';

const SIGNS = { added: '+', removed: '-', changed: '~', unknown: '?' } as const;

function verdictOf({ agree, totals }: SpecDiff): string {
  if (!agree)
    return `${[...STATUSES, 'unchanged' as const].map((status) => `${totals[status]} ${status}`).join(', ')}.`;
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
function reasonsOf(lines: readonly Difference[]): string[] {
  return [...groupBy(lines, ({ reason }) => reason)].flatMap(([reason, group]) =>
    reason === undefined ? [] : `${group.length} unknown. ${reason}`,
  );
}

export function diffToText(result: SpecDiff): string {
  const sections = result.points.flatMap((point) => {
    const lines = differencesIn(point);
    if (lines.length === 0) return [];
    const coverage = coverageOf(point);
    return [
      POINT_TITLES[point.point] + (coverage && `: the new app covers ${coverage}`),
      ...lines.flatMap((line) => [
        `  ${SIGNS[line.status]} ${oneLine(line.label)}  ${oneLine(placeIn(line.new ?? line.old))}`.trimEnd(),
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
      ...STATUSES.map((status) => String(point[status].length)),
      coverageOf(point),
    ]),
  );
  const sections = result.points.flatMap((point) => {
    const lines = differencesIn(point);
    if (lines.length === 0) return [];
    const rows = lines.map((line) => [
      line.status,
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
