import { ListChecks } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { POINT_TITLES } from '../../engine/spec/vocabulary.ts';
import { sizeOfReview } from '../../review/review.ts';
import type { Entry } from '../../catalogue/catalogue.ts';
import { underHeadings, type TreeNode } from '../model/tree.ts';
import { counted, formatCount, joinParts } from '../../catalogue/wording.ts';
import { Empty } from '../widgets/controls.tsx';
import { FindingFilters, useFiltered } from '../widgets/finding-filters.tsx';
import { Label } from '../widgets/finding-label.tsx';
import { FindingTable } from '../widgets/finding-table.tsx';
import type { Column } from '../widgets/table-row.tsx';
import { ViewHead } from '../widgets/view-head.tsx';
import { countReviewed, statusOf, useBench, type ReviewStatus } from '../workbench/bench.ts';
import { Strays } from './strays.tsx';

function Note({ entry }: { entry: Entry }): ReactNode {
  return <span className="written clamp">{useBench().remarks.get(entry.id)?.note}</span>;
}

const COLUMNS: readonly Column<Entry>[] = [
  { title: 'Finding', width: 1, cell: (entry) => <Label entry={entry} /> },
  { title: 'Note', width: 1, spare: 1, cell: (entry) => <Note entry={entry} /> },
];

const byPoint = (entries: readonly Entry[]): TreeNode<Entry>[] =>
  underHeadings(entries, ({ point }) => POINT_TITLES[point]);

export function ReviewView({ actions }: { actions?: ReactNode }): ReactNode {
  const { spec, review, catalogue, remarks, edit } = useBench();
  const remarked = useMemo(
    () => catalogue.entries.filter((entry) => remarks.has(entry.id) || statusOf(entry, remarks) === 'added'),
    [catalogue, remarks],
  );
  const entries = useFiltered(remarked);
  const tally = (status: ReviewStatus): string =>
    `${formatCount(remarked.filter((entry) => statusOf(entry, remarks) === status).length)} ${status}`;
  const leftOut = spec.review?.rejected ?? 0;
  return (
    <section className="view">
      <ViewHead
        title="Review"
        count={`${formatCount(countReviewed(remarked, remarks))} of ${counted(catalogue.entries.length, 'finding')} reviewed`}
        note={joinParts([
          tally('confirmed'),
          edit && tally('rejected'),
          tally('added'),
          leftOut > 0 && `${formatCount(leftOut)} rejected and left out`,
        ])}
      >
        {sizeOfReview(review) > 0 && <FindingFilters />}
        {actions}
      </ViewHead>
      <Strays />
      {remarked.length > 0 ? (
        <FindingTable label="Reviewed findings" entries={entries} columns={COLUMNS} arrange={byPoint} />
      ) : (
        <Empty
          icon={ListChecks}
          title={sizeOfReview(review) > 0 ? 'No finding of this build is reviewed yet' : 'Nothing is reviewed yet'}
        >
          {edit && (
            <p>
              In any list, <kbd>j</kbd> opens the next finding with its evidence, <kbd>c</kbd> confirms it and{' '}
              <kbd>x</kbd> rejects it. Exports leave out what you reject.
            </p>
          )}
        </Empty>
      )}
    </section>
  );
}
