import { EyeOff, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Point } from '../../../engine/spec/types.ts';
import { POINT_TITLES, POINTS } from '../../../engine/spec/vocabulary.ts';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { counted, formatCount } from '../../../catalogue/wording.ts';
import { useNavigation } from '../../navigation.tsx';
import { Empty } from '../../widgets/controls.tsx';
import { FindingFilters, useFiltered } from '../../widgets/finding-filters.tsx';
import { FindingTable, type FindingTableProps } from '../../widgets/finding-table.tsx';
import { ViewHead } from '../../widgets/view-head.tsx';
import { useBench } from '../../workbench/bench.ts';
import { AddDialog } from './add-dialog.tsx';

interface Props<P extends Point> extends FindingTableProps<Entry<P>> {
  readonly point: P;
  /** Stands between the heading and the table, and is given the entries that pass the filter. */
  readonly figure?: (entries: readonly Entry<P>[]) => ReactNode;
  readonly alsoMatches?: (entry: Entry<P>, terms: readonly string[]) => boolean;
}

/** What the nine views share: the heading, the filter, adding a finding, and saying why nothing is shown. */
export function PointView<P extends Point>({ point, figure, alsoMatches, ...table }: Props<P>): ReactNode {
  const { spec, catalogue, edit } = useBench();
  const { hrefOf } = useNavigation();
  const [adding, setAdding] = useState(false);
  const all = catalogue.of(point);
  const entries = useFiltered(all, alsoMatches);
  const { note, notShown } = spec.points[point];
  const gaps = spec.gaps.filter((gap) => gap.point === point).length;
  const total = counted(all.length, 'finding');
  return (
    <section className="view">
      <ViewHead
        title={
          <>
            <span className="number">{POINTS.indexOf(point) + 1}</span> {POINT_TITLES[point]}
          </>
        }
        count={all.length === 0 ? undefined : entries === all ? total : `${formatCount(entries.length)} of ${total}`}
        aside={
          gaps > 0 && (
            <a className="tag warn" href={hrefOf({ view: 'gaps', only: point })}>
              {counted(gaps, 'gap')} may hide more
            </a>
          )
        }
        note={note}
      >
        {all.length > 0 && <FindingFilters />}
        {edit && point !== 'purpose' && (
          <button className="button" aria-label="Add a finding" onClick={() => setAdding(true)}>
            <Plus /> Add
          </button>
        )}
      </ViewHead>
      {figure?.(entries)}
      {all.length === 0 ? (
        <Empty icon={EyeOff} title="Not shown">
          <p>{notShown}</p>
        </Empty>
      ) : (
        <FindingTable {...table} label={POINT_TITLES[point]} entries={entries} />
      )}
      {adding && point !== 'purpose' && <AddDialog point={point} onClose={() => setAdding(false)} />}
    </section>
  );
}
