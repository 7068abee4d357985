import { use, type ReactNode } from 'react';
import { PrintingContext } from '../workbench/bench.ts';

export function ViewHead(props: {
  title: ReactNode;
  count?: string;
  aside?: ReactNode;
  note?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const printing = use(PrintingContext);
  return (
    <div className="view-head">
      <div className="view-title">
        <h1>{props.title}</h1>
        {props.count && <span className="quiet">{props.count}</span>}
        {props.aside}
        {!printing && <div className="tools">{props.children}</div>}
      </div>
      {props.note && <div className="view-note">{props.note}</div>}
    </div>
  );
}
