import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Gap, Point } from '../../engine/spec/types.ts';
import { POINTS } from '../../engine/spec/vocabulary.ts';
import { evidenceOf, type Entry } from '../../catalogue/catalogue.ts';
import { GAP_TITLES, SHORT_TITLES, SINGULARS } from '../../catalogue/wording.ts';
import { sessionSteps } from '../../export/session-steps.ts';
import { partWithId, sessionStepId } from '../model/parts.ts';
import { useNavigation } from '../navigation.tsx';
import { CertaintyTag, FindingLink, Label } from '../widgets/finding-label.tsx';
import { useBench } from '../workbench/bench.ts';
import { Details } from './details.tsx';
import { Panel, Section } from './panel.tsx';
import { EvidenceSection, PartPanel } from './part-panel.tsx';
import { ReviewControls } from './review-controls.tsx';

const FIRST_LINKS = 12;

/** A screen can test a role for one of its controls and still be open to all. */
function gates({ point, finding }: Entry, { id }: Entry): boolean {
  return point === 'roles' && (finding.gates.routes.includes(id) || finding.gates.calls.includes(id));
}

function LinkList({ entry, point }: { entry: Entry; point: Point }): ReactNode {
  const linked = useBench().catalogue.linked(entry.id, point);
  const [all, setAll] = useState(false);
  if (linked.length === 0) return null;
  return (
    <Section title={SHORT_TITLES[point]} count={linked.length}>
      <ul className="link-list">
        {(all ? linked : linked.slice(0, FIRST_LINKS)).map((other) => (
          <li key={other.id}>
            <FindingLink id={other.id} /> {gates(entry, other) && <span className="quiet">gated</span>}
            {gates(other, entry) && <span className="quiet">gates it</span>}
          </li>
        ))}
      </ul>
      {!all && linked.length > FIRST_LINKS && (
        <button className="text-button" onClick={() => setAll(true)}>
          Show all {linked.length}
        </button>
      )}
    </Section>
  );
}

function WhoMayOpen({ entry }: { entry: Entry<'routes'> }): ReactNode {
  const gating = useBench()
    .catalogue.linked(entry.id, 'roles')
    .filter((role) => gates(role, entry));
  const lists = entry.finding.access ?? (gating.length > 0 ? [gating.map(({ id }) => id)] : []);
  if (lists.length === 0) return null;
  return (
    <Section title="Who may open it">
      {lists.map((ids, index) => (
        <p key={index} className="links">
          <span className="quiet">
            {!entry.finding.access ? 'It checks for' : index === 0 ? 'Any of' : 'and any of'}
          </span>
          {ids.map((id) => (
            <FindingLink key={id} id={id} />
          ))}
        </p>
      ))}
    </Section>
  );
}

function FindingPanel({ entry }: { entry: Entry }): ReactNode {
  const { address, hrefOf } = useNavigation();
  const evidence = evidenceOf(entry);
  return (
    <>
      {entry.point === 'routes' && address.screen !== entry.id && (
        <a href={hrefOf({ view: 'screen', screen: entry.id })}>
          Everything this screen uses <ArrowRight />
        </a>
      )}
      <ReviewControls entry={entry} />
      {entry.point === 'routes' && <WhoMayOpen entry={entry} />}
      <EvidenceSection evidence={evidence} />
      <Details entry={entry} />
      {POINTS.map((point) => (
        <LinkList key={point} entry={entry} point={point} />
      ))}
    </>
  );
}

function GapPanel({ gap }: { gap: Gap }): ReactNode {
  return (
    <>
      {gap.partial && (
        <Section title="Known so far">
          <code>{gap.partial}</code>
        </Section>
      )}
      <Section title="What would close it">
        <p>{gap.remedy}</p>
      </Section>
      <EvidenceSection evidence={gap.evidence} />
    </>
  );
}

export function Inspector(): ReactNode {
  const { spec, catalogue, gaps, remarks } = useBench();
  const { finding } = useNavigation().address;
  if (!finding) return null;
  const entry = catalogue.get(finding);
  if (entry) {
    const kind = (
      <>
        {SINGULARS[entry.point]} <CertaintyTag entry={entry} />
      </>
    );
    return (
      <Panel kind={kind} title={<Label entry={entry} />}>
        <FindingPanel entry={entry} />
      </Panel>
    );
  }
  const part = partWithId(spec, finding);
  if (part) {
    return (
      <Panel kind={`Part of a screen: ${part.kind}`} title={part.text ?? part.field?.name ?? part.kind}>
        <PartPanel part={part} />
      </Panel>
    );
  }
  const { session } = spec.points.roles;
  const step = session && sessionSteps(session).find((_, index) => sessionStepId(index) === finding);
  if (step) {
    return (
      <Panel kind="Sign-in and session" title={step.title}>
        <p>
          <FindingLink id={step.call} /> {step.text}
        </p>
        <EvidenceSection evidence={step.evidence} />
      </Panel>
    );
  }
  const remark = remarks.get(finding);
  if (remark) {
    return (
      <Panel kind="Not in this specification" title={remark.label}>
        <p>
          {remark.status && <span className="tag">{remark.status}</span>}{' '}
          {remark.name && <span className="alias">{remark.name}</span>}
        </p>
        <p className="written">{remark.note}</p>
      </Panel>
    );
  }
  const gap = gaps.find(({ id }) => id === finding)?.gap;
  return (
    <Panel kind={gap ? GAP_TITLES[gap.cause] : 'Finding'} title={gap?.reason ?? 'Not in this specification'}>
      {gap ? <GapPanel gap={gap} /> : <code className="quiet">{finding}</code>}
    </Panel>
  );
}
