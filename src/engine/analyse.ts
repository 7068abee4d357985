import { reportAbsentCode } from './concepts/addresses/absent-code.ts';
import { auditAddresses } from './concepts/addresses/audit.ts';
import { findConstants } from './concepts/constants/constants.ts';
import { findEntities } from './concepts/entities/entities.ts';
import { findErrors } from './concepts/errors/errors.ts';
import { findPurpose } from './concepts/purpose/purpose.ts';
import { findReplies } from './concepts/replies/replies.ts';
import { findRequests } from './concepts/requests/requests.ts';
import { requestsWithin } from './concepts/requests/within.ts';
import { findRoles } from './concepts/roles/roles.ts';
import { findRoutes } from './concepts/routes/routes.ts';
import { findRules } from './concepts/rules/rules.ts';
import { effectReader } from './concepts/screens/effects.ts';
import { findScreens } from './concepts/screens/screens.ts';
import { findSession } from './concepts/session/session.ts';
import { findStates } from './concepts/states/states.ts';
import { Evaluator } from './evaluate/evaluator.ts';
import type { Reading } from './flow/reading.ts';
import { FRAMEWORKS } from './frameworks/frameworks.ts';
import { maskSpec } from './input/mask-spec.ts';
import { createQuote } from './input/quote.ts';
import type { AppInput } from './input/types.ts';
import { link } from './link/program.ts';
import type { CodeChoices } from './origin/choices.ts';
import { classify } from './origin/origins.ts';
import { withoutTwins } from './origin/twins.ts';
import { extractCalls } from './points/calls.ts';
import { extractConstants } from './points/constants.ts';
import { withContracts } from './points/contracts.ts';
import { entityWithFields, extractEntities, withEntities } from './points/entities.ts';
import { extractErrors, withStatuses } from './points/errors.ts';
import { faultGap, NOTHING } from './points/extracted.ts';
import { withLinks } from './points/links.ts';
import { appOf, extractPurpose } from './points/purpose.ts';
import { extractRoles } from './points/roles.ts';
import { extractRoutes } from './points/routes.ts';
import { withScreens } from './points/screens/screens.ts';
import { withSession } from './points/session.ts';
import { specification } from './points/specification.ts';
import { extractStates } from './points/states.ts';
import { extractValidation } from './points/validation.ts';
import type { Gap, Point, Progress, Spec } from './spec/types.ts';
import { POINTS } from './spec/vocabulary.ts';
import { parseInTurn, type Parser } from './syntax/parse/parse-script.ts';
import { readSyntax } from './syntax/read-syntax.ts';
import { withEvalsOpened } from './templates/evals.ts';
import { withTemplates } from './templates/templates.ts';
import { withTraffic } from './traffic/with-traffic.ts';

export interface AnalyseOptions extends CodeChoices {
  /** The language that translation keys are resolved in. English by default. */
  readonly locale?: string;
  readonly onProgress?: (progress: Progress) => void;
  /** A host with threads can parse on several. The result is the same. */
  readonly parser?: Parser;
}

/** The stages, in order. */
export async function analyse(given: AppInput, options: AnalyseOptions = {}): Promise<Spec> {
  const { locale = 'en', onProgress = (): void => {}, parser = parseInTurn } = options;
  const { input, repeated } = withoutTwins(given);
  const syntax = await withTemplates(input, await readSyntax(withEvalsOpened(input.scripts), parser, onProgress));

  onProgress({ stage: 'linking', done: 0, total: 1 });
  const program = link(input, syntax);
  const ev = new Evaluator(program, classify(program, options));
  ev.frameworks = FRAMEWORKS.filter((framework) => framework.isUsed(ev));
  const quote = createQuote(input);
  const reading: Reading = { ev, locale, quote, evidenceAt: (site, note) => quote(syntax.tree.span(site), note) };

  const faults: Gap[] = [];
  /** Code that defeats one point must not cost the user the other eight. */
  const contained = <Result>(point: Point, work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (error) {
      ev.recover();
      faults.push(faultGap(point, error));
      return undefined;
    }
  };
  let done = 0;
  const follow = <Result>(point: Point, work: () => Result): Result | undefined => {
    onProgress({ stage: 'following', done: done++, total: POINTS.length, detail: point });
    return contained(point, work);
  };

  const requests = follow('calls', () => findRequests(ev)) ?? [];
  const within = requestsWithin(ev, requests);
  const replies = contained('calls', () => findReplies(ev, requests)) ?? [];
  const things = follow('entities', () => findEntities(ev, requests, replies));
  const calls = withContracts({ ...reading, things }, extractCalls(reading, requests), replies);
  const routing = follow('routes', () => findRoutes(ev));
  const routes = routing ? extractRoutes(reading, routing) : NOTHING;
  const errors = follow('errors', () => extractErrors(reading, findErrors(reading, within))) ?? NOTHING;
  const entities = things ? extractEntities(reading, things) : NOTHING;
  const states =
    follow('states', () => things && extractStates(reading, findStates(ev, things, requests, within))) ?? NOTHING;
  const rules = follow('validation', () => findRules(reading, requests));
  const validation = rules
    ? extractValidation(reading, rules, (fields) => things && entityWithFields(things, fields))
    : NOTHING;
  const roleFacts = follow('roles', () => findRoles(reading, routing?.routes ?? [], within)) ?? [];
  const roles = extractRoles(reading, roleFacts);
  const constants = follow('constants', () => extractConstants(reading, findConstants(reading, within))) ?? NOTHING;
  const about = follow('purpose', () => findPurpose(reading));
  const purpose = about ? extractPurpose(reading, about, routes, calls) : NOTHING;

  onProgress({ stage: 'writing', done: 0, total: 1 });
  const answered = withStatuses(calls, errors);
  const points = {
    purpose,
    routes,
    entities,
    states,
    validation,
    roles,
    errors,
    constants,
    calls: things ? withEntities(answered, things) : answered,
  };
  contained('calls', () => auditAddresses(ev, requests, routing?.routes ?? []));
  contained('calls', () => reportAbsentCode(ev));
  const linked = contained('routes', () => routing && withLinks(reading, routing, requests, points));
  const drawn =
    contained('routes', () => {
      const screens = routing && findScreens(reading, routing.routes, roleFacts, within);
      return screens && linked && withScreens(reading, routing.routes, screens, replies, linked);
    }) ??
    linked?.points ??
    points;
  const whole =
    contained('roles', () => withSession(reading, findSession(ev, replies, effectReader(reading, within)), drawn)) ??
    drawn;
  const app = about ? appOf(reading, about) : { name: null, stack: [] };
  return maskSpec(withTraffic(specification(reading, app, whole, faults, repeated), input));
}
