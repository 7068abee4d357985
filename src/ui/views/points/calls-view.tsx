import { useMemo, type ReactNode } from 'react';
import { callGroups, resourceNamer } from '../../model/call-groups.ts';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { SEEN_IN, targetOf } from '../../../catalogue/wording.ts';
import { Chips } from '../../widgets/chips.tsx';
import { Label } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { useBench } from '../../workbench/bench.ts';
import { LinkCount } from './cells.tsx';
import { PointView } from './point-view.tsx';

type CallEntry = Entry<'calls'>;

const COLUMNS: readonly Column<CallEntry>[] = [
  { title: 'Call', width: 5, cell: (entry) => <Label entry={entry} />, sortBy: ({ finding }) => targetOf(finding) },
  { title: 'Query', width: 2, spare: 2, cell: ({ finding }) => <Chips values={finding.query} most={4} /> },
  {
    title: 'Body',
    width: 3,
    spare: 1,
    cell: ({ finding }) => <Chips values={finding.body.map(({ name }) => name)} most={5} />,
  },
  {
    title: 'Screens',
    width: '76px',
    align: 'end',
    spare: 2,
    cell: (entry) => <LinkCount entry={entry} point="routes" />,
    sortBy: ({ finding }) => finding.screens?.length ?? 0,
  },
];

const RECORDED_COLUMNS: readonly Column<CallEntry>[] = [
  ...COLUMNS,
  {
    title: 'Seen in',
    width: '120px',
    spare: 2,
    cell: ({ finding }) => finding.seenIn && SEEN_IN[finding.seenIn],
    sortBy: ({ finding }) => finding.seenIn ?? '',
  },
];

export function CallsView(): ReactNode {
  const calls = useBench().spec.points.calls.findings;
  // Resources are named from all calls, so that a filter does not rename the groups.
  const arrange = useMemo(() => {
    const resourceOf = resourceNamer(calls);
    return (entries: readonly CallEntry[]) => callGroups(entries, resourceOf);
  }, [calls]);
  const recorded = calls.some(({ seenIn }) => seenIn);
  return <PointView point="calls" columns={recorded ? RECORDED_COLUMNS : COLUMNS} arrange={arrange} />;
}
