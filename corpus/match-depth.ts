// Compares contracts and screens with their labels. README.md states the rules.
import { allParts } from '../src/engine/spec/parts.ts';
import type { Call, JsonShape, Route, Spec } from '../src/engine/spec/types.ts';
import type { Labels } from './labels.ts';
import { scoreCalls, scoreRoutes, share, type Score } from './match-paths.ts';

export const DEPTHS = ['operations', 'replies', 'bodies', 'screenCalls', 'screenTexts'] as const;

/** Each label, with whether the specification has it. */
type Checks = (readonly [string, boolean])[];

function scoreOf(wanted: Checks, unwanted: Checks = []): Score {
  const missed = wanted.flatMap(([label, isHeld]) => (isHeld ? [] : label));
  const wrong = unwanted.flatMap(([label, isHeld]) => (isHeld ? label : []));
  const found = wanted.length - missed.length;
  return {
    recall: share(found, wanted.length),
    precision: unwanted.length ? share(found, found + wrong.length) : null,
    missed,
    wrong,
  };
}

const normalised = (text = ''): string => text.toLowerCase().replace(/\s+/g, ' ').trim();

export function matchDepth(
  { points, $defs = {} }: Partial<Spec>,
  labels: Labels,
): Record<(typeof DEPTHS)[number], Score> {
  const callsFor = (label: string): Call[] =>
    (points?.calls.findings ?? []).filter((call) =>
      label.includes(' ')
        ? scoreCalls([call], { required: [label], bases: labels.calls.bases, complete: false }).recall === 1
        : call.operation?.name === label,
    );

  const stepInto = (shapes: JsonShape[], step: string): JsonShape[] =>
    shapes
      .flatMap((shape) => [shape, $defs[shape.$ref?.split('/').at(-1) ?? ''] ?? {}])
      .flatMap(
        (shape) =>
          (step === '[]' ? shape.items : step === '*' ? shape.additionalProperties : shape.properties?.[step]) ?? [],
      );

  const fieldChecks = (label: string, side: 'body' | 'reply', paths: readonly string[] = []): Checks => {
    const roots = callsFor(label).map(
      (call): JsonShape =>
        call[`${side}Schema`] ?? { properties: Object.fromEntries((call[side] ?? []).map(({ name }) => [name, {}])) },
    );
    return paths.map((path) => [`${label}: ${path}`, path.match(/\[\]|[^.[\]]+/g)!.reduce(stepInto, roots).length > 0]);
  };

  const screenChecks = (
    key: 'calls' | 'never' | 'texts' | 'neverTexts',
    has: (route: Route, label: string) => boolean,
  ): Checks =>
    (labels.screens ?? []).flatMap((screen) => {
      const routes = (points?.routes.findings ?? []).filter(
        (route) => scoreRoutes([route], { required: [screen.route], complete: false }).recall === 1,
      );
      return (screen[key] ?? []).map(
        (label) => [`${screen.route}: ${label}`, routes.some((route) => has(route, label))] as const,
      );
    });
  const sends = ({ uses }: Route, label: string): boolean => callsFor(label).some(({ id }) => uses?.calls.includes(id));
  const says = ({ contents }: Route, label: string): boolean =>
    allParts(contents).some(({ text }) => normalised(text).includes(normalised(label)));

  const { operations = [], replies = [], bodies = [] } = labels;
  return {
    operations: scoreOf(operations.map((name) => [name, callsFor(name).length > 0])),
    replies: scoreOf(
      replies.flatMap(({ call, reads }) => fieldChecks(call, 'reply', reads)),
      replies.flatMap(({ call, never }) => fieldChecks(call, 'reply', never)),
    ),
    bodies: scoreOf(
      bodies.flatMap(({ call, sends: sent, encoding }): Checks => [
        ...fieldChecks(call, 'body', sent),
        ...(encoding
          ? [[`${call}: as ${encoding}`, callsFor(call).some((found) => found.encoding === encoding)] as const]
          : []),
      ]),
    ),
    screenCalls: scoreOf(screenChecks('calls', sends), screenChecks('never', sends)),
    screenTexts: scoreOf(screenChecks('texts', says), screenChecks('neverTexts', says)),
  };
}

/** The missed calls whose last fixed segment no gap quotes. */
export function silentAmong(missed: readonly unknown[], { gaps = [] }: Partial<Spec>): string[] {
  const quotations = gaps.flatMap(({ evidence }) => evidence.map(({ text = '' }) => text));
  return missed.map(String).filter((label) => {
    const last = label
      .split(/[ /]/)
      .slice(1)
      .findLast((segment) => /^[\w.-]+$/.test(segment));
    return last === undefined || !quotations.some((text) => text.includes(last));
  });
}
