import type { Evaluator } from '../../evaluate/evaluator.ts';
import { type Attempt, lift } from '../../evaluate/lift.ts';
import { STATIC_FILE } from '../../models/http.ts';
import type { GapCause } from '../../spec/types.ts';
import type { Node } from '../../syntax/kinds.ts';
import { rootOf } from '../../values/terms.ts';
import { nameAround } from '../../flow/code-names.ts';
import { frameworksOf } from '../framework.ts';
import { attempt, type Draft } from './attempts.ts';
import { clientSenders } from './client-senders.ts';
import { type Outcome, outcomesOf, withoutVaguer } from './outcomes.ts';
import { platformSenders } from './platform-senders.ts';
import type { RequestFact, Requests, Sender, UnresolvedRequest } from './request.ts';
import { shapeSenders } from './shape-senders.ts';

interface SentOutcome extends Outcome {
  readonly protocol: Sender['protocol'];
}

function causeOf({ draft: { address } }: Outcome): GapCause {
  const roots = [...address.before, ...address.holes, ...address.tail].map(rootOf);
  if (roots.some((root) => root.kind === 'unknown' && root.reason === 'budget')) return 'budget';
  if (roots.some((root) => root.kind === 'unknown' && root.reason === 'missing-chunk')) return 'missing-chunk';
  return roots.some((root) => root.kind === 'parameter') ? 'no-caller' : 'runtime-input';
}

function unresolvedFrom(outcome: Outcome): UnresolvedRequest {
  const { method, address } = outcome.draft;
  const known = address.fixed ? address.path.replace(/\/\{\w+\}$/, '') : '';
  const partial = `${method ?? '?'} ${known}/{?}`;
  return { site: outcome.anchor, sentAt: outcome.chain[0]!, cause: causeOf(outcome), partial };
}

function factFrom(ev: Evaluator, { protocol, draft, chain, anchor, inferred }: SentOutcome): RequestFact {
  const { path, origin, base, pieces } = draft.address;
  const { query, body, headers } = draft;
  const method = protocol === 'websocket' ? null : draft.method;
  const name = nameAround(ev, anchor);
  return {
    protocol,
    method,
    path,
    origin,
    base,
    query,
    body,
    headers,
    name,
    anchor,
    chain,
    pieces,
    inferred: inferred || !draft.certain,
  };
}

/** A socket is often opened at the root. Any other request with no fixed segment says nothing. */
function isTelling({ draft: { address }, protocol }: SentOutcome): boolean {
  return (
    ((address.fixed > 0 && /[a-z]/i.test(address.path.replace(/\{\w*\}/g, ''))) ||
      address.origin !== undefined ||
      protocol === 'websocket') &&
    !STATIC_FILE.test(address.path)
  );
}

export function findHttpRequests(ev: Evaluator): Requests {
  const outcomes: SentOutcome[] = [];
  // A call of a wrapper looks like a request too, but the wrapper's own reading knows more.
  const read = new Set<Node>();
  const callers = new Set<Node>();
  const ofFrameworks = frameworksOf(ev).flatMap((framework) => framework.senders?.(ev) ?? []);
  for (const sender of [...ofFrameworks, ...platformSenders(ev), ...clientSenders(ev), ...shapeSenders(ev)]) {
    const ask = (sites: readonly Node[], level: number): Attempt<Draft[]> | undefined => {
      const made = attempt(ev, sender, sites, level);
      const isRead = ({ certain, address }: Draft): boolean => !certain && read.has(address.pieces.at(-1)!);
      return sites.length === 1 && made?.result.every(isRead) ? undefined : made;
    };
    const lifted = read.has(sender.site) ? undefined : lift(ev, sender.site, ask);
    for (const outcome of lifted ? outcomesOf(lifted) : []) {
      if (ev.origins.isLibrary(outcome.anchor)) continue;
      outcomes.push({ ...outcome, protocol: sender.protocol });
      if (!outcome.whole || outcome.draft.method === null || ev.origins.isLibrary(sender.site)) continue;
      for (const piece of outcome.draft.address.pieces) if (ev.tree.contains(outcome.anchor, piece)) read.add(piece);
      for (const site of outcome.chain.slice(0, outcome.chain.indexOf(outcome.anchor) + 1)) {
        read.add(site);
        if (site !== sender.site) callers.add(site);
      }
    }
  }
  // An SDK may send by another method than the app names, or to a default host. What the app wrote counts.
  const written = new Set(outcomes.filter((one) => one.whole && one.chain[0] === one.anchor).map((one) => one.anchor));
  const kept = outcomes.filter(({ chain, draft, anchor }) =>
    ev.origins.isLibrary(chain[0]!) ? !written.has(anchor) : draft.certain || !callers.has(chain[0]!),
  );
  const whole = withoutVaguer(kept.filter((outcome) => outcome.whole));
  const settled = new Set(whole.map((outcome) => outcome.anchor));
  const open = kept.filter(
    ({ whole, draft, anchor, chain }) =>
      !whole && draft.certain && !ev.origins.isLibrary(chain[0]!) && !settled.has(anchor) && !read.has(anchor),
  );
  return {
    requests: whole.filter(isTelling).map((outcome) => factFrom(ev, outcome)),
    unresolved: open.map(unresolvedFrom),
  };
}
