import { Trash2 } from 'lucide-react';
import { use, useMemo, type ReactNode } from 'react';
import { EMPTY_REMARK, type Edit } from '../../review/edit-review.ts';
import { describeOwn } from '../../review/own-answers.ts';
import type { Remark } from '../../review/review.ts';
import { straysOf } from '../../review/strays.ts';
import { hasTerms, remarkText, termsOf } from '../../catalogue/search.ts';
import { counted, labelOf } from '../../catalogue/wording.ts';
import { useNavigation } from '../navigation.tsx';
import { IconButton } from '../widgets/controls.tsx';
import { Figure } from '../widgets/figure.tsx';
import { PrintingContext, useBench } from '../workbench/bench.ts';

interface Row extends Remark {
  /** What deletes it. */
  readonly removal?: Edit;
}

function Rows({ title, caption, rows }: { title: string; caption: string; rows: readonly Row[] }): ReactNode {
  const { edit } = useBench();
  const { q } = useNavigation().address;
  const terms = termsOf(use(PrintingContext) ? undefined : q);
  const shown = rows.filter((row) => hasTerms(remarkText(row), terms));
  if (shown.length === 0) return null;
  return (
    <Figure title={title} caption={caption}>
      <ul className="orphans">
        {shown.map(({ id, label, name, status, note, removal }) => (
          <li key={id}>
            <span>
              {label} {name && <span className="alias">{name}</span>} {status && <span className="tag">{status}</span>}
            </span>
            <span className="written">{note}</span>
            {edit && removal && (
              <IconButton icon={Trash2} label={`Delete the remark on ${label}`} onClick={() => edit([removal])} />
            )}
          </li>
        ))}
      </ul>
    </Figure>
  );
}

/** The parts of the review that stand beside no finding of this build. */
export function Strays(): ReactNode {
  const { spec, review } = useBench();
  const { orphans, leftOut, overtaken } = useMemo(() => straysOf(spec, review), [spec, review]);
  return (
    <>
      <Rows
        title="No longer in this build"
        caption={`${counted(orphans.length, 'remark')} kept, in case the finding comes back.`}
        rows={orphans.map((remark) => ({
          ...remark,
          removal: { type: 'remark', id: remark.id, label: remark.label, change: EMPTY_REMARK },
        }))}
      />
      <Rows
        title="Added by you, and now in the code"
        caption="The code’s finding is shown. Reject it to put yours in its place."
        rows={overtaken.map((entry) => {
          const { id } = entry.finding;
          return {
            id,
            label: labelOf(entry),
            note: describeOwn(entry),
            removal: { type: 'own', id, entry: undefined },
          };
        })}
      />
      <Rows title="Rejected and left out" caption="This specification was saved without them." rows={leftOut} />
    </>
  );
}
