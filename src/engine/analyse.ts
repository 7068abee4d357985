import { Evaluator } from './evaluate/evaluator.ts';
import { extractCalls } from './extract/calls.ts';
import { extractConstants } from './extract/constants.ts';
import { entityWithFields, extractEntities, withEntities } from './extract/entities.ts';
import { extractErrors, withStatuses } from './extract/errors.ts';
import { appOf, extractPurpose } from './extract/purpose.ts';
import { withLinks } from './extract/links.ts';
import { extractRoles } from './extract/roles.ts';
import { extractRoutes } from './extract/routes.ts';
import { specification } from './extract/specification.ts';
import { extractStates } from './extract/states.ts';
import { extractValidation } from './extract/validation.ts';
import { findConstants } from './facts/constants/constants.ts';
import { findEntities } from './facts/entities/entities.ts';
import { findErrors } from './facts/errors/errors.ts';
import { findPurpose } from './facts/purpose/purpose.ts';
import type { Reading } from './facts/reading.ts';
import { requestsWithin } from './facts/requests-within.ts';
import { findRequests } from './facts/requests/requests.ts';
import { findRoles } from './facts/roles/roles.ts';
import { findRoutes } from './facts/routes/routes.ts';
import { findRules } from './facts/rules/rules.ts';
import { findStates } from './facts/states/states.ts';
import { maskSpec } from './input/mask-spec.ts';
import { createQuote } from './input/quote.ts';
import type { AppInput } from './input/types.ts';
import { link } from './link/program.ts';
import { classify } from './origin/origins.ts';
import type { Point, Progress, Spec } from './spec/types.ts';
import { POINTS } from './spec/vocabulary.ts';
import { parseInTurn, type Parser } from './syntax/parse.ts';
import { readSyntax } from './syntax/read-syntax.ts';
import { withTraffic } from './traffic/with-traffic.ts';

export interface AnalyseOptions {
  /** The language that translation keys are resolved in. English by default. */
  readonly locale?: string;
  readonly onProgress?: (progress: Progress) => void;
  /** A host with threads can parse on several. The result is the same. */
  readonly parser?: Parser;
}

/** The stages, in order. */
export async function analyse(input: AppInput, options: AnalyseOptions = {}): Promise<Spec> {
  const { locale = 'en', onProgress = (): void => {}, parser = parseInTurn } = options;
  const syntax = await readSyntax(input.scripts, parser, onProgress);

  onProgress({ stage: 'linking', done: 0, total: 1 });
  const program = link(input, syntax);
  const ev = new Evaluator(program, classify(program));
  const quote = createQuote(input);
  const reading: Reading = { ev, locale, quote, evidenceAt: (site, note) => quote(syntax.tree.span(site), note) };

  let done = 0;
  const follow = <Result>(point: Point, work: () => Result): Result => {
    onProgress({ stage: 'following', done: done++, total: POINTS.length, detail: point });
    return work();
  };

  const requests = follow('calls', () => findRequests(ev));
  const calls = extractCalls(reading, requests);

  const routing = follow('routes', () => findRoutes(ev));
  const routes = extractRoutes(reading, routing);

  const within = requestsWithin(ev, requests.requests);
  const errors = follow('errors', () => extractErrors(reading, findErrors(reading, within)));

  const things = follow('entities', () => findEntities(ev, requests.requests));
  const entities = extractEntities(reading, things);

  const states = follow('states', () => extractStates(reading, findStates(ev, things, requests.requests, within)));

  const rules = follow('validation', () => findRules(reading, requests.requests));
  const validation = extractValidation(reading, rules, (fields) => entityWithFields(things, fields));

  const roles = follow('roles', () => extractRoles(reading, findRoles(reading, routing.routes, within)));

  const constants = follow('constants', () => extractConstants(reading, findConstants(reading, within)));

  const aboutApp = follow('purpose', () => findPurpose(reading));
  const purpose = extractPurpose(reading, aboutApp, routes, calls);
  const app = appOf(reading, aboutApp);

  onProgress({ stage: 'writing', done: 0, total: 1 });
  const points = { purpose, routes, entities, states, validation, roles, calls, errors, constants };
  const linked = withLinks(reading, routing, requests.requests, {
    ...points,
    calls: withEntities(withStatuses(calls, errors), things),
  });
  return maskSpec(withTraffic(specification(reading, app, linked), input));
}
