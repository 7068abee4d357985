import { use, type ReactNode } from 'react';
import { PrintingContext } from '../workbench/bench.ts';

/** The first few of a list of names, and how many more there are. Paper gets them all. */
export function Chips(props: { values: readonly (string | number)[]; most?: number }): ReactNode {
  const { values } = props;
  const most = use(PrintingContext) ? Infinity : (props.most ?? Infinity);
  return (
    <span className="chips">
      {values.slice(0, most).map((value, index) => (
        <code key={index}>{value === '' ? '""' : value}</code>
      ))}
      {values.length > most && <span className="quiet">+{values.length - most}</span>}
    </span>
  );
}
