// Sign-in and the session as a list of steps, worded alike for every output.
import type { Evidence, Session } from '../engine/spec/types.ts';

export interface SessionStep {
  title: string;
  /** A call's id. */
  call?: string;
  text: string;
  evidence: readonly Evidence[];
}

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
const leading = (path: string | undefined): string | undefined => path && `Leads to ${path}.`;

export function sessionSteps(session: Session): SessionStep[] {
  const { start = [], signIn = [], stored = [], sent = [], claims = [], refresh, unauthorised, signOut } = session;
  const steps = <Step extends { evidence: Evidence[]; call?: string }>(
    title: string,
    found: Step | Step[] | undefined,
    text: (step: Step) => string,
  ): SessionStep[] =>
    ([found ?? []].flat() as Step[]).map((step) => ({
      title,
      call: step.call,
      text: text(step),
      evidence: step.evidence,
    }));
  return [
    ...steps('At start', start, ({ leadsTo }) => sentences('Tells who is signed in.', leading(leadsTo))),
    ...steps('Sign-in', signIn, ({ returns, leadsTo }) =>
      sentences(returns.length > 0 && `Returns ${returns.join(', ')}.`, leading(leadsTo)),
    ),
    ...steps('Stored', stored, ({ place, key, holds, json }) =>
      sentences(
        `In ${place} as ${key}${json ? ', in JSON' : ''}.`,
        holds !== undefined && `Holds ${holds ? `the reply's ${holds}` : 'the whole reply'}.`,
      ),
    ),
    ...steps('Sent', sent, ({ in: place, name, scheme }) =>
      sentences(`In the ${place}${name ? ` ${name}` : ''}.`, scheme && `The scheme is ${scheme}.`),
    ),
    ...steps('Claim', claims, ({ name }) => `${name} is read from the decoded token.`),
    ...steps('Refresh', refresh, () => 'Renews the session.'),
    ...steps('On a 401', unauthorised, ({ does, leadsTo }) => sentences(does, leading(leadsTo))),
    ...steps('Sign-out', signOut, ({ clears, leadsTo }) =>
      sentences(clears.length > 0 && `Clears ${clears.join(', ')}.`, leading(leadsTo)),
    ),
  ];
}
