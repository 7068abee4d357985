import { use, useState, type ReactNode } from 'react';
import type { Purpose } from '../../../engine/spec/types.ts';
import { OWN_PURPOSE_ID } from '../../../review/review.ts';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { underHeadings, type TreeNode } from '../../model/tree.ts';
import { Label } from '../../widgets/finding-label.tsx';
import type { Column } from '../../widgets/table-row.tsx';
import { PrintingContext, useBench } from '../../workbench/bench.ts';
import { PointView } from './point-view.tsx';

type PurposeEntry = Entry<'purpose'>;

const HEADINGS: Record<Purpose['kind'], string> = {
  statement: 'In the reviewer’s words',
  title: 'Title',
  description: 'Description',
  navigation: 'Navigation labels',
  noun: 'Main nouns of routes and calls',
  language: 'Languages',
  stack: 'Built with',
};

const COLUMNS: readonly Column<PurposeEntry>[] = [
  { title: 'What the app says of itself', width: 3, cell: (entry) => <Label entry={entry} /> },
  {
    title: 'Quoted from',
    width: 2,
    spare: 1,
    cell: ({ finding }) => <span className="quiet">{finding.evidence[0]?.file}</span>,
  },
];

function byKind(entries: readonly PurposeEntry[]): TreeNode<PurposeEntry>[] {
  const kinds = Object.keys(HEADINGS);
  const sorted = entries.toSorted((a, b) => kinds.indexOf(a.finding.kind) - kinds.indexOf(b.finding.kind));
  return underHeadings(sorted, ({ finding }) => HEADINGS[finding.kind]);
}

function OwnWords(): ReactNode {
  const { review, edit } = useBench();
  const [run, setRun] = useState(0);
  if (use(PrintingContext) || !edit) return null;
  return (
    <label className="own-words">
      <span>The purpose in your own words</span>
      <textarea
        rows={2}
        placeholder="What is this app for, and who uses it? Exports open with what you write here."
        value={review.purpose ?? ''}
        onFocus={() => setRun(performance.now())}
        onChange={(event) => edit([{ type: 'purpose', text: event.target.value }], `${OWN_PURPOSE_ID} ${run}`)}
      />
    </label>
  );
}

export function PurposeView(): ReactNode {
  return <PointView point="purpose" columns={COLUMNS} arrange={byKind} figure={() => <OwnWords />} />;
}
