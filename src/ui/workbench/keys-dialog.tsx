import { Fragment, type ReactNode } from 'react';
import { Sheet } from '../widgets/controls.tsx';
import { useBench } from './bench.ts';

type Shortcut = readonly [keys: readonly string[], action: string];

const READING: readonly Shortcut[] = [
  [['/', 'Ctrl K'], 'Search everything'],
  [['0', '1–9'], 'Go to the overview, or to a point'],
  [['j', 'k'], 'Open the next or previous finding'],
  [['↓', '↑', '←', '→'], 'Move, fold and unfold in a list'],
  [['Enter'], 'Open the screen, or go to the finding’s details'],
  [['Tab'], 'Go from a list to the details'],
  [[']', '['], 'Show the next or previous step of the evidence'],
  [['f'], 'Filter this view'],
  [['Esc'], 'Close the finding'],
];

const REVIEWING: readonly Shortcut[] = [
  [['c', 'x'], 'Confirm or reject'],
  [['r', 'n'], 'Rename, or write a note'],
  [['u', 'Ctrl Z'], 'Undo'],
  [['Ctrl Shift Z'], 'Redo'],
];

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { edit } = useBench();
  return (
    <Sheet title="Keyboard shortcuts" onClose={onClose}>
      <dl className="shortcuts">
        {[...READING, ...(edit ? REVIEWING : [])].map(([keys, action]) => (
          <Fragment key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </Fragment>
        ))}
      </dl>
    </Sheet>
  );
}
