import type { ReactNode } from 'react';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { Label } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { Links } from './cells.tsx';
import { PointView } from './point-view.tsx';

const COLUMNS: readonly Column<Entry<'constants'>>[] = [
  {
    title: 'Meaning',
    width: 3,
    cell: (entry) => <Label entry={entry}>{entry.finding.meaning}</Label>,
    sortBy: ({ finding }) => finding.meaning,
  },
  {
    title: 'Value',
    width: '124px',
    align: 'end',
    cell: ({ finding }) => <strong className="figure-text">{finding.display ?? finding.value}</strong>,
    sortBy: ({ finding }) => finding.value,
  },
  {
    title: 'Kind',
    width: '96px',
    spare: 1,
    cell: ({ finding }) => <span className="quiet">{finding.kind.replace('-', ' ')}</span>,
    sortBy: ({ finding }) => finding.kind,
  },
  { title: 'Applies to', width: 2, spare: 2, cell: (entry) => <Links entry={entry} point="calls" /> },
];

export function ConstantsView(): ReactNode {
  return <PointView point="constants" columns={COLUMNS} />;
}
