// The errors that a user can be shown, and the statuses and codes that the code handles.
import type { Span } from '../../input/types.ts';
import { STATUS_NAMES } from '../../lexicon/errors.ts';
import { groupBy } from '../../spec/grouping.ts';
import { endsEarly } from '../../syntax/guards.ts';
import { Kind, type Node } from '../../syntax/kinds.ts';
import { Tree } from '../../syntax/tree.ts';
import { catalogueOf } from '../messages/catalogue.ts';
import type { Reading, Site } from '../../flow/reading.ts';
import type { RequestsWithin } from '../requests/within.ts';
import type { RequestFact } from '../requests/request.ts';
import { conditionsAround, isInTry, showsFailure, triedAround } from './causes.ts';
import { likeliest, requestsBehind } from './failed-requests.ts';
import { findOutcomeTests, type Outcome, type OutcomeTest, testOf } from './outcomes.ts';
import { settingOf } from './settings.ts';
import { findTexts } from './texts.ts';
import { isListedError, judge, saysSomething, tidy } from './verdict.ts';

export interface ErrorFact extends Outcome {
  readonly kind: 'message' | 'code' | 'status';
  readonly message: string;
  readonly key?: string;
  /** Where the code uses it. 0 for a catalogue's message that no code names. */
  readonly site: Site;
  /** Where its text stands, if that is elsewhere. */
  readonly span?: Span;
  readonly requests: readonly RequestFact[];
  readonly inferred: boolean;
}

function outcomeFact({ ev }: Reading, within: RequestsWithin, { site, subject, status, code }: OutcomeTest): ErrorFact {
  const found = { site, requests: requestsBehind(ev, within, subject), inferred: false };
  if (code) return { ...found, kind: 'code', message: /^\d/.test(code) ? `Error code ${code}` : code, code };
  return { ...found, kind: 'status', message: `HTTP ${status} ${STATUS_NAMES.get(status!)}`, status };
}

/** `name.length>40` */
const boundsLength = (tree: Tree, test: Node): boolean =>
  /^[<>]/.test(tree.text(test)) && tree.children(test).some((side) => tree.is(side, Kind.Member, 'length'));

/** `uses` gathers the first place that names each translation key, whether or not it is an error there. */
function shownErrors(
  reading: Reading,
  within: RequestsWithin,
  tests: readonly OutcomeTest[],
  uses: Map<string, Site>,
): ErrorFact[] {
  const { ev } = reading;
  const { messages } = catalogueOf(reading);
  const bySite = groupBy(tests, (test) => test.site);
  return findTexts(reading).flatMap((text): ErrorFact[] => {
    const { site } = text;
    const setting = settingOf(ev, site);
    const message = setting === 'unseen' && !text.isTranslated ? undefined : text.message();
    if (message?.key && !uses.has(message.key)) uses.set(message.key, site);
    if (!message || setting === 'unseen') return [];
    const { key, span } = message;
    const english = tidy(messages.get(key ?? '')?.english ?? message.text);
    // Code of doubtful origin counts only where it uses the app's catalogue.
    if ((!key && ev.origins.of(site) !== 'app') || !saysSomething(english, key)) return [];
    const guards = conditionsAround(ev.tree, site);
    const test = guards.map((guard) => testOf(ev, bySite, guard)).find(Boolean);
    const failed = test?.subject ?? guards.find((guard) => showsFailure(ev, guard))?.test;
    const tried = triedAround(ev, site);
    const verdict = judge({
      text: english,
      key,
      setting,
      cause: test || tried.length ? 'failure' : failed ? 'flag' : guards.length ? 'condition' : 'none',
      isRefusal: endsEarly(ev.tree, site) && guards.some(({ test: bound }) => boundsLength(ev.tree, bound)),
      isCaught: setting === 'thrown' && isInTry(ev.tree, site),
    });
    if (!verdict) return [];
    const behind = failed ? requestsBehind(ev, within, failed) : [];
    const requests = behind.length ? behind : likeliest(tried.flatMap(within));
    const { status, code } = test ?? {};
    const inferred = verdict === 'inferred';
    return [{ kind: 'message', message: tidy(message.text), key, span, site, status, code, requests, inferred }];
  });
}

/** Messages that only their key and words tell for errors. The server sends many keys, so that no code names them. */
function catalogueErrors(reading: Reading, found: ReadonlySet<unknown>, uses: ReadonlyMap<string, Site>): ErrorFact[] {
  return [...catalogueOf(reading).messages.values()]
    .filter(({ key, english }) => !found.has(key) && isListedError(key, tidy(english)))
    .map(({ key, text, span }) => {
      const code = /^errors?\./i.test(key) ? /^\w+\.([A-Z][A-Z\d_]+)$/.exec(key)?.[1] : undefined;
      const site = uses.get(key) ?? 0;
      return { kind: 'message', message: tidy(text), key, code, span, site, requests: [], inferred: true };
    });
}

export function findErrors(reading: Reading, within: RequestsWithin): ErrorFact[] {
  if (reading.ev.origins.librariesOnly) return [];
  const tests = findOutcomeTests(reading.ev);
  const uses = new Map<string, Site>();
  const shown = shownErrors(reading, within, tests, uses);
  const found = new Set(shown.map((fact) => fact.key));
  return [
    ...shown,
    ...catalogueErrors(reading, found, uses),
    ...tests.map((test) => outcomeFact(reading, within, test)),
  ];
}
