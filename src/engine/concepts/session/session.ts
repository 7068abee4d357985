// How the app signs a user in, keeps them so, and signs them out.
import { Evaluator } from '../../evaluate/evaluator.ts';
import { Shape, sumOf } from '../../flow/shape.ts';
import { type StorageUse, storageUses } from '../../flow/storage.ts';
import { ABOUT_ACCESS, PASSWORD, REFRESH, SIGN_IN, SIGN_OUT, WHO_AM_I } from '../../lexicon/session.ts';
import { uniqueBy } from '../../spec/grouping.ts';
import { callId } from '../../spec/ids.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { mentions } from '../../syntax/shapes.ts';
import { findOutcomeTests } from '../errors/outcomes.ts';
import type { Reply } from '../replies/replies.ts';
import type { RequestFact } from '../requests/request.ts';
import type { Effects } from '../screens/effects.ts';
import type { Screens } from '../screens/screens.ts';
import { claimsRead, sentCredentials, type SentFact, storedCredentials, type StoredFact } from './tokens.ts';

export interface RefusalFact {
  readonly site: Node;
  readonly clears: boolean;
  readonly reloads: boolean;
  readonly effects: Effects;
}

export interface SessionFacts {
  readonly start: readonly RequestFact[];
  readonly signIn: readonly Reply[];
  readonly stored: readonly StoredFact[];
  readonly sent: readonly SentFact[];
  readonly claims: Shape;
  readonly refresh: RequestFact | undefined;
  readonly unauthorised: RefusalFact | undefined;
  readonly signOut: RequestFact | undefined;
  readonly cleared: readonly StorageUse[];
  /** What follows a request in the function that makes it. */
  after(request: RequestFact): Effects;
}

const nameFor = ({ operation, path }: RequestFact): string => operation?.name ?? path ?? '';
const isRead = ({ method, operation }: RequestFact): boolean =>
  operation ? operation.type === 'query' : method === 'GET';

function signsIn(request: RequestFact): boolean {
  const hasPassword = request.body.some(({ name }) => PASSWORD.test(name));
  const isPlain = /log[-_]?in|sign[-_]?in|authenticate/i.test(nameFor(request));
  const writes = request.operation
    ? request.operation.type !== 'query' && request.operation.type !== 'listen'
    : request.method === 'POST';
  return (
    writes &&
    SIGN_IN.test(nameFor(request)) &&
    (hasPassword || isPlain || (!request.body.length && /session/.test(nameFor(request))))
  );
}

/** Of the places that tell a 401 apart, the one that does most about it. */
function refusalOf(ev: Evaluator, effectsOf: Screens['effectsOf']): RefusalFact | undefined {
  const { tree } = ev;
  const all = findOutcomeTests(ev)
    .filter(({ status }) => status === 401)
    .map(({ site }): RefusalFact => {
      let test = site;
      while (tree.kind(tree.parent(test)) === Kind.Logical && tree.size(tree.parent(test)) < tree.size(test) + 12)
        test = tree.parent(test);
      const branch = tree.parent(test);
      const code =
        tree.kind(branch) === Kind.If || tree.kind(branch) === Kind.Conditional
          ? tree.next(test)
          : tree.kind(branch) === Kind.Block
            ? test
            : branch;
      const has = (...words: string[]): boolean =>
        tree.size(code) < 300 && words.some((word) => mentions(tree, code, word));
      return {
        site,
        clears: has('removeItem', 'logout', 'signOut', 'invalidate'),
        reloads: has('reload'),
        effects: effectsOf(tree.size(code) < 300 ? [code] : []),
      };
    });
  const weight = ({ clears, reloads, effects }: RefusalFact): number =>
    Number(clears) + Number(reloads) + Number(!!effects.to);
  return all.filter(weight).sort((a, b) => weight(b) - weight(a))[0];
}

export function findSession(ev: Evaluator, replies: readonly Reply[], effectsOf: Screens['effectsOf']): SessionFacts {
  const own = replies.filter(({ request }) => !request.origin || ABOUT_ACCESS.test(nameFor(request)));
  const requests = own.map(({ request }) => request);
  const candidates = own.filter(({ request }) => signsIn(request));
  const named = candidates.filter(({ request }) => !/session/.test(nameFor(request)));
  const signIn = named.length ? named : candidates;
  const stored = storedCredentials(ev, sumOf(signIn.map(({ success }) => success)));
  const signInPaths = new Set(signIn.map(({ request }) => nameFor(request)));
  return {
    start: uniqueBy(
      requests.filter((one) => isRead(one) && WHO_AM_I.test(nameFor(one)) && !one.path?.includes('}/')),
      callId,
    ),
    signIn,
    stored,
    sent: sentCredentials(ev, requests),
    claims: claimsRead(ev),
    refresh: requests.find((one) => REFRESH.test(nameFor(one)) && ABOUT_ACCESS.test(nameFor(one))),
    unauthorised: refusalOf(ev, effectsOf),
    signOut: requests
      .toSorted((a, b) => nameFor(a).length - nameFor(b).length)
      .find((one) => SIGN_OUT.test(nameFor(one)) || (one.method === 'DELETE' && signInPaths.has(nameFor(one)))),
    cleared: storageUses(ev, 'removeItem').filter(({ key }) => stored.some((one) => one.key === key)),
    after: ({ anchor }) => effectsOf([ev.tree.enclosing(anchor, Kind.Function)]),
  };
}
