import { use, type ReactNode } from 'react';
import { sessionSteps } from '../../../export/session-steps.ts';
import { formatAddress } from '../../address.ts';
import { sessionStepId } from '../../model/parts.ts';
import { useNavigation } from '../../navigation.tsx';
import { FindingLink } from '../../widgets/finding-label.tsx';
import { PrintingContext, useBench } from '../../workbench/bench.ts';

export function SessionFigure(): ReactNode {
  const { session } = useBench().spec.points.roles;
  const { address } = useNavigation();
  const printing = use(PrintingContext);
  if (!session) return null;
  return (
    <details className="session" open={printing}>
      <summary>Sign-in and session</summary>
      <ul>
        {sessionSteps(session).map(({ title, call, text }, index) => (
          <li key={index}>
            <a href={formatAddress({ ...address, finding: sessionStepId(index) })}>{title}</a>
            <span>
              <FindingLink id={call} /> {text}
            </span>
          </li>
        ))}
        {session.notShown.map((fact) => (
          <li key={fact} className="quiet">
            <span>Not shown</span>
            <span>{fact}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
