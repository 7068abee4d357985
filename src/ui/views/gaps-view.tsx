import { CircleCheck } from 'lucide-react';
import { use, useMemo, type ReactNode } from 'react';
import type { GapEntry } from '../model/gaps.ts';
import { hasTerms, termsOf } from '../../catalogue/search.ts';
import { underHeadings } from '../model/tree.ts';
import { counted, GAP_TITLES, placeOf, SHORT_TITLES } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { Empty } from '../widgets/controls.tsx';
import { FilterBox, NoMatch, OnlySelect } from '../widgets/filters.tsx';
import type { Column } from '../widgets/table-row.tsx';
import { Table } from '../widgets/table.tsx';
import { ViewHead } from '../widgets/view-head.tsx';
import { PrintingContext, useBench } from '../workbench/bench.ts';

const COLUMNS: readonly Column<GapEntry>[] = [
  { title: 'What was not understood', width: 6, cell: ({ gap }) => gap.reason },
  { title: 'Known so far', width: 2, spare: 1, cell: ({ gap }) => <code>{gap.partial}</code> },
  {
    title: 'Place',
    width: 3,
    spare: 2,
    cell: ({ gap }) => <span className="quiet">{gap.evidence[0] && placeOf(gap.evidence[0])}</span>,
  },
  { title: 'May hide', width: '92px', cell: ({ gap }) => (gap.point ? SHORT_TITLES[gap.point] : 'Anything') },
];

export function GapsView(): ReactNode {
  const { gaps } = useBench();
  const { address } = useNavigation();
  const { q, only } = use(PrintingContext) ? { q: undefined, only: undefined } : address;
  const nodes = useMemo(() => {
    const terms = termsOf(q);
    const shown = gaps.filter(
      ({ gap, searchText }) => hasTerms(searchText, terms) && (!only || gap.point === only || gap.cause === only),
    );
    return underHeadings(shown, ({ gap }) => GAP_TITLES[gap.cause]);
  }, [gaps, q, only]);
  const causes = Object.fromEntries(gaps.map(({ gap: { cause } }) => [cause, GAP_TITLES[cause]]));
  return (
    <section className="view">
      <ViewHead
        title="Gaps"
        count={counted(gaps.length, 'gap')}
        note="What was seen and not understood. Each may hide findings."
      >
        {gaps.length > 0 && (
          <>
            <FilterBox />
            <OnlySelect choices={{ '': 'All gaps', ...SHORT_TITLES, ...causes }} />
          </>
        )}
      </ViewHead>
      {gaps.length === 0 ? (
        <Empty icon={CircleCheck} title="No gaps">
          <p>Nothing that was met in the input was left unresolved. What only the server does is still out of sight.</p>
        </Empty>
      ) : nodes.length === 0 ? (
        <NoMatch />
      ) : (
        <Table label="Gaps" nodes={nodes} columns={COLUMNS} />
      )}
    </section>
  );
}
