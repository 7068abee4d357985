import { tabled, type Evaluator } from '../../evaluate/evaluator.ts';
import { lift, type Attempt } from '../../evaluate/lift.ts';
import { nameAround } from '../../flow/code-names.ts';
import { fieldsOfShape } from '../../flow/shape.ts';
import type { Doubt } from '../../ledger/ledger.ts';
import { STATIC_FILE } from '../../models/http.ts';
import type { Node } from '../../syntax/kinds.ts';
import { rootOf } from '../../values/terms.ts';
import { frameworksOf } from '../framework.ts';
import type { Address } from './address.ts';
import { attempt, type Draft } from './attempts.ts';
import { clientSenders } from './client-senders.ts';
import { outcomesOf, withoutVaguer, type Outcome } from './outcomes.ts';
import { platformSenders } from './platform-senders.ts';
import type { RequestFact, Sender } from './request.ts';
import { shapeSenders } from './shape-senders.ts';
import { widgetSenders } from './widget-senders.ts';

interface SentOutcome extends Outcome {
  readonly protocol: Sender['protocol'];
}

const ADD_RECORDING = 'Add a HAR recording of the app in use.';
const DOUBTS = {
  budget: {
    cause: 'budget',
    reason: 'Following the URL of a request took more steps than are allowed.',
    remedy: 'Read the code at this place, or add a HAR recording.',
  },
  absent: {
    cause: 'missing-chunk',
    reason: 'A request takes its URL from a chunk that is not in the input.',
    remedy: 'Add the missing chunk.',
  },
  uncalled: {
    cause: 'no-caller',
    reason: 'A request takes its URL from a parameter, and no caller that gives one was found.',
    remedy: ADD_RECORDING,
  },
  late: {
    cause: 'runtime-input',
    reason: 'A request takes its URL from something known only at run time, such as a reply or a setting.',
    remedy: ADD_RECORDING,
  },
} as const satisfies Record<string, Doubt>;

function reportUnresolved({ ledger }: Evaluator, { anchor, draft: { method, address } }: Outcome): void {
  const roots = [...address.before, ...address.holes, ...address.tail].map(rootOf);
  const isFor = (reason: string): boolean => roots.some((root) => root.kind === 'unknown' && root.reason === reason);
  const waits = roots.some((root) => root.kind === 'parameter');
  const doubt = DOUBTS[isFor('budget') ? 'budget' : isFor('missing-chunk') ? 'absent' : waits ? 'uncalled' : 'late'];
  ledger.gap(
    'calls',
    anchor,
    doubt,
    `${method ?? '?'} ${address.fixed ? address.path.replace(/\/\{\w+\}$/, '') : ''}/{?}`,
  );
}

/** The folder that the page's `<base href>` names, where all pages agree. */
const pageBase = tabled(({ program }, _: undefined): string => {
  const bases = program.input.pages.flatMap(({ elements }) => elements.filter(({ tag }) => tag === 'base'));
  const [only = '', ...others] = new Set(bases.map(({ attributes }) => attributes.get('href')?.value));
  return others.length ? '' : (/^(\/[\w./-]+)\/[^/]*$/.exec(only)?.[1] ?? '');
});

function factFrom(ev: Evaluator, { protocol, draft, chain, anchor, inferred }: SentOutcome): RequestFact {
  const { path, origin, base, pieces, isFolder, isRelative } = draft.address;
  const { operation, ...details } = draft.details;
  ev.ledger.found('calls', anchor);
  return {
    protocol,
    method: protocol === 'websocket' ? null : draft.method,
    path: `${isRelative ? pageBase(ev, undefined) : ''}${path}${isFolder ? '/' : ''}`,
    origin,
    base,
    ...(operation && { operation: { type: 'action', name: operation } }),
    ...details,
    body: fieldsOfShape(details.bodyShape),
    model: draft.model,
    name: nameAround(ev, anchor),
    anchor,
    chain,
    pieces,
    inferred: inferred || !draft.certain || draft.isGuessed,
  };
}

/** A socket is often opened at the root. Any other request with no fixed segment says nothing. */
function isTelling({ draft: { address, method, certain }, protocol }: SentOutcome): boolean {
  const hasWord = address.fixed > 0 && /[a-z]/i.test(address.path.replace(/\{\w*\}/g, ''));
  const isRoot = certain && address.slashed && address.path === '/' && !address.before.length;
  const isOfParameters = !address.fixed && address.holes.length > 0;
  const isFile = method === 'GET' && STATIC_FILE.test(address.path);
  return (hasWord || isRoot || isOfParameters || address.origin !== undefined || protocol === 'websocket') && !isFile;
}

/** How many endpoints it takes to show a habit of the app's server. */
const FEW = 3;

/** Whether the server's paths can start with a parameter, as in `/{shelf}/books`. Then `/{shelf}` is an endpoint too. */
function startsWithParameters(outcomes: readonly Outcome[]): boolean {
  const addresses = outcomes.filter(({ whole, draft }) => whole && draft.certain).map(({ draft }) => draft.address);
  return new Set(addresses.map(({ pattern }) => pattern).filter((pattern) => /^\/\{\}\/\w/.test(pattern))).size >= FEW;
}

/** `${root}${path}` is no endpoint where most of the app's calls go under that root. */
function withoutBarePrefixes<One extends Outcome>(all: readonly One[]): One[] {
  const patterns = [...new Set(all.filter(({ whole }) => whole).map(({ draft }) => draft.address.pattern))];
  const isPrefix = ({ tail, pattern }: Address): boolean =>
    tail.length > 0 &&
    patterns.filter((other) => other.startsWith(`${pattern}/`)).length > Math.max(FEW * FEW, patterns.length * 0.8);
  return all.map((one) => (one.whole && isPrefix(one.draft.address) ? { ...one, whole: false } : one));
}

export function findHttpRequests(ev: Evaluator): RequestFact[] {
  const usual = readSenders(ev, false);
  const { kept, read } = startsWithParameters(usual.kept) ? readSenders(ev, true) : usual;
  return settle(ev, withoutBarePrefixes(kept), read);
}

/** `read` holds the sites and strings that some finding accounts for. */
function readSenders(ev: Evaluator, takesBareParameters: boolean): { kept: SentOutcome[]; read: Set<Node> } {
  const outcomes: SentOutcome[] = [];
  // A call of a wrapper looks like a request too, but the wrapper's own reading knows more.
  const read = new Set<Node>();
  const callers = new Set<Node>();
  const ofFrameworks = frameworksOf(ev).flatMap((framework) => framework.senders?.(ev) ?? []);
  for (const sender of [
    ...ofFrameworks,
    ...platformSenders(ev),
    ...clientSenders(ev),
    ...shapeSenders(ev),
    ...widgetSenders(ev),
  ]) {
    const ask = (sites: readonly Node[], level: number): Attempt<Draft[]> | undefined => {
      const made = attempt(ev, sender, sites, level, takesBareParameters);
      const isRead = ({ certain, address }: Draft): boolean => !certain && read.has(address.pieces.at(-1)!);
      return sites.length === 1 && made?.result.every(isRead) ? undefined : made;
    };
    const lifted = read.has(sender.site) && !ofFrameworks.includes(sender) ? undefined : lift(ev, sender.site, ask);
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
  return { kept, read };
}

function settle(ev: Evaluator, kept: readonly SentOutcome[], read: ReadonlySet<Node>): RequestFact[] {
  const whole = withoutVaguer(kept.filter((outcome) => outcome.whole));
  const settled = new Set(whole.map((outcome) => outcome.anchor));
  const open = kept.filter(
    ({ whole, draft, anchor, chain }) =>
      !whole && draft.certain && !ev.origins.isLibrary(chain[0]!) && !settled.has(anchor) && !read.has(anchor),
  );
  for (const outcome of open) reportUnresolved(ev, outcome);
  for (const { anchor, draft } of whole.filter((outcome) => !isTelling(outcome))) {
    if (STATIC_FILE.test(draft.address.path)) ev.ledger.dismiss('calls', anchor, 'a static file');
    else if (draft.certain) reportUnresolved(ev, { anchor, draft, chain: [], inferred: false, whole: false });
  }
  return whole.filter(isTelling).map((outcome) => factFrom(ev, outcome));
}
