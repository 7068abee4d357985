import type { ReactNode } from 'react';
import { EvidenceSteps } from '../evidence/evidence-steps.tsx';
import { Panel, Section } from '../inspector/panel.tsx';
import type { Library, Work } from '../library/library.ts';
import { titleOf } from '../library/summary.ts';
import { useSummary } from '../library/use-work.ts';
import { evidenceOf, type Entry } from '../../catalogue/catalogue.ts';
import { SINGULARS } from '../../catalogue/wording.ts';
import { PlainLabel } from '../widgets/finding-label.tsx';
import type { DifferenceRow } from './difference-rows.ts';

const TONES = { added: 'good', removed: 'bad', changed: 'warn', unknown: '' };

export function StatusTag({ status }: { status: DifferenceRow['status'] }): ReactNode {
  return <span className={`tag ${TONES[status]}`}>{status}</span>;
}

function Side({
  role,
  entry,
  work,
  library,
  absent,
}: {
  role: string;
  entry: Entry | undefined;
  work: Work;
  library: Library;
  absent: string;
}): ReactNode {
  const title = titleOf(useSummary(library, work));
  const steps = entry ? evidenceOf(entry) : [];
  return (
    <Section title={`${role}: ${title}`}>
      {steps.length > 0 ? (
        <EvidenceSteps steps={steps} excerpts={work.excerpts} />
      ) : (
        <p className="quiet">{entry ? 'Added by the reviewer.' : absent}</p>
      )}
    </Section>
  );
}

export function DifferencePanel({
  difference,
  before,
  after,
  library,
}: {
  difference: DifferenceRow;
  before: Work;
  after: Work;
  library: Library;
}): ReactNode {
  const { status, entry, details, reason, gap } = difference;
  const absent = status === 'unknown' ? 'Not seen here, which does not prove it absent.' : 'Not in this build.';
  const kind = (
    <>
      {SINGULARS[entry.point]} <StatusTag status={status} />
    </>
  );
  return (
    <Panel kind={kind} title={<PlainLabel entry={entry} />}>
      {details.length > 0 && (
        <ul className="notes">
          {details.map((detail, index) => (
            <li key={index}>{detail}</li>
          ))}
        </ul>
      )}
      {reason && (
        <p>
          {reason} {gap?.remedy}
        </p>
      )}
      <div className="sides">
        <Side role="Old" entry={difference.old} work={before} library={library} absent={absent} />
        <Side role="New" entry={difference.new} work={after} library={library} absent={absent} />
      </div>
    </Panel>
  );
}
