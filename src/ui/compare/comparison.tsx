import { ArrowLeftRight, CircleCheck } from 'lucide-react';
import { use, useMemo, type ReactNode } from 'react';
import { diffReviewed } from '../../diff/diff-reviewed.ts';
import { STATUSES } from '../../diff/differences.ts';
import { diffToMarkdown, diffToText } from '../../diff/print.ts';
import type { SpecDiff } from '../../diff/types.ts';
import { POINT_TITLES } from '../../engine/spec/vocabulary.ts';
import { toJson } from '../../export/json.ts';
import type { Library, Work } from '../library/library.ts';
import { RenameButton } from '../library/rename-button.tsx';
import { factsOf, isOlder, titleOf } from '../library/summary.ts';
import { useSummary } from '../library/use-work.ts';
import { matches, termsOf } from '../../catalogue/search.ts';
import { underHeadings } from '../model/tree.ts';
import { formatCount, joinParts, SHORT_TITLES } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Empty, IconButton, Meter } from '../widgets/controls.tsx';
import { ExportMenu } from '../widgets/export-menu.tsx';
import { FilterBox, NoMatch } from '../widgets/filters.tsx';
import { PlainLabel } from '../widgets/finding-label.tsx';
import type { Column } from '../widgets/table-row.tsx';
import { Table } from '../widgets/table.tsx';
import { ViewHead } from '../widgets/view-head.tsx';
import { download } from '../work/download.ts';
import { PrintingContext, useBench } from '../workbench/bench.ts';
import { DifferencePanel, StatusTag } from './difference-panel.tsx';
import { differenceRows, type DifferenceRow } from './difference-rows.ts';

const COLUMNS: readonly Column<DifferenceRow>[] = [
  { title: 'Change', width: '92px', cell: ({ status }) => <StatusTag status={status} /> },
  { title: 'Finding', width: 1, cell: ({ entry }) => <PlainLabel entry={entry} /> },
  {
    title: 'Detail',
    width: 1,
    spare: 1,
    cell: ({ details, reason }) => <span className="quiet clamp">{joinParts([...details, reason], '; ')}</span>,
  },
];

const DIFF_FORMATS = [
  { title: 'Markdown', hint: 'For a ticket or release notes', ending: 'diff.md', write: diffToMarkdown },
  { title: 'Text', hint: 'As the command line prints it', ending: 'diff.txt', write: diffToText },
  { title: 'JSON', hint: 'With the findings of both sides', ending: 'diff.json', write: toJson },
];

function Coverage({ result }: { result: SpecDiff }): ReactNode {
  const { address, adjust } = useNavigation();
  return (
    <div className="coverage" role="group" aria-label="How much of the old app the new one covers">
      <h2>How much of the old app the new one covers</h2>
      {result.points.map(({ point, coverage: { covered, total } }) => (
        <button
          key={point}
          aria-pressed={address.only === point}
          onClick={() => adjust({ only: address.only === point ? undefined : point })}
        >
          <span>{SHORT_TITLES[point]}</span>
          <strong>{total === 0 ? '–' : `${Math.floor((100 * covered) / total)}%`}</strong>
          <Meter done={covered} total={total} />
          <span className="quiet">{total === 0 ? 'none' : `${formatCount(covered)} of ${formatCount(total)}`}</span>
        </button>
      ))}
    </div>
  );
}

function Side({ role, work, library }: { role: string; work: Work; library: Library }): ReactNode {
  const summary = useSummary(library, work);
  return (
    <span className="side">
      <span>
        {role}: <strong>{joinParts([...new Set([summary.name, titleOf(summary)])], ', ')}</strong>
        <br />
        {factsOf(summary)}
      </span>
      <RenameButton summary={summary} library={library} />
    </span>
  );
}

export function Comparison({ work, other, library }: { work: Work; other: Work; library: Library }): ReactNode {
  const { review, remarks } = useBench();
  const { address, adjust, hrefOf } = useNavigation();
  const printing = use(PrintingContext);
  const { q, only } = printing ? { q: undefined, only: undefined } : address;
  const otherIsOlder = isOlder(useSummary(library, other), useSummary(library, work));
  const swapped = address.old ? address.old === 'other' : otherIsOlder;
  const [before, after] = swapped ? [other, work] : [work, other];
  const result = useMemo(() => diffReviewed(before.spec, after.spec, review), [before, after, review]);
  const differences = useMemo(() => differenceRows(result), [result]);
  const nodes = useMemo(() => {
    const terms = termsOf(q);
    const shown = differences.filter(
      ({ status, entry, details, reason = '' }) =>
        matches(entry, remarks.get(entry.id), terms, [status, ...details, reason].join(' ')) &&
        (!only || only === entry.point),
    );
    return underHeadings(shown, ({ entry }) => POINT_TITLES[entry.point]);
  }, [differences, remarks, q, only]);
  const selected = printing ? undefined : differences.find(({ id }) => id === address.finding);

  const sides = (
    <span className="spread">
      <Side role="Old" work={before} library={library} />
      <IconButton
        icon={ArrowLeftRight}
        label="Swap old and new"
        onClick={() => adjust({ old: swapped ? 'this' : 'other', finding: undefined })}
      />
      <Side role="New" work={after} library={library} />
      <a href={hrefOf({ view: 'compare' })}>Choose another</a>
    </span>
  );
  const choices = DIFF_FORMATS.map((format) => ({
    ...format,
    save: () => download(work.summary.name, format.ending, format.write(result)),
  }));
  return (
    <>
      <main tabIndex={-1}>
        <section className="view">
          <ViewHead
            title="Compare"
            count={joinParts(
              STATUSES.map((status) => result.totals[status] > 0 && `${formatCount(result.totals[status])} ${status}`),
            )}
            note={sides}
          >
            <FilterBox />
            <ExportMenu label="Save" choices={choices} />
          </ViewHead>
          <Coverage result={result} />
          {differences.length === 0 ? (
            <Empty icon={CircleCheck} title="The two agree">
              <p>No finding was added, removed or changed.</p>
            </Empty>
          ) : nodes.length === 0 ? (
            <NoMatch />
          ) : (
            <Table label="Differences" nodes={nodes} columns={COLUMNS} />
          )}
        </section>
      </main>
      {selected && <DifferencePanel difference={selected} before={before} after={after} library={library} />}
    </>
  );
}
