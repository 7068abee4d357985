// Compares one specification with one app's labels. README.md states the rules.
import type { AppError, Point, Role, Spec, StateSet } from '../src/engine/spec/types.ts';
import type { Labels } from './labels.ts';
import { type Score, scoreCalls, scoreRoutes, share } from './match-paths.ts';

export type Scores = Record<Point, Score & { readonly count: number }>;

const lower = (value: string | undefined): string => (value ?? '').toLowerCase();
const letters = (value: string): string => lower(value).replace(/[^\p{L}\p{N}]/gu, '');
const overlap = (wanted: readonly string[], found: readonly string[]): number =>
  wanted.filter((w) => found.map(lower).includes(lower(w))).length / wanted.length;

const holdsStates = (values: readonly string[], f: StateSet): boolean =>
  overlap(values, f.values) >= 0.8 && f.values.length <= 3 * values.length;
const isRole = (label: string, f: Role): boolean => lower(f.name) === lower(label);
const isError = (label: string, f: AppError): boolean => lower(f.message).includes(lower(label));

/** Sampled labels measure recall only; a decoy that was found is a wrong finding. */
function scoreSample<Label, Found>(
  findings: readonly Found[],
  wanted: readonly Label[] | undefined = [],
  matches: (label: Label, finding: Found) => boolean,
  decoys: readonly Label[] = [],
): Scores[Point] {
  const isFound = (label: Label): boolean => findings.some((finding) => matches(label, finding));
  const missed = wanted.filter((label) => !isFound(label));
  const recall = share(wanted.length - missed.length, wanted.length);
  return { count: findings.length, recall, precision: null, missed, wrong: decoys.filter(isFound) };
}

export function match({ points }: Partial<Spec>, labels: Labels): Scores {
  const routes = points?.routes.findings ?? [];
  const calls = points?.calls.findings ?? [];
  const stateDecoys = labels.decoys?.states?.map((values) => ({ name: 'decoy', values }));
  return {
    purpose: scoreSample(points?.purpose.findings ?? [], labels.purpose, (label, f) =>
      lower(f.text).includes(lower(label)),
    ),
    routes: { count: routes.length, ...scoreRoutes(routes, labels.routes) },
    entities: scoreSample(points?.entities.findings ?? [], labels.entities, (label, f) => {
      const fields = f.fields.map((field) => field.name);
      return overlap(label.fields, fields) >= 0.7 && fields.length <= Math.max(60, 4 * label.fields.length);
    }),
    states: scoreSample(
      points?.states.findings ?? [],
      labels.states,
      (label, f) => holdsStates(label.values, f),
      stateDecoys,
    ),
    validation: scoreSample(
      points?.validation.findings ?? [],
      labels.validation,
      (label, f) =>
        f.rule === label.rule &&
        letters(f.field).includes(letters(label.field)) &&
        (label.value === undefined || f.value === label.value),
    ),
    roles: scoreSample(points?.roles.findings ?? [], labels.roles, isRole, labels.decoys?.roles),
    calls: { count: calls.length, ...scoreCalls(calls, labels.calls) },
    errors: scoreSample(points?.errors.findings ?? [], labels.errors, isError, labels.decoys?.errors),
    constants: scoreSample(
      points?.constants.findings ?? [],
      labels.constants,
      (label, f) => f.value === label.value && label.words.some((word) => lower(f.meaning).includes(word)),
    ),
  };
}
