import type { ReactNode } from 'react';
import type { Evidence, Part } from '../../engine/spec/types.ts';
import { routeId } from '../../engine/spec/ids.ts';
import { EvidenceSteps } from '../evidence/evidence-steps.tsx';
import { FindingLink } from '../widgets/finding-label.tsx';
import { useBench } from '../workbench/bench.ts';
import { FactList } from './details.tsx';
import { Section } from './panel.tsx';

export function EvidenceSection({ evidence }: { evidence: readonly Evidence[] }): ReactNode {
  const { excerpts } = useBench();
  return (
    evidence.length > 0 && (
      <Section title="Evidence" count={evidence.length > 1 ? evidence.length : undefined}>
        <EvidenceSteps steps={evidence} excerpts={excerpts} />
      </Section>
    )
  );
}

function Linked({ title, ids = [] }: { title: string; ids: readonly string[] | undefined }): ReactNode {
  return (
    ids.length > 0 && (
      <Section title={title}>
        <p className="links">
          {ids.map((id) => (
            <FindingLink key={id} id={id} />
          ))}
        </p>
      </Section>
    )
  );
}

export function PartPanel({ part }: { part: Part }): ReactNode {
  const { field, does, when, shows, access = [] } = part;
  return (
    <>
      <FactList
        facts={{
          Name: field?.name,
          Input: field?.input,
          Options: field?.options,
          'Starts as': field?.default?.toString(),
          Displays: shows,
          'Shows when': when,
          'Asks first': does?.confirmation,
          'Opens the dialog': does?.dialog,
          'Says afterwards': does?.message,
        }}
      />
      {access.map((ids, index) => (
        <Linked key={index} title={index === 0 ? 'Needs any of' : 'And any of'} ids={ids} />
      ))}
      <Linked title="Rules" ids={field?.rules} />
      <Linked title="Calls" ids={does?.calls} />
      <Linked title="Leads to" ids={does?.opens ? [routeId(does.opens)] : []} />
      <EvidenceSection evidence={part.evidence} />
    </>
  );
}
