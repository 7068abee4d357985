import type { ReactNode } from 'react';
import type { Point } from '../../../engine/spec/types.ts';
import type { Entry } from '../../../catalogue/catalogue.ts';
import { formatCount } from '../../../catalogue/wording.ts';
import { FindingLink, Label } from '../../widgets/finding-label.tsx';
import { useBench } from '../../workbench/bench.ts';

export function NameCell({ entry }: { entry: Entry }): ReactNode {
  return (
    <strong>
      <Label entry={entry} />
    </strong>
  );
}

export function Count({ value }: { value: number | undefined }): ReactNode {
  return value ? <span className="figure-text">{formatCount(value)}</span> : null;
}

export function LinkCount({ entry, point }: { entry: Entry; point: Point }): ReactNode {
  return <Count value={useBench().catalogue.linked(entry.id, point).length} />;
}

/** The first linked findings of one point. The side panel lists them all. */
export function Links({ entry, point, most = 1 }: { entry: Entry; point: Point; most?: number }): ReactNode {
  const linked = useBench().catalogue.linked(entry.id, point);
  return (
    <span className="links">
      {linked.slice(0, most).map(({ id }) => (
        <FindingLink key={id} id={id} />
      ))}
      {linked.length > most && <span className="quiet">+{linked.length - most}</span>}
    </span>
  );
}
