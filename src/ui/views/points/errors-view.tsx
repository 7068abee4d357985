import type { ReactNode } from 'react';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { Label } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { Count, Links } from './cells.tsx';
import { PointView } from './point-view.tsx';

const COLUMNS: readonly Column<Entry<'errors'>>[] = [
  {
    title: 'Message',
    width: 5,
    cell: (entry) => (
      <span className="clamp">
        <Label entry={entry} />
      </span>
    ),
    sortBy: ({ label }) => label,
  },
  {
    title: 'Status',
    width: '68px',
    spare: 1,
    cell: ({ finding }) => <Count value={finding.status} />,
    sortBy: ({ finding }) => finding.status ?? Number.MAX_SAFE_INTEGER,
  },
  {
    title: 'Code or key',
    width: 2.5,
    spare: 2,
    cell: ({ finding }) => <code className="quiet clamp">{finding.code ?? finding.key}</code>,
    sortBy: ({ finding }) => finding.code ?? finding.key ?? '\uffff',
  },
  {
    title: 'Raised by',
    width: 3.5,
    spare: 2,
    cell: (entry) => <Links entry={entry} point="calls" />,
    sortBy: ({ finding }) => finding.calls?.[0] ?? '\uffff',
  },
];

export function ErrorsView(): ReactNode {
  return <PointView point="errors" columns={COLUMNS} />;
}
