import { CircleAlert, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Spec } from '../engine/spec/types.ts';
import type { Excerpts } from '../report/excerpt.ts';
import { splitReview } from '../review/apply-review.ts';
import type { Review } from '../review/review.ts';
import { messageOf } from './message-of.ts';
import { labelOf } from '../catalogue/wording.ts';
import { mount } from './mount.tsx';
import { once } from './once.ts';
import { readSlot } from './slots.ts';
import { Empty, IconButton } from './widgets/controls.tsx';
import { BenchContext, useBenchOf } from './workbench/bench.ts';
import { Workbench } from './workbench/workbench.tsx';

const excerpts = once(() => readSlot<Excerpts>('excerpts'));

function Report({ spec, review }: { spec: Spec; review: Review }): ReactNode {
  return (
    <BenchContext value={useBenchOf(spec, review, excerpts)}>
      <Workbench
        name={spec.app.name ?? 'Specification'}
        source="report"
        actions={<IconButton icon={Printer} label="Print" onClick={() => print()} />}
      />
    </BenchContext>
  );
}

readSlot<Spec>('spec').then(
  (spec) => mount(<Report {...splitReview(spec, labelOf)} />),
  (error: unknown) =>
    mount(
      <Empty icon={CircleAlert} title="This report cannot be read">
        <p>{messageOf(error)}</p>
      </Empty>,
    ),
);
