// The section of point 6 on signing in.
import type { RequestFact } from '../concepts/requests/request.ts';
import type { RefusalFact, SessionFacts } from '../concepts/session/session.ts';
import type { Reading, Site } from '../flow/reading.ts';
import { sumOf } from '../flow/shape.ts';
import { groupBy } from '../spec/grouping.ts';
import { callId, compareText } from '../spec/ids.ts';
import { allParts } from '../spec/parts.ts';
import type { Evidence, Session } from '../spec/types.ts';
import { callIdsOf } from './call-links.ts';
import { schemaOf } from './contracts.ts';
import { routeFinder } from './screens/targets.ts';
import type { Points } from './specification.ts';

const SERVER_ONLY = [
  'How credentials are checked, and how long a session lasts.',
  "Any cookie that the server sets. The browser sends it without the app's code.",
];

function refusalWords({ clears, reloads, effects }: RefusalFact): string {
  const steps = [
    effects.requests.length > 0 && `calls ${callIdsOf(effects.requests)[0]!.replace('calls:', '')}`,
    clears && 'ends the session',
    reloads && 'reloads the page',
    effects.to && 'leaves the screen',
  ];
  return `It ${steps.filter(Boolean).join(', then ')}.`;
}

export function withSession(reading: Reading, facts: SessionFacts, points: Points): Points {
  const { start, signIn, stored, sent, claims, refresh, unauthorised, signOut, cleared } = facts;
  if (!signIn.length && !signOut && !stored.length && !start.length) return points;
  const routes = points.routes.findings.map(({ finding }) => finding);
  const routeTo = routeFinder(routes);
  const controls = [...routes, ...(points.routes.sections?.shells ?? [])]
    .flatMap(({ contents }) => allParts(contents))
    .flatMap(({ does }) => does ?? []);
  const at = (site: Site): { evidence: Evidence[] } => ({ evidence: [reading.evidenceAt(site)] });
  const leading = (target: string | undefined): { leadsTo?: string } => {
    const path = target && routeTo(target, '/');
    return path ? { leadsTo: path } : {};
  };
  const step = (request: RequestFact): { call: string; evidence: Evidence[] } => ({
    call: callId(request),
    ...at(request.anchor),
  });
  const next = (request: RequestFact): { leadsTo?: string } =>
    leading(
      facts.after(request).to ?? controls.find(({ calls, opens }) => opens && calls?.includes(callId(request)))?.opens,
    );

  const lists = {
    start: start.map(step),
    signIn: [...groupBy(signIn, ({ request }) => callId(request)).values()].map((same) => ({
      ...step(same[0]!.request),
      returns: [...sumOf(same.map(({ success }) => success)).fields.keys()].sort(compareText),
      ...next(same[0]!.request),
    })),
    stored: stored.map(({ call, place, key, holds, json }) => ({
      place,
      key,
      ...(holds !== undefined && { holds }),
      ...(json && { json }),
      ...at(call),
    })),
    sent: sent.map(({ site, scheme, ...how }) => ({ ...how, ...(scheme && { scheme }), ...at(site) })),
    claims: [...claims.fields]
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, shape]) => ({
        name,
        schema: schemaOf({ ...reading, things: undefined }, shape, 'received'),
        ...at(shape.site),
      })),
  };
  const clears = [...new Set(cleared.map(({ key }) => key))];
  const session: Session = {
    ...Object.fromEntries(Object.entries(lists).filter(([, steps]) => steps.length)),
    ...(refresh && { refresh: step(refresh) }),
    ...(unauthorised && {
      unauthorised: { does: refusalWords(unauthorised), ...leading(unauthorised.effects.to), ...at(unauthorised.site) },
    }),
    ...(signOut
      ? { signOut: { ...step(signOut), clears, ...next(signOut) } }
      : cleared[0] && { signOut: { clears, ...at(cleared[0].call) } }),
    notShown: [
      ...(signIn.length ? [] : ['The call that signs in. No request with a fixed address was seen to do so.']),
      ...SERVER_ONLY,
    ],
  };
  return { ...points, roles: { ...points.roles, sections: { session } } };
}
